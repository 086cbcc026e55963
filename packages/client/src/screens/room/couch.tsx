import { listOf, t } from '@coinop/shared/i18n/translate';
import type { MemberInfo } from '@coinop/shared/protocol/room';
import type { CSSProperties, ReactNode } from 'react';
import { device } from '../../input/device';
import { labelOfKey } from '../../input/key-labels';
import { bindingsOfHalf, type Half, halves, isHalf, type LocalDevice, nameOfDevice } from '../../input/local-devices';
import { useLoading } from '../../state/loading';
import { useStore } from '../../state/store';
import { colourOfSeat } from '../../theme/seats';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { FullScreenButton } from '../../ui/full-screen';
import { KeyCap } from '../../ui/key-cap';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { useWakeLock } from '../../ui/wake-lock';
import { usePlayed } from '../use-played';
import styles from './couch.module.css';
import { couchFocus, keepsMenus, mainChoiceOf } from './couch-input';
import { wiringFor } from './local-seats';
import { MissingPads } from './missing-pads';
import { playersOf, type RoomContext, runningCup } from './room-context';

/** A player's colour is their seat's: in the match that is on, or else in the next. */
function colourStyle(room: RoomContext['room'], { id }: MemberInfo): CSSProperties | undefined {
  const heat = room.matches.find(({ seats }) => seats.some(({ member }) => member === id)) ?? room.match;
  const seat = (heat?.seats.map(({ member }) => member) ?? playersOf(room).map((each) => each.id)).indexOf(id);
  return seat < 0 ? undefined : ({ '--colour': colourOfSeat(seat) } as CSSProperties);
}

export function Swatch({ room, member }: { room: RoomContext['room']; member: MemberInfo }): ReactNode {
  const style = colourStyle(room, member);
  return style && <span className={styles.swatch} style={style} />;
}

/** While it is rendered, the page is sized for a TV and stays awake. */
export function LargeType(): ReactNode {
  useWakeLock();
  return <span className={styles.large} />;
}

/** How to join on this screen, and who has. */
export function CouchCard({ context }: { context: RoomContext }): ReactNode {
  const { room, me, session, send } = context;
  const { own, guests, screenKey } = useStore(session.couch.state);
  if (useStore(device) === 'touch' && guests.length === 0 && screenKey === null) return null;
  const isScreen = screenKey !== null;
  const toggle = (): void => {
    session.couch.offerScreen(!isScreen);
    // Unless someone takes a device, nobody plays at a screen that is only there for phones.
    if (own === null && me && guests.length === 0) send({ type: 'role', role: isScreen ? 'player' : 'spectator' });
  };
  return (
    <Card title={t('On this screen')} aside={isScreen && <FullScreenButton />}>
      <Places context={context} />
      <JoinHint context={context} />
      {room.matches.length === 0 && session.admitter.kind === 'member' && (
        <Button size="small" aria-pressed={isScreen} onClick={toggle}>
          {t('Let phones be controllers')}
        </Button>
      )}
    </Card>
  );
}

export function JoinHint({ context: { session } }: { context: RoomContext }): ReactNode {
  const { own, guests } = useStore(session.couch.state);
  const taken = [own, ...guests.map((guest) => guest.device)];
  const keys = (['left', 'right'] as const).flatMap((half) => (taken.includes(half) ? [] : keyOf(half, 'a')));
  return (
    <p className={layout.hint}>
      {keys.length > 0
        ? t('To join in, press A on a gamepad, or {keys} on the keyboard.', { keys: listOf(keys, 'disjunction') })
        : t('To join in, press A on a gamepad.')}
    </p>
  );
}

function keyOf(half: Half, button: 'a' | 'b' | 'y' | 'left' | 'right'): string {
  return labelOfKey(halves[half][button]?.[0] ?? '');
}

export function Places({ context }: { context: RoomContext }): ReactNode {
  const { room, session } = context;
  const { own, guests } = useStore(session.couch.state);
  const places = [...(own ? [{ member: room.you, device: own }] : []), ...guests].flatMap(({ member, device }) => {
    const info = room.members.find(({ id }) => id === member);
    return info && room.yours.includes(info.id) ? { info, device } : [];
  });
  return (
    places.length > 0 && (
      <>
        <ul className={styles.places} aria-label={t('On this screen')}>
          {places.map(({ info, device }) => (
            <Place key={info.id} context={context} member={info} device={device} isGuest={device !== own} />
          ))}
        </ul>
        <MissingPads context={context} />
        {places.filter(({ device }) => isHalf(device)).length > 1 && <HalfKeys room={context.room} />}
      </>
    )
  );
}

/** What the keys of each half do, since a title screen shows those of the whole keyboard. */
function HalfKeys({ room }: Pick<RoomContext, 'room'>): ReactNode {
  const played = usePlayed(room);
  // In a cup, the next game is known only once its card is up.
  if (!played || (runningCup(room) && room.cup?.phase !== 'card')) return null;
  const { cabinet, content } = played;
  const { actions } = cabinet;
  // A made game uses only some of its cabinet's actions.
  const used = room.content && cabinet.briefing?.({ mode: room.mode, content }).keys.flatMap((key) => key.actions);
  const [left, right] = [bindingsOfHalf(actions, 'left'), bindingsOfHalf(actions, 'right')];
  return (
    <ul className={styles.keys} aria-label={t('Keys of the left and the right half')}>
      {Object.entries(actions).map(([action, { label }]) => {
        const [one, other] = [left[action]?.[0], right[action]?.[0]];
        return (
          (!used || used.includes(action)) &&
          one &&
          other && (
            <li key={action}>
              <KeyCap>{labelOfKey(one)}</KeyCap> <KeyCap>{labelOfKey(other)}</KeyCap> {label}
            </li>
          )
        );
      })}
    </ul>
  );
}

interface PlaceProps {
  context: RoomContext;
  member: MemberInfo;
  device: LocalDevice;
  isGuest: boolean;
}

function Place({ context, member, device, isGuest }: PlaceProps): ReactNode {
  const { room } = context;
  const choice = useLoading(`${room.game} ${room.mode}`, () => mainChoiceOf(room)).value;
  const { menus, leaving } = useStore(couchFocus);
  const { keyboard } = wiringFor(context, member.id);
  const chosen = choice?.options.find(({ value }) => value === member.loadout[choice.name])?.label;
  const button = (name: 'a' | 'b' | 'y'): string => (isHalf(device) ? keyOf(device, name) : name.toUpperCase());
  const [back, on] = isHalf(device) ? [keyOf(device, 'left'), keyOf(device, 'right')] : ['◀', '▶'];
  const worksPlace = (isGuest || !isHalf(device)) && menus !== device && !keepsMenus(context, device);
  const hints = [
    member.id !== room.host && !runningCup(room) && `${button('a')} ${member.ready ? t('not ready') : t('ready')}`,
    isGuest && t('{rename} name · {leave} leave', { rename: button('y'), leave: button('b') }),
    !isHalf(device) && t('Start for the menus'),
  ];
  return (
    <li className={styles.place} style={colourStyle(room, member)}>
      <div className={styles.line}>
        <strong>
          <Name>{member.name}</Name>
        </strong>
        {chosen && <span>{worksPlace ? `${back} ${chosen} ${on}` : chosen}</span>}
        <span className={layout.hint}>
          {keyboard === 'whole' && isHalf(device) ? t('Keyboard') : nameOfDevice(device)}
        </span>
      </div>
      {leaving === device ? (
        <p className={layout.problem}>{t('Press {button} again to leave.', { button: button('b') })}</p>
      ) : worksPlace ? (
        <p className={layout.hint}>{hints.filter(Boolean).join(' · ')}</p>
      ) : (
        menus === device && <p className={layout.hint}>{t('Works the menus. Start gives them back.')}</p>
      )}
    </li>
  );
}
