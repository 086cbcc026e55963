import { maxHandicap } from '@coinop/shared/engine/handicap';
import { t } from '@coinop/shared/i18n/translate';
import type { MemberInfo } from '@coinop/shared/protocol/room';
import type { ReactNode } from 'react';
import type { Guest } from '../../net/couch';
import { useEcho } from '../../state/echo';
import { Button } from '../../ui/button';
import { ChoiceForm } from '../../ui/choice-form';
import { Actions, Dialog } from '../../ui/dialog';
import { Slider } from '../../ui/fields';
import { Name } from '../../ui/name';
import { NameField } from '../../ui/name-field';
import { modeOf, useGames } from '../choice-title';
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
  const mode = modeOf(useGames(), room);
  const act = (message: Parameters<typeof send>[0]) => (): void => {
    send(message);
    onClose();
  };
  return (
    <Dialog title={guest ? t('Player') : t('You')} onClose={onClose}>
      {room.policy.generatedNames ? (
        <p>{t('In this room everyone goes by a generated name.')}</p>
      ) : member.muted || me?.muted ? (
        <p>{t('You cannot change your name while you are muted.')}</p>
      ) : (
        <NameField
          guest={guest && member}
          onChange={(name) => (guest ? rename(context, guest, name) : send({ type: 'name', name }))}
        />
      )}
      {guest && mode && role === 'player' && (
        <ChoiceForm schema={mode.loadout} choices={loadout} onChange={(choices) => session.setLoadout(choices, id)} />
      )}
      {context.isHost && room.members.length > 1 && <Handicap context={context} member={member} />}
      <Actions>
        <Button kind="primary" onClick={onClose}>
          {t('Done')}
        </Button>
        {role === 'player' || queued ? (
          <Button onClick={act({ type: 'role', member: id, role: 'spectator' })}>{t('Just watch')}</Button>
        ) : (
          guest && <Button onClick={act({ type: 'role', member: id, role: 'player' })}>{t('Take a seat')}</Button>
        )}
        {guest && (
          <Button kind="danger" onClick={act({ type: 'leave', member: id })}>
            {t('Leave the room')}
          </Button>
        )}
      </Actions>
    </Dialog>
  );
}

function Handicap({ context: { send }, member }: Omit<Props, 'onClose'>): ReactNode {
  const [handicap, change] = useEcho(member.handicap, (value) =>
    send({ type: 'handicap', member: member.id, handicap: value }),
  );
  const hint = t('The higher, the harder their game. A match with a handicap sets no record.');
  return <Slider label={t('Handicap')} hint={hint} min={0} max={maxHandicap} value={handicap} onChange={change} />;
}

function HostDialog({ context, member, onClose }: Props): ReactNode {
  const { room, send } = context;
  const { id, name, muted, bot, link, role, cohost } = member;
  const mayAppoint = room.yours.includes(room.host ?? '') && bot === null;
  const act = (message: Parameters<typeof send>[0]) => (): void => {
    send(message);
    onClose();
  };
  const isServerBot = bot !== null && bot !== 'outside';
  return (
    <Dialog title={isServerBot ? t('Bot') : t('Member')} onClose={onClose}>
      <strong>
        <Name>{name}</Name>
      </strong>
      <Handicap context={context} member={member} />
      <Actions>
        {!isServerBot && (
          <Button onClick={act({ type: 'seat', member: id, role: role === 'player' ? 'spectator' : 'player' })}>
            {role === 'player' ? t('Bench') : t('Give a seat')}
          </Button>
        )}
        {mayAppoint && (
          <Button onClick={act({ type: 'co-host', member: id, cohost: !cohost })}>
            {cohost ? t('End co-hosting') : t('Make co-host')}
          </Button>
        )}
        {mayAppoint && link !== 'away' && (
          <Button onClick={act({ type: 'make-host', member: id })}>{t('Make host')}</Button>
        )}
        {!isServerBot && id !== room.host && (
          <Button onClick={act({ type: 'mute', member: id, muted: !muted })}>{muted ? t('Unmute') : t('Mute')}</Button>
        )}
        {id !== room.host && (
          <Button kind="danger" onClick={act({ type: 'kick', member: id })}>
            {isServerBot ? t('Remove') : t('Kick')}
          </Button>
        )}
        <Button data-first onClick={onClose}>
          {t('Close')}
        </Button>
      </Actions>
    </Dialog>
  );
}
