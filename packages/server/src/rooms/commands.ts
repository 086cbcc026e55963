import type { ChoiceChange, ClientMessage } from '@coinop/shared/protocol/client-messages';
import { closeCodes, parseOrRefuse, Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { LiveMatch } from '../matches/live-match';
import { randomSecret } from '../secrets';
import type { Room } from './room';
import { type Member, shownName } from './room-record';
import { addBot, fitToMode, seatName, setRole } from './roster';

export type RoomCommand = Exclude<ClientMessage, { type: 'hello' | 'intent' | 'probe' }>;
type HostCommand = Exclude<
  RoomCommand,
  { type: 'ready' | 'role' | 'name' | 'loadout' | 'chat' | 'leave' | 'pause' | 'quit' }
>;

/** Carries out a member's message, or throws `Refused`. Some must ask the database, and return a promise. */
export function obey(
  room: Room,
  member: Member,
  command: RoomCommand,
  freshCode: () => Promise<string>,
): Promise<void> | undefined {
  const { record, program } = room;
  const isHost = record.host === member.id;
  switch (command.type) {
    case 'ready':
      member.ready = command.ready;
      break;
    case 'role':
      if (command.role === 'spectator') room.quit(member);
      setRole(record, program.mode, member, command.role);
      room.takeAttendance();
      break;
    case 'name':
      member.name = command.name;
      break;
    case 'loadout':
      member.loadout = parseOrRefuse(program.mode.loadout, { ...member.loadout, ...command.loadout }, 'loadout');
      break;
    case 'chat':
      room.audience.tell(
        room.chat.say(record, member, command.text, room.services.clock.nowMs()),
        ({ kind }) => kind !== 'watcher',
      );
      return;
    case 'leave':
      room.remove(member, closeCodes.left, 'You have left the room.');
      break;
    case 'pause':
      (isHost ? running(room) : seated(room, member)).setPaused(command.paused, {
        id: member.id,
        name: shownName(record, member),
        isHost,
      });
      return;
    case 'quit':
      seated(room, member);
      room.quit(member);
      break;
    default:
      if (!isHost) throw new Refused('not-allowed', `Only the host can send "${command.type}".`);
      return obeyHost(room, member, command, freshCode);
  }
  room.changed();
}

function obeyHost(
  room: Room,
  host: Member,
  command: HostCommand,
  freshCode: () => Promise<string>,
): Promise<void> | undefined {
  const { record } = room;
  switch (command.type) {
    case 'choose':
      return choose(room, command);
    case 'new-code':
      return freshCode().then((code) => changeCode(room, code));
    case 'policy': {
      const { type: _type, ...changes } = command;
      const outsideBots = record.members.filter(({ bot }) => bot === 'outside');
      if (changes.outsideBots === false) spareSavedRun(room, host, outsideBots);
      Object.assign(record.policy, changes);
      if (!record.policy.chat || changes.generatedNames) room.chat.history = [];
      if (changes.generatedNames !== undefined) room.live?.rename((id) => seatName(record, id));
      for (const bot of record.policy.outsideBots ? [] : outsideBots) {
        if (bot !== host) room.remove(bot, closeCodes.kicked, 'The host does not allow outside bots.');
      }
      break;
    }
    case 'add-bot':
      addBot(record, room.program.mode, command.level);
      break;
    case 'kick': {
      const member = other(room, host, command.member);
      spareSavedRun(room, host, [member]);
      kick(room, member);
      break;
    }
    case 'mute': {
      const member = other(room, host, command.member);
      member.muted = command.muted;
      if (member.muted) room.chat.forget(member);
      break;
    }
    case 'reset-points':
      for (const member of record.members) member.points = 0;
      break;
    case 'start':
      betweenMatches(room);
      room.start();
      return;
    case 'stop':
      spareSavedRun(room, host, record.members);
      running(room).abandon('The host stopped the match.');
      return;
    default:
      command satisfies never;
  }
  room.changed();
}

async function choose(room: Room, change: ChoiceChange): Promise<void> {
  betweenMatches(room);
  const program = await room.services.catalog.choose(room.record.choice, change);
  betweenMatches(room);
  const isAnother = program.mode !== room.program.mode;
  room.program = program;
  room.record.choice = program.choice;
  if (isAnother) {
    fitToMode(room.record, program.mode);
    room.record.result = null;
    room.takeAttendance();
  }
  room.changed();
}

/** Big screens are let go, since one opened with a leaked code would go on to show the new one. */
function changeCode(room: Room, code: string): void {
  Object.assign(room.record, { code, screenKey: randomSecret() });
  for (const visitor of [...room.audience.visitors].filter(({ kind }) => kind === 'screen')) {
    room.dismiss(visitor, closeCodes.kicked, 'The code has changed. Open the big screen again from the room.');
  }
  room.changed();
  void room.services.scribe.flush();
}

function kick(room: Room, member: Member): void {
  const { record } = room;
  // One browser may hold several places, and those that stay must not be shut out with this one.
  const shared = record.members.some((other) => other !== member && other.profile === member.profile);
  const marks = [member.tokenHash, shared ? null : member.profile].filter((mark) => mark !== null);
  record.banned = [...record.banned, ...marks].slice(-2 * limits.members);
  room.chat.forget(member);
  room.remove(member, closeCodes.kicked, 'The host has removed you from the room.');
}

/** The host's role passes to whoever is there, and a run's players may be away for days. */
function spareSavedRun({ live }: Room, host: Member, losers: readonly Member[]): void {
  if (live?.canBeSaved && live.seatOf(host.id) === null && losers.some(({ id }) => live.seatOf(id) !== null)) {
    throw new Refused(
      'not-allowed',
      'This is a saved run. Only a host who plays in it can stop it or remove its players.',
    );
  }
}

function other(room: Room, host: Member, id: string): Member {
  const member = room.record.members.find((candidate) => candidate.id === id);
  if (!member) throw new Refused('not-found', 'member: nobody in the room has that id.');
  if (member === host) throw new Refused('not-allowed', 'member: that is you.');
  return member;
}

function betweenMatches(room: Room): void {
  if (room.live) throw new Refused('not-allowed', 'A match is running. Wait for its end, or stop it.');
}

function running(room: Room): LiveMatch {
  if (!room.live) throw new Refused('not-allowed', 'No match is running.');
  return room.live;
}

function seated(room: Room, member: Member): LiveMatch {
  if (running(room).seatOf(member.id) === null) throw new Refused('not-allowed', 'You have no seat in this match.');
  return running(room);
}
