import { botLevels, commonLevels } from '@coinop/shared/engine/game';
import { en, t } from '@coinop/shared/i18n/translate';
import { isRemote, type MemberInfo } from '@coinop/shared/protocol/room';
import { type ReactNode, useState } from 'react';
import { useLoading } from '../../state/loading';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { HandicapBadge } from '../../ui/handicap-badge';
import { Icon, IconButton } from '../../ui/icon';
import layout from '../../ui/layout.module.css';
import { BotBadge, Name } from '../../ui/name';
import { ReportButton } from '../../ui/report-button';
import { TeamBadge } from '../../ui/team-badge';
import { levelNames } from '../../ui/wording';
import { loadCabinet } from '../cabinets';
import { useMadeGame } from '../choice-title';
import { usePlayed } from '../use-played';
import { Swatch } from './couch';
import { MemberDialog } from './member-dialog';
import styles from './members.module.css';
import { isShared, playersOf, type RoomContext, runningCup } from './room-context';

const linkLabels = {
  good: en('Good connection'),
  fair: en('Fair connection'),
  poor: en('Poor connection'),
  away: en('Away'),
};
/** More spectators than this are folded away. */
const maxUnfolded = 5;

export function LinkLight({ link }: Pick<MemberInfo, 'link'>): ReactNode {
  return (
    <span className={styles[link]} title={t(linkLabels[link])}>
      <Icon name={link} label={t(linkLabels[link])} />
    </span>
  );
}

const addWords = {
  easy: en('Add easy bot'),
  normal: en('Add normal bot'),
  hard: en('Add hard bot'),
  expert: en('Add expert bot'),
};

export function Members({ context }: { context: RoomContext }): ReactNode {
  const { room, me, isHost, send } = context;
  const [chosenId, choose] = useState<string | null>(null);
  const chosen = room.members.find(({ id }) => id === chosenId);
  const players = playersOf(room);
  const spectators = room.members.filter(({ role }) => role === 'spectator');
  const maxSeats = usePlayed(room)?.mode.maxSeats;
  const isFull = room.policy.seating !== 'heats' && players.length >= (maxSeats ?? Infinity);
  const madeGame = useMadeGame(room);
  const others = room.members.filter((member) => isRemote(member) && !room.yours.includes(member.id));
  const game = useLoading(room.game, () => loadCabinet(room.game)).value?.game;
  // Of the match that is on, or else as they would be dealt now. Heats are dealt only when they start.
  const seats = room.matches[0]?.seats ?? players.map(({ id, loadout }) => ({ member: id, loadout }));
  const teams =
    players.length <= (maxSeats ?? 0) &&
    game?.teamsOf?.({ options: room.options, loadouts: seats.map(({ loadout }) => loadout) });
  const teamOf = ({ id }: MemberInfo): number | undefined =>
    teams ? teams[seats.findIndex(({ member }) => member === id)] : undefined;
  const row = (member: MemberInfo): ReactNode => (
    <MemberRow
      key={member.id}
      context={context}
      member={member}
      team={teamOf(member)}
      onChoose={() => choose(member.id)}
    />
  );

  const viewers = (
    <span className={layout.hint} data-testid="viewers">
      <Icon name="eye" /> <span>{t('{viewers} watching', { viewers: room.viewers })}</span>
    </span>
  );
  return (
    <Card title={t('Players')} aside={viewers}>
      <ul aria-label={t('Players')}>{players.map(row)}</ul>
      {isHost && !isFull && room.matches.length === 0 && (
        <div className={styles.bots}>
          <span className={layout.hint}>{t('Add a bot')}</span>
          <div>
            {(game?.createExpert ? botLevels : commonLevels).map((level) => (
              <Button
                key={level}
                size="small"
                aria-label={t(addWords[level])}
                onClick={() => send({ type: 'add-bot', level })}
              >
                {t(levelNames[level])}
              </Button>
            ))}
          </div>
        </div>
      )}
      {spectators.length > 0 && (
        <details open={spectators.length <= maxUnfolded}>
          <summary className={layout.hint}>{t('Spectators ({count})', { count: spectators.length })}</summary>
          <ul className={styles.spectators} aria-label={t('Spectators')}>
            {spectators.map(row)}
          </ul>
        </details>
      )}
      {me?.role === 'spectator' && !me.queued && (!me.benched || isHost) && (
        <Button onClick={() => send({ type: 'role', role: 'player' })}>
          {isFull ? t('Queue for a seat') : t('Take a seat')}
        </Button>
      )}
      <ReportButton about={{ game: madeGame, names: others.map(({ name }) => name) }} className={styles.report} />
      {chosen && <MemberDialog context={context} member={chosen} onClose={() => choose(null)} />}
    </Card>
  );
}

function MemberRow({
  context: { room, me, isHost },
  member,
  team,
  onChoose,
}: {
  context: RoomContext;
  member: MemberInfo;
  team: number | undefined;
  onChoose(): void;
}): ReactNode {
  const { id, name, bot, link, ready, muted, queued, screen, points, cohost, benched, handicap } = member;
  const isYours = room.yours.includes(id);
  const isServerBot = bot !== null && bot !== 'outside';
  return (
    <li className={styles.member}>
      <LinkLight link={isServerBot ? 'good' : link} />
      <Swatch room={room} member={member} />
      <span className={member === me ? styles.me : styles.name}>
        <Name>{name}</Name>
      </span>
      {member === me && !isShared(room) && <span className={styles.you}>{t('You')}</span>}
      {room.screens.some((each) => each.id === screen) && <Icon name="phone" label={t('Controller')} />}
      {id === room.host && <Icon name="crown" label={t('Host')} />}
      {cohost && id !== room.host && <span className={layout.badge}>{t('Co-host')}</span>}
      {bot && <BotBadge />}
      <TeamBadge team={team} />
      <HandicapBadge handicap={handicap} />
      {benched && <span className={layout.badge}>{t('Benched')}</span>}
      {queued && <span className={layout.badge}>{t('Queued')}</span>}
      {muted && <Icon name="muted" label={t('Muted')} />}
      {ready && !bot && (
        <span className={styles.good}>
          <Icon name="tick" label={t('Ready')} />
        </span>
      )}
      <span className={styles.points}>
        {!runningCup(room) && room.members.some((each) => each.points > 0) && t('{points} pt', { points })}
      </span>
      {(isHost || isYours) && (
        <IconButton
          size="small"
          icon={isYours ? 'pencil' : 'more'}
          label={member === me ? t('Your name and role') : t('Manage {name}', { name })}
          onClick={onChoose}
        />
      )}
    </li>
  );
}
