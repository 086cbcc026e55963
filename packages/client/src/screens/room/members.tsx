import { botLevels } from '@coinop/shared/engine/game';
import type { MemberInfo } from '@coinop/shared/protocol/room';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Actions, Dialog } from '../../ui/dialog';
import { Icon, IconButton } from '../../ui/icon';
import layout from '../../ui/layout.module.css';
import { BotBadge, Name } from '../../ui/name';
import { NameField } from '../../ui/name-field';
import { capitalised } from '../../ui/wording';
import styles from './members.module.css';
import { playersOf, type RoomContext } from './room-context';
import { useSeats } from './seats';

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
  const maxSeats = useSeats(room)?.maxSeats;
  const isFull = room.policy.seating === 'fixed' && players.length >= (maxSeats ?? Infinity);
  const row = (member: MemberInfo): ReactNode => (
    <MemberRow key={member.id} context={context} member={member} onChoose={() => choose(member.id)} />
  );

  const viewers = (
    <span className={layout.hint} data-testid="viewers">
      <Icon name="eye" /> <span>{`${room.viewers} watching`}</span>
    </span>
  );
  return (
    <Card title="Players" aside={viewers}>
      <ul aria-label="Players">{players.map(row)}</ul>
      {isHost && !isFull && !room.match && (
        <div className={styles.bots}>
          <span className={layout.hint}>Add a bot</span>
          {botLevels.map((level) => (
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
      {me?.role === 'spectator' && !me.queued && (
        <Button onClick={() => send({ type: 'role', role: 'player' })}>
          {isFull ? 'Queue for a seat' : 'Take a seat'}
        </Button>
      )}
      {chosen && <MemberDialog context={context} member={chosen} onClose={() => choose(null)} />}
    </Card>
  );
}

function MemberRow({
  context: { room, me, isHost },
  member,
  onChoose,
}: {
  context: RoomContext;
  member: MemberInfo;
  onChoose(): void;
}): ReactNode {
  const { id, name, bot, link, ready, muted, queued, points } = member;
  const isServerBot = bot !== null && bot !== 'outside';
  return (
    <li className={styles.member}>
      <LinkLight link={isServerBot ? 'good' : link} />
      <span className={member === me ? styles.me : styles.name}>
        <Name>{name}</Name>
      </span>
      {member === me && <span className={styles.you}>You</span>}
      {id === room.host && <Icon name="crown" label="Host" />}
      {bot && <BotBadge />}
      {queued && <span className={layout.badge}>Queued</span>}
      {muted && <Icon name="muted" label="Muted" />}
      {ready && !bot && (
        <span className={styles.good}>
          <Icon name="tick" label="Ready" />
        </span>
      )}
      <span className={styles.points}>{room.members.some((each) => each.points > 0) && `${points} pt`}</span>
      {(isHost || member === me) && (
        <IconButton
          size="small"
          icon={member === me ? 'pencil' : 'more'}
          label={member === me ? 'Your name and role' : `Manage ${name}`}
          onClick={onChoose}
        />
      )}
    </li>
  );
}

function MemberDialog({
  context: { room, me, send },
  member,
  onClose,
}: {
  context: RoomContext;
  member: MemberInfo;
  onClose(): void;
}): ReactNode {
  const act = (message: Parameters<RoomContext['send']>[0]) => (): void => {
    send(message);
    onClose();
  };
  if (member === me) {
    return (
      <Dialog title="You" onClose={onClose}>
        {room.policy.generatedNames ? (
          <p>In this room everyone goes by a generated name.</p>
        ) : me.muted ? (
          <p>You cannot change your name while you are muted.</p>
        ) : (
          <NameField onChange={(name) => send({ type: 'name', name })} />
        )}
        <Actions>
          <Button kind="primary" onClick={onClose}>
            Done
          </Button>
          {(me.role === 'player' || me.queued) && (
            <Button onClick={act({ type: 'role', role: 'spectator' })}>Just watch</Button>
          )}
        </Actions>
      </Dialog>
    );
  }
  const { id, muted, bot } = member;
  const isServerBot = bot !== null && bot !== 'outside';
  return (
    <Dialog title={isServerBot ? 'Bot' : 'Member'} onClose={onClose}>
      <strong>
        <Name>{member.name}</Name>
      </strong>
      <Actions>
        {!isServerBot && (
          <Button onClick={act({ type: 'mute', member: id, muted: !muted })}>{muted ? 'Unmute' : 'Mute'}</Button>
        )}
        <Button kind="danger" onClick={act({ type: 'kick', member: id })}>
          {isServerBot ? 'Remove' : 'Kick'}
        </Button>
        <Button data-first onClick={onClose}>
          Cancel
        </Button>
      </Actions>
    </Dialog>
  );
}
