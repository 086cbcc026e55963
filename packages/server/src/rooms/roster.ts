import type { BotLevel, Mode } from '@coinop/shared/engine/game';
import { createRng } from '@coinop/shared/engine/rng';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { generateName } from '@coinop/shared/protocol/names';
import type { Choices, Result, Role } from '@coinop/shared/protocol/room';
import * as z from 'zod';
import { randomId } from '../secrets';
import { type Member, type RoomRecord, shownName } from './room-record';

export function playersOf(room: RoomRecord): Member[] {
  return room.members.filter(({ role }) => role === 'player');
}

export function addMember(
  room: RoomRecord,
  mode: Mode,
  wish: Pick<Member, 'role' | 'tokenHash' | 'profile'> & { name?: string },
): Member {
  if (room.members.length >= limits.members) {
    throw new Refused('room-full', `This room has its ${limits.members} members. More can watch by the watch link.`);
  }
  if (wish.role === 'player' && playersOf(room).length >= mode.maxSeats) {
    const seats = mode.maxSeats === 1 ? 'its one seat is' : `its ${mode.maxSeats} seats are`;
    throw new Refused('room-full', `The room is full: ${seats} taken. There is still room to watch.`);
  }
  const id = randomId();
  const alias = unusedName(room, id);
  const state = { queued: false, ready: false, muted: false, bot: null, loadout: mode.loadout.parse({}), points: 0 };
  const member = { ...wish, id, name: wish.name ?? alias, alias, ...state };
  room.members.push(member);
  return member;
}

export function addBot(room: RoomRecord, mode: Mode, level: BotLevel): void {
  const bot = addMember(room, mode, { role: 'player', tokenHash: null, profile: null });
  Object.assign(bot, { bot: level, ready: true, loadout: botLoadout(mode, playersOf(room).length - 1) });
}

/** Asking to play when every seat is taken joins the queue. */
export function setRole(room: RoomRecord, mode: Mode, member: Member, role: Role): void {
  if (member.role === 'player' && role === 'player') return;
  const hasRoom = playersOf(room).length < mode.maxSeats;
  member.role = role === 'player' && hasRoom ? 'player' : 'spectator';
  member.queued = role === 'player' && !hasRoom;
  member.ready = false;
}

/** Gives free seats to those in the queue who are there to take them, and says whether it did. */
export function seatQueued(room: RoomRecord, mode: Mode, isPresent: (member: string) => boolean): boolean {
  const next = room.members.filter(({ id, queued }) => queued && isPresent(id));
  const seated = next.length > 0 ? next.slice(0, Math.max(0, mode.maxSeats - playersOf(room).length)) : [];
  for (const member of seated) setRole(room, mode, member, 'player');
  return seated.length > 0;
}

/** Fits the members to another game or mode. Bots give way first; people without a seat are queued. */
export function fitToMode(room: RoomRecord, mode: Mode): void {
  const wanted = (): number => room.members.filter(({ role, queued }) => role === 'player' || queued).length;
  for (const bot of room.members.filter(({ tokenHash }) => !tokenHash).reverse()) {
    if (wanted() > mode.maxSeats) room.members.splice(room.members.indexOf(bot), 1);
  }
  for (const member of playersOf(room).slice(mode.maxSeats)) Object.assign(member, { role: 'spectator', queued: true });
  for (const [index, member] of room.members.entries()) {
    member.ready = !member.tokenHash;
    member.loadout = member.tokenHash
      ? (mode.loadout.safeParse(member.loadout).data ?? mode.loadout.parse({}))
      : botLoadout(mode, index);
  }
}

/** A point for finishing, and one more for each seat placed below. */
export function awardPoints(room: RoomRecord, members: readonly string[], { seats }: Result): void {
  for (const [seat, { place }] of seats.entries()) {
    const member = room.members.find(({ id }) => id === members[seat]);
    if (member) member.points += 1 + seats.filter((other) => other.place > place).length;
  }
}

/** Someone who has left the room has no name there any more, and gets a generated one. */
export function seatName(room: RoomRecord, id: string): string {
  const member = room.members.find((candidate) => candidate.id === id);
  return member ? shownName(room, member) : unusedName(room, id);
}

/** A person who is present, and a player if there is one. */
export function nextHost(room: RoomRecord, isPresent: (member: string) => boolean): Member | undefined {
  const people = room.members.filter(({ id, bot }) => bot === null && isPresent(id));
  return people.find(({ role }) => role === 'player') ?? people[0];
}

/** Bots take turns through each choice, so that a party of them is not all alike. */
function botLoadout(mode: Mode, turn: number): Choices {
  const picks = Object.entries(mode.loadout.shape).flatMap(([name, field]) => {
    const inner = field instanceof z.ZodDefault ? field.unwrap() : field;
    return inner instanceof z.ZodEnum ? [[name, inner.options[turn % inner.options.length]]] : [];
  });
  return mode.loadout.parse(Object.fromEntries(picks));
}

function unusedName(room: RoomRecord, seed: string): string {
  const rng = createRng(seed);
  for (;;) {
    const name = generateName(rng);
    if (!room.members.some((member) => member.alias === name || member.name === name)) return name;
  }
}
