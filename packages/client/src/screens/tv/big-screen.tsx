import type { ReactNode } from 'react';
import { urlOf } from '../../net/address';
import { canInvite, useReach } from '../../net/reach';
import { LocalPlay } from '../../stage/local-play';
import { useLoading } from '../../state/loading';
import { Icon } from '../../ui/icon';
import { BotBadge, Name } from '../../ui/name';
import { Loaded } from '../../ui/notice';
import { Logo, useTitle } from '../../ui/page';
import { RoomCode } from '../../ui/room-code';
import { QrCode } from '../../ui/share';
import { useWakeLock } from '../../ui/wake-lock';
import { accentOf } from '../accent';
import { loadCabinet } from '../cabinets';
import { useChoiceTitle } from '../choice-title';
import { NoAddress, spoken } from '../room/address-choice';
import { shownCode } from '../room/invite';
import { MatchView } from '../room/match-view';
import { LinkLight } from '../room/members';
import { Verdict } from '../room/results';
import type { RoomContext } from '../room/room-context';
import { Podium } from '../room/standings';
import styles from './big-screen.module.css';

const maxListed = 9;

/** A room for the back of the room: the match, then its results, and bots until the first one starts. */
export function BigScreen({ context }: { context: RoomContext }): ReactNode {
  const { room, match, result } = context;
  const titleOf = useChoiceTitle();
  const cabinet = useLoading(room.game, () => loadCabinet(room.game));
  const listed = room.members
    .filter(({ role, points }) => role === 'player' || points > 0)
    .sort((one, other) => other.points - one.points)
    .slice(0, maxListed);
  const hasResult = result !== null && result.result !== 'abandoned';

  const side = (
    <ol className={styles.players} aria-label="Players">
      {listed.map(({ id, name, bot, link, ready, points }) => (
        <li key={id}>
          {bot ? <BotBadge /> : <LinkLight link={link} />}
          <Name>{name}</Name>
          {ready && !bot && !match && <Icon name="tick" label="Ready" />}
          {points > 0 && <strong>{points}</strong>}
        </li>
      ))}
    </ol>
  );

  return (
    <ScreenFrame
      game={room.game}
      title={titleOf(room, room.content?.title)}
      code={room.code === null ? undefined : shownCode(room)}
      screen={match ? 'match' : hasResult ? 'results' : 'lobby'}
      side={side}
    >
      {match ? (
        <MatchView context={context} match={match} use="big-screen" />
      ) : hasResult ? (
        <div className={styles.results}>
          <Loaded from={cabinet}>{(loaded) => <Verdict cabinet={loaded} result={result} seat={-1} />}</Loaded>
          <Podium members={room.members} />
        </div>
      ) : (
        <Demo game={room.game} note="Waiting for the host to start" />
      )}
    </ScreenFrame>
  );
}

export function Demo({ game, note }: { game: string; note: string }): ReactNode {
  const cabinet = useLoading(game, () => loadCabinet(game));
  return (
    <div className={styles.demo}>
      <Loaded from={cabinet}>{(loaded) => <LocalPlay cabinet={loaded} use="big-screen" />}</Loaded>
      <p>
        <strong>Demo: bots are playing</strong> <span>{note}</span>
      </p>
    </div>
  );
}

interface FrameProps {
  game: string;
  title: string;
  /** Null while it is hidden. With none at all, the screen invites people to the arcade. */
  code?: string | null;
  screen: 'match' | 'results' | 'lobby' | 'demo';
  side?: ReactNode;
  children: ReactNode;
}

export function ScreenFrame({ game, title, code, screen, side, children }: FrameProps): ReactNode {
  const reach = useReach();

  useTitle('Big screen');
  useWakeLock();
  return (
    <div className={styles.screen} style={accentOf(game)} data-screen={screen}>
      <main className={styles.main}>{children}</main>
      <aside className={styles.side} aria-label="Room">
        <h2 translate="no">{title}</h2>
        {reach && code !== null && (
          <div className={styles.join}>
            {canInvite(reach) && (
              <QrCode
                link={code ? urlOf(`/r/${code}`, reach.home) : reach.home}
                label={code ? 'QR code of the invite link' : 'QR code of the arcade'}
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
        <Logo />
      </aside>
    </div>
  );
}
