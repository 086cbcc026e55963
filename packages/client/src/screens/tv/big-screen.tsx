import { t } from '@coinop/shared/i18n/translate';
import { limits } from '@coinop/shared/protocol/limits';
import type { ReactNode } from 'react';
import { useStrayGuard } from '../../input/presses';
import { useShortcut } from '../../input/shortcut';
import { urlOf } from '../../net/address';
import type { LiveMatch } from '../../net/live-match';
import { canInvite, useReach } from '../../net/reach';
import { LocalPlay, type LocalWish } from '../../stage/local-play';
import { useLoading } from '../../state/loading';
import { FullScreenButton } from '../../ui/full-screen';
import { HandicapBadge } from '../../ui/handicap-badge';
import { Icon } from '../../ui/icon';
import { BotBadge, Name } from '../../ui/name';
import { Loaded } from '../../ui/notice';
import { onDemand } from '../../ui/on-demand';
import { Logo, useTitle } from '../../ui/page';
import { RoomCode } from '../../ui/room-code';
import { QrCode } from '../../ui/share';
import { useWakeLock } from '../../ui/wake-lock';

import { accentOf } from '../accent';
import { loadCabinet } from '../cabinets';
import { useChoiceTitle } from '../choice-title';
import { Predictions, ReactionTotals } from '../heats/audience';
import { HeatGrid } from '../heats/heat-grid';
import { RaceBoard, useRacers } from '../heats/race-board';
import { RoundBar } from '../heats/round-bar';
import { useDirector } from '../heats/use-director';
import { NoAddress, spoken } from '../room/address-choice';
import { JoinHint, Places, Swatch } from '../room/couch';
import { shownCode } from '../room/invite';
import { useMatchMenu } from '../room/match-menu';
import { LinkLight } from '../room/members';
import { Verdict } from '../room/results';
import { holdsSeat, isPlayedHere, type RoomContext } from '../room/room-context';
import { EveningPodium } from '../room/standings';
import { useDemoWish, usePlayed } from '../use-played';
import styles from './big-screen.module.css';

const maxListed = 9;
const mostInTable = 30;

const CupView = onDemand(() => import('../cup/cup-view'));

/** A room for the back of the room: its matches, then results or a cup's table, and bots until the first one starts. */
export function BigScreen({ context }: { context: RoomContext }): ReactNode {
  const { room, match, result, round } = context;
  const titleOf = useChoiceTitle();
  const cabinet = useLoading(room.game, () => loadCabinet(room.game));
  const madeGame = useDemoWish(usePlayed(room));
  const isRace = useRacers(context).length > 0;
  useDirector(context, isRace ? 2 : limits.heatsShown);
  const cupPoints = new Map(room.standings.map(({ member, points }) => [member, points]));
  const listed = room.members
    .map((member) => ({ ...member, points: room.cup ? (cupPoints.get(member.id) ?? 0) : member.points }))
    .filter(({ role, points }) => role === 'player' || points > 0)
    .sort((one, other) => other.points - one.points)
    .slice(0, maxListed);
  useStrayGuard(context.witnessed !== null && !match, match === null);
  const hasResult = result !== null && result.result !== 'abandoned';

  const side = (
    <>
      <ReactionTotals context={context} />
      {match && <Predictions context={context} />}
      {(match || !room.cup) && (
        <ol className={styles.players} aria-label={t('Players')}>
          {listed.map((member) => (
            <li key={member.id}>
              {member.bot ? <BotBadge /> : <LinkLight link={member.link} />}
              <Swatch room={room} member={member} />
              <Name>{member.name}</Name>
              <HandicapBadge handicap={member.handicap} />
              {member.ready && !member.bot && !match && <Icon name="tick" label={t('Ready')} />}
              {member.points > 0 && <strong>{member.points}</strong>}
            </li>
          ))}
        </ol>
      )}
    </>
  );
  const places = room.code !== null && !match && (!room.cup || room.yours.length > 0) && (
    <div className={styles.places}>
      <Places context={context} />
      <JoinHint context={context} />
    </div>
  );

  return (
    <ScreenFrame
      game={room.game}
      title={
        room.cup && !match ? (room.cup.kind === 'cup' ? t('Cup') : t('Tournament')) : titleOf(room, room.content?.title)
      }
      code={room.code === null ? undefined : shownCode(room)}
      screen={match ? 'match' : room.cup ? 'cup' : hasResult ? 'results' : 'lobby'}
      side={side}
      foot={places}
    >
      {match ? (
        <div className={styles.play}>
          <RoundBar context={context} />
          <HeatGrid context={context} use="big-screen" />
          {!isPlayedHere(context) && <RaceBoard context={context} most={mostInTable} />}
          {context.matches.some(({ info }) => holdsSeat(context, info)) && (
            <Menu key={round} context={context} match={match} />
          )}
        </div>
      ) : room.cup ? (
        <div className={styles.cup}>
          <CupView context={context} cup={room.cup} size={{ most: mostInTable, mostInOneColumn: 6 }} />
        </div>
      ) : isRace ? (
        <div className={styles.results} data-long={room.finishes.length > 9 || undefined}>
          <EveningPodium members={room.members} />
          <RaceBoard context={context} most={mostInTable} />
        </div>
      ) : hasResult ? (
        <div className={styles.results}>
          <Loaded from={cabinet}>{(loaded) => <Verdict cabinet={loaded} result={result} seat={-1} />}</Loaded>
          <EveningPodium members={room.members} />
          <Predictions context={context} />
        </div>
      ) : (
        <Demo game={room.game} wish={room.content ? madeGame : undefined} note={t('Waiting for the host to start')} />
      )}
    </ScreenFrame>
  );
}

/** For those who play on the big screen itself. */
function Menu({ context, match }: { context: RoomContext; match: LiveMatch }): ReactNode {
  const menu = useMatchMenu(context, match, () => {});
  useShortcut('Escape', menu.open);
  return menu.dialog;
}

export function Demo({ game, wish, note }: { game: string; wish?: LocalWish; note: string }): ReactNode {
  const cabinet = useLoading(game, () => loadCabinet(game));
  return (
    <div className={styles.demo}>
      <Loaded from={cabinet}>{(loaded) => <LocalPlay cabinet={loaded} wish={wish} use="big-screen" />}</Loaded>
      <p>
        <strong>{t('Demo: bots are playing')}</strong> <span>{note}</span>
      </p>
    </div>
  );
}

interface FrameProps {
  game: string;
  title: string;
  /** Null while it is hidden. With none at all, the screen invites people to the arcade. */
  code?: string | null;
  screen: 'match' | 'cup' | 'results' | 'lobby' | 'demo';
  side?: ReactNode;
  /** Under the picture. */
  foot?: ReactNode;
  children: ReactNode;
}

export function ScreenFrame({ game, title, code, screen, side, foot, children }: FrameProps): ReactNode {
  const reach = useReach();

  useTitle(t('Big screen'));
  useWakeLock();
  return (
    <div className={styles.screen} style={accentOf(game)} data-screen={screen}>
      <main className={styles.main}>
        {children}
        {foot}
      </main>
      <aside className={styles.side} aria-label={t('Room')}>
        <h2 translate="no">{title}</h2>
        {reach && code !== null && (
          <div className={styles.join}>
            {canInvite(reach) && (
              <QrCode
                link={code ? urlOf(`/r/${code}`, reach.home) : reach.home}
                label={code ? t('QR code of the invite link') : t('QR code of the arcade')}
              />
            )}
            <div>
              {canInvite(reach) ? (
                <p translate="no">{spoken(reach.home)}</p>
              ) : (
                <NoAddress reach={reach} mayAsk={false} />
              )}
              {code && (
                <strong data-testid="code">
                  <RoomCode code={code} />
                </strong>
              )}
            </div>
          </div>
        )}
        {side}
        <div className={styles.logo}>
          <Logo />
          <FullScreenButton />
        </div>
      </aside>
    </div>
  );
}
