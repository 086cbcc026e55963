import type { BotLevel, Mode } from '@coinop/shared/engine/game';
import { phrase } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { type Choices, isRemote, type Role } from '@coinop/shared/protocol/room';
import * as z from 'zod';
import type { Member, RoomRecord } from '../room-record';
import { distinctName, unusedAlias } from './names';
import { isPresent, type Step } from './state';

export function playersOf(record: RoomRecord): Member[] {
  return record.members.filter(({ role }) => role === 'player');
}

/** How many can play in the next round. */
function capacity({ record, state }: Step): number {
  return record.policy.seating === 'heats' ? limits.members : state.selection.mode.maxSeats;
}

export function addMember(
  step: Step,
  wish: Pick<Member, 'role' | 'tokenHash' | 'profile'> & { name?: string },
): Member {
  const { record, state, inputs } = step;
  const { mode } = state.selection;
  if (record.members.length >= limits.members) {
    throw new Refused(
      'room-full',
      phrase('This room has its {most} members. More can watch by the watch link.', { most: limits.members }),
    );
  }
  if (wish.role === 'player' && playersOf(record).length >= capacity(step)) {
    throw new Refused(
      'room-full',
      phrase(
        'The room is full: {seats, plural, =1 {its one seat is} other {its # seats are}} taken. There is still room to watch.',
        { seats: mode.maxSeats },
      ),
    );
  }
  const id = inputs.newId();
  const alias = unusedAlias(record, id);
  const joinedAs = wish.name ?? alias;
  const name = distinctName(record, id, joinedAs);
  const fresh = { queued: false, ready: false, muted: false, bot: null, loadout: mode.loadout.parse({}), points: 0 };
  const standing = { handicap: 0, cohost: false, benched: false, turn: nextTurn(record) };
  const member = { ...wish, id, name, alias, joinedAs, screen: null, ...fresh, ...standing };
  record.members.push(member);
  return member;
}

export function addBot(step: Step, level: BotLevel): void {
  const bot = addMember(step, { role: 'player', tokenHash: null, profile: null });
  const loadout = botLoadout(step.state.selection.mode, playersOf(step.record).length - 1);
  Object.assign(bot, { bot: level, ready: true, loadout });
}

/** Asking to play when every seat is taken joins the queue. */
export function setRole(step: Step, member: Member, role: Role): void {
  if (member.role === 'player' && role === 'player') return;
  const hasRoom = playersOf(step.record).length < capacity(step);
  member.role = role === 'player' && hasRoom ? 'player' : 'spectator';
  member.queued = role === 'player' && !hasRoom;
  member.ready = false;
}

export function moveToQueue(member: Member): void {
  Object.assign(member, { role: 'spectator', queued: true, ready: false });
}

/** Gives free places to those in the queue who are there to take them. */
export function admitQueued(step: Step): void {
  const free = Math.max(0, capacity(step) - playersOf(step.record).length);
  for (const member of inTurn(step, waiting(step)).slice(0, free)) setRole(step, member, 'player');
}

function waiting({ state, record }: Step): Member[] {
  return record.members.filter(({ id, queued }) => queued && isPresent(state, id));
}

function nextTurn({ members }: RoomRecord): number {
  return 1 + Math.max(0, ...members.map(({ turn }) => turn));
}

/** In the order of their claim to a seat. */
function inTurn({ record }: Step, members: Member[]): Member[] {
  return record.policy.seating === 'rotate' ? members.toSorted((one, other) => one.turn - other.turn) : members;
}

/** After a round: those who played go to the back of the queue. */
export function rotate(step: Step, played: ReadonlySet<string>): void {
  const { record } = step;
  const turn = nextTurn(record);
  for (const member of record.members) if (played.has(member.id)) member.turn = turn;
  if (record.policy.seating !== 'rotate' || played.size === 0 || waiting(step).length === 0) return;
  fitToCapacity(step);
  for (const member of playersOf(record).filter(isRemote)) moveToQueue(member);
}

/** In a full room the last bot makes way, or else the last player. */
export function seat(step: Step, member: Member): void {
  const { record } = step;
  const players = inTurn(step, playersOf(record));
  const last = players.findLast((each) => !isRemote(each)) ?? players.at(-1);
  if (last && member.role !== 'player' && players.length >= capacity(step)) {
    if (isRemote(last)) moveToQueue(last);
    else record.members = record.members.filter((each) => each !== last);
  }
  member.benched = false;
  setRole(step, member, 'player');
}

export function bench(step: Step, member: Member): void {
  if (!isRemote(member)) throw new Refused('not-allowed', 'member: a bot cannot be benched. Remove it instead.');
  setRole(step, member, 'spectator');
  member.benched = true;
}

/** For when there are fewer places than before. Bots give way first; people without one are queued. */
export function fitToCapacity(step: Step): void {
  const { record } = step;
  const wanting = record.members.filter(({ role, queued }) => role === 'player' || queued).length;
  const bots = record.members.filter((member) => !isRemote(member));
  const leaving = bots.reverse().slice(0, Math.max(0, wanting - capacity(step)));
  record.members = record.members.filter((member) => !leaving.includes(member));
  for (const member of inTurn(step, playersOf(record)).slice(capacity(step))) moveToQueue(member);
}

/** Fits the members to another game or mode. */
export function fitToMode(step: Step): void {
  const { mode } = step.state.selection;
  fitToCapacity(step);
  for (const [index, member] of step.record.members.entries()) {
    member.ready = !isRemote(member);
    member.loadout = isRemote(member) ? allowedLoadout(mode, member.loadout) : botLoadout(mode, index);
  }
}

export function allowedLoadout(mode: Mode, loadout: Choices): Choices {
  return mode.loadout.safeParse(loadout).data ?? mode.loadout.parse({});
}

/** Bots take turns through each choice, so that a party of them is not all alike. */
export function botLoadout(mode: Mode, turn: number): Choices {
  const picks = Object.entries(mode.loadout.shape).flatMap(([name, field]) => {
    const inner = field instanceof z.ZodDefault ? field.unwrap() : field;
    const varies = inner instanceof z.ZodEnum && !z.globalRegistry.get(field)?.sameForBots;
    return varies ? [[name, inner.options[turn % inner.options.length]]] : [];
  });
  return mode.loadout.parse(Object.fromEntries(picks));
}
