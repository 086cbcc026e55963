import { botLevels, commonLevels } from '@coinop/shared/engine/game';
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
import { capitalised } from '../../ui/wording';
import { loadCabinet } from '../cabinets';
import { useMadeGame } from '../choice-title';
import { usePlayed } from '../use-played';
import { Swatch } from './couch';
import { MemberDialog } from './member-dialog';
import styles from './members.module.css';
import { isShared, playersOf, type RoomContext, runningCup } from './room-context';

const linkLabels = { good: 'Good connection', fair: 'Fair connection', poor: 'Poor connection', away: 'Away' };
/** More spectators than this are folded away. */
const maxUnfolded = 5;

export function LinkLight({ link }: Pick<MemberInfo, 'link'>): ReactNode {
  return (
    <span className={styles[link]} title={linkLabels[link]}>
      <Icon name={link} label={linkLabels[link]} />
    </span>
  );
}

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
      <Icon name="eye" /> <span>{`${room.viewers} watching`}</span>
    </span>
  );
  return (
    <Card title="Players" aside={viewers}>
      <ul aria-label="Players">{players.map(row)}</ul>
      {isHost && !isFull && room.matches.length === 0 && (
        <div className={styles.bots}>
          <span className={layout.hint}>Add a bot</span>
          {(game?.createExpert ? botLevels : commonLevels).map((level) => (
            <Button
              key={level}
              size="small"
              aria-label={`Add ${level} bot`}
              onClick={() => send({ type: 'add-bot', level })}
            >
              {capitalised(level)}
            </Button>
          ))}
        </div>
      )}
      {spectators.length > 0 && (
        <details open={spectators.length <= maxUnfolded}>
          <summary className={layout.hint}>{`Spectators (${spectators.length})`}</summary>
          <ul className={styles.spectators} aria-label="Spectators">
            {spectators.map(row)}
          </ul>
        </details>
      )}
      {me?.role === 'spectator' && !me.queued && (!me.benched || isHost) && (
        <Button onClick={() => send({ type: 'role', role: 'player' })}>
          {isFull ? 'Queue for a seat' : 'Take a seat'}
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
      {member === me && !isShared(room) && <span className={styles.you}>You</span>}
      {room.screens.some((each) => each.id === screen) && <Icon name="phone" label="Controller" />}
      {id === room.host && <Icon name="crown" label="Host" />}
      {cohost && id !== room.host && <span className={layout.badge}>Co-host</span>}
      {bot && <BotBadge />}
      <TeamBadge team={team} />
      <HandicapBadge handicap={handicap} />
      {benched && <span className={layout.badge}>Benched</span>}
      {queued && <span className={layout.badge}>Queued</span>}
      {muted && <Icon name="muted" label="Muted" />}
      {ready && !bot && (
        <span className={styles.good}>
          <Icon name="tick" label="Ready" />
        </span>
      )}
      <span className={styles.points}>
        {!runningCup(room) && room.members.some((each) => each.points > 0) && `${points} pt`}
      </span>
      {(isHost || isYours) && (
        <IconButton
          size="small"
          icon={isYours ? 'pencil' : 'more'}
          label={member === me ? 'Your name and role' : `Manage ${name}`}
          onClick={onChoose}
        />
      )}
    </li>
  );
}
