import type { MemberInfo } from '@coinop/shared/protocol/room';
import type { ReactNode } from 'react';
import { loadGames } from '../../net/catalogue';
import type { Guest } from '../../net/couch';
import { useLoading } from '../../state/loading';
import { Button } from '../../ui/button';
import { ChoiceForm } from '../../ui/choice-form';
import { Actions, Dialog } from '../../ui/dialog';
import { Name } from '../../ui/name';
import { NameField } from '../../ui/name-field';
import { modeOf } from '../choice-title';
import { rename } from './couch-input';
import type { RoomContext } from './room-context';

interface Props {
  context: RoomContext;
  member: MemberInfo;
  onClose(): void;
}

export function MemberDialog(props: Props): ReactNode {
  const { room, session } = props.context;
  const guest = session.couch.state.get().guests.find(({ member }) => member === props.member.id);
  return room.yours.includes(props.member.id) ? <OwnDialog {...props} guest={guest} /> : <HostDialog {...props} />;
}

function OwnDialog({ context, member, guest, onClose }: Props & { guest: Guest | undefined }): ReactNode {
  const { room, me, send, session } = context;
  const { id, role, queued, loadout } = member;
  const mode = modeOf(useLoading('games', loadGames).value ?? [], room);
  const act = (message: Parameters<typeof send>[0]) => (): void => {
    send(message);
    onClose();
  };
  return (
    <Dialog title={guest ? 'Player' : 'You'} onClose={onClose}>
      {room.policy.generatedNames ? (
        <p>In this room everyone goes by a generated name.</p>
      ) : member.muted || me?.muted ? (
        <p>You cannot change your name while you are muted.</p>
      ) : (
        <NameField
          guest={guest && member}
          onChange={(name) => (guest ? rename(context, guest, name) : send({ type: 'name', name }))}
        />
      )}
      {guest && mode && role === 'player' && (
        <ChoiceForm schema={mode.loadout} choices={loadout} onChange={(choices) => session.setLoadout(choices, id)} />
      )}
      <Actions>
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
        {role === 'player' || queued ? (
          <Button onClick={act({ type: 'role', member: id, role: 'spectator' })}>Just watch</Button>
        ) : (
          guest && <Button onClick={act({ type: 'role', member: id, role: 'player' })}>Take a seat</Button>
        )}
        {guest && (
          <Button kind="danger" onClick={act({ type: 'leave', member: id })}>
            Leave the room
          </Button>
        )}
      </Actions>
    </Dialog>
  );
}

function HostDialog({ context: { send }, member: { id, name, muted, bot, link }, onClose }: Props): ReactNode {
  const act = (message: Parameters<typeof send>[0]) => (): void => {
    send(message);
    onClose();
  };
  const isServerBot = bot !== null && bot !== 'outside';
  return (
    <Dialog title={isServerBot ? 'Bot' : 'Member'} onClose={onClose}>
      <strong>
        <Name>{name}</Name>
      </strong>
      <Actions>
        {bot === null && link !== 'away' && <Button onClick={act({ type: 'make-host', member: id })}>Make host</Button>}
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
