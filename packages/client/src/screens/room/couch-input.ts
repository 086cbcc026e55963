import type { MemberInfo } from '@coinop/shared/protocol/room';
import { useEffect, useEffectEvent } from 'react';
import { playSound } from '../../audio/speaker';
import { isClaimed, device as lastUsed, openDialog } from '../../input/device';
import { catchButtons, connectedPads } from '../../input/gamepad';
import { buttonOfKey, claimOf, isHalf, type LocalDevice } from '../../input/local-devices';
import { isStray } from '../../input/presses';
import { useKeyDown } from '../../input/shortcut';
import { loadGames } from '../../net/catalogue';
import type { Guest } from '../../net/couch';
import { randomName } from '../../state/player';
import { Store } from '../../state/store';
import { sounds } from '../../theme/sounds';
import { type ChoiceField, fieldsOf } from '../../ui/choice-form';
import { toastError } from '../../ui/toasts';
import { modeOf } from '../choice-title';
import { holdsSeat, type RoomContext } from './room-context';

interface CouchFocus {
  /** The gamepad that has asked for the menus. */
  menus: LocalDevice | null;
  /** The device that has been pressed once to leave. */
  leaving: LocalDevice | null;
  /** A gamepad brought the page here, and so goes on working the menus. */
  cameByPad: boolean;
}
export const couchFocus = new Store<CouchFocus>({ menus: null, leaving: null, cameByPad: false });

/** Whether a gamepad always works the menus. Any other does only on request, so that a child's A starts no match. */
export function keepsMenus({ room, session: { couch, admitter } }: RoomContext, device: LocalDevice): boolean {
  const { own, guests } = couch.state.get();
  if (device === own) return couchFocus.get().cameByPad || admitter.isSolo?.() === true;
  return (
    own === null && guests.some((guest) => guest.device === device && guest.member === room.host && !isHalf(device))
  );
}

const joinButtons = /^(a|b|x|y|start)$/;

/** Hands devices to players as they are first pressed, and between matches lets each guest work their own place. */
export function useCouchInput(context: RoomContext): void {
  const onButton = useEffectEvent((button: string, device: LocalDevice) => hear(context, button, device));
  const mayJoin = context.room.code !== null;
  useKeyDown((event) => {
    if (!mayJoin || event.ctrlKey || event.metaKey || event.altKey || isClaimed(event) || openDialog()) return;
    const { half, button } = buttonOfKey(event.code) ?? {};
    if (isPlaying(context)) keepKeyboard(context);
    else if (half && button && !event.repeat && hear(context, button, half)) event.preventDefault();
  });
  useEffect(() => {
    if (!mayJoin) return;
    couchFocus.set({ menus: null, leaving: null, cameByPad: lastUsed.get() === 'gamepad' });
    return catchButtons((button, pad) => onButton(button, pad));
  }, [mayJoin]);
}

function isPlaying(context: RoomContext): boolean {
  return context.matches.some(({ info }) => holdsSeat(context, info));
}

/** Among friends, whoever has played by keyboard keeps it, and the first gamepad is somebody else's. */
function keepKeyboard({ session: { couch, admitter } }: RoomContext): void {
  if (couch.holders.own === null && !admitter.isSolo?.()) couch.setOwn('left');
}

/** Says whether it has used the press up. */
function hear(context: RoomContext, button: string, device: LocalDevice): boolean {
  const { room, me, match, session, send } = context;
  const { couch } = session;
  const claim = claimOf(device, couch.holders, connectedPads.get());
  if (claim.is === 'replacement') {
    couch.replace(claim.of, device);
    return true;
  }
  // The match is over, and its last moment is still shown.
  if (match && !room.match) return true;
  const isFree = !isPlaying(context) && !openDialog();
  const guest = couch.state.get().guests.find((each) => each.device === device);
  if (claim.is === 'held' && isFree && castsVote(context, device, guest, button)) return true;
  if (claim.is === 'held')
    return isFree && (guest !== undefined || !isHalf(device)) && workPlace(context, device, guest, button);
  const asksToJoin = isFree && !isStray() && (isHalf(device) ? button === 'a' : joinButtons.test(button));
  if (claim.is === 'own' && (asksToJoin || !isHalf(device))) {
    couch.setOwn(device);
    // The page's own member stepped aside when it became a screen.
    if (room.screen === null || me?.role === 'player') return isFree && !keepsMenus(context, device);
    send({ type: 'role', role: 'player' });
    return true;
  }
  if (claim.is !== 'new' || !asksToJoin) return false;
  couch.add(device, room.code ?? '').catch(toastError);
  return true;
}

/** A ballot's three games stand side by side, and each direction picks one. */
const ballotPicks: Record<string, number> = { left: 0, up: 1, down: 1, right: 2 };

function castsVote(context: RoomContext, device: LocalDevice, guest: Guest | undefined, button: string): boolean {
  const { room, send } = context;
  const pick = ballotPicks[button];
  if (room.cup?.phase !== 'vote' || pick === undefined || keepsMenus(context, device)) return false;
  if (couchFocus.get().menus === device) return false;
  if (!isStray() && pick < room.cup.ballot.length) send({ type: 'vote', member: guest?.member, pick });
  return true;
}

/** With no `guest`, it is the place of the page's own member. */
function workPlace(context: RoomContext, device: LocalDevice, guest: Guest | undefined, button: string): boolean {
  const { room, send } = context;
  const member = guest ? guest.member : (room.you ?? undefined);
  const { menus, leaving } = couchFocus.get();
  const info = room.members.find(({ id }) => id === member);
  if (!info || isStray()) return true;
  if (keepsMenus(context, device)) return false;
  if (button === 'start') couchFocus.patch({ menus: menus === device ? null : device });
  else if (menus === device) return false;
  else if (button === 'b' && leaving === device) send({ type: 'leave', member });
  else if (button === 'a') send({ type: 'ready', member, ready: !info.ready });
  else if (button === 'y' && guest && !info.muted) rename(context, guest, randomName());
  else if (button === 'left' || button === 'right') void stepLoadout(context, info, button === 'left' ? -1 : 1);
  if ((button === 'b' && guest) || leaving === device)
    couchFocus.patch({ leaving: leaving === device ? null : device });
  playSound(sounds.count);
  return true;
}

export function rename({ session, send }: RoomContext, guest: Guest, name: string): void {
  if (send({ type: 'name', member: guest.member, name })) session.couch.rename(guest, name);
}

/** The first choice of a set-up that is among a few, such as a ship or a hero. */
export async function mainChoiceOf(room: RoomContext['room']): Promise<MainChoice | undefined> {
  const [field] = fieldsOf(modeOf(await loadGames(), room)?.loadout ?? {});
  return field?.kind === 'picker' ? field : undefined;
}

type MainChoice = Extract<ChoiceField, { kind: 'picker' }>;

async function stepLoadout({ room, session }: RoomContext, { id, loadout }: MemberInfo, by: 1 | -1): Promise<void> {
  const { name, options = [] } = (await mainChoiceOf(room)) ?? {};
  const index = options.findIndex(({ value }) => value === loadout[name ?? '']);
  if (name) session.setLoadout({ [name]: options.at((index + by) % options.length)?.value }, id);
}
