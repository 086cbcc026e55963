import { en, phrase } from '@coinop/shared/i18n/translate';
import { closeCodes, parseOrRefuse, Refused } from '@coinop/shared/protocol/errors';
import type { Member } from '../room-record';
import { setPaused } from './attendance';
import { vote } from './ballot';
import { refuseMuted, say } from './chat';
import { pauseCup } from './cup';
import type { Command } from './events';
import { connectMember } from './hello';
import { runHostCommand } from './host-commands';
import { giveUpSeat, removeMember } from './membership';
import { distinctName } from './names';
import { setRole } from './roster';
import { chooseScreen, offerScreen } from './screens';
import {
  type ConnectionState,
  findMember,
  heldPlaceOf,
  type RoomState,
  runningCup,
  runsRoom,
  type Step,
} from './state';

/** Carries out a connection's message, or throws `Refused` having changed nothing. */
export function runCommand(step: Step, connection: ConnectionState, command: Command): void {
  const { record, state } = step;
  const sender = (id: string | undefined): Member => senderOf(state, connection, command.type, id);
  switch (command.type) {
    case 'add-member':
      refuseWatcher(connection, command.type);
      connectMember(step, connection, command.token);
      break;
    case 'screen':
      refuseWatcher(connection, command.type);
      offerScreen(step, connection, command.key);
      break;
    case 'controller':
      chooseScreen(state, sender(command.member), command.screen);
      break;
    case 'ready':
      sender(command.member).ready = command.ready;
      break;
    case 'role': {
      const member = sender(command.member);
      if (command.role === 'spectator') giveUpSeat(step, member);
      else if (member.benched && !runsRoom(record, member))
        throw new Refused('not-allowed', en('The host has put you on the bench.'));
      else member.benched = false;
      setRole(step, member, command.role);
      break;
    }
    case 'watch':
      connection.watching = command.matches;
      break;
    case 'vote':
      vote(step, sender(command.member), command.pick);
      break;
    case 'name': {
      const member = sender(command.member);
      refuseMuted(member);
      state.restrictions.refuseName(command.name, 'name');
      member.name = distinctName(record, member.id, command.name);
      break;
    }
    case 'loadout': {
      const member = sender(command.member);
      member.loadout = parseOrRefuse(
        state.selection.mode.loadout,
        { ...member.loadout, ...command.loadout },
        'loadout',
      );
      break;
    }
    case 'device':
      state.devices.set(sender(command.member).id, command.device);
      break;
    case 'chat':
      say(step, sender(command.member), command.text);
      break;
    case 'leave':
      removeMember(step, sender(command.member), closeCodes.left, en('You have left the room.'));
      break;
    case 'pause':
      if (runningCup(record)) pauseCup(step, hostOn(state, connection, command.type), command.paused);
      else setPaused(step, sender(command.member), command.paused);
      break;
    case 'quit': {
      const member = sender(command.member);
      if (!heldPlaceOf(record, member.id)) throw noSeat(state);
      giveUpSeat(step, member);
      break;
    }
    default:
      runHostCommand(step, hostOn(state, connection, command.type), command);
  }
}

export function noSeat({ record }: RoomState): Refused {
  return new Refused(
    'not-allowed',
    record.matches.length > 0 ? en('You have no seat in this match.') : en('No match is running.'),
  );
}

export function notYours(): Refused {
  return new Refused('not-allowed', 'member: this connection does not speak for that member.');
}

function onlyWatching(type: string): Refused {
  return new Refused('not-allowed', `A watcher cannot send "${type}". Join with the code to take part.`);
}

function refuseWatcher({ kind }: ConnectionState, type: string): void {
  if (kind === 'watcher') throw onlyWatching(type);
}

function senderOf({ record }: RoomState, { members }: ConnectionState, type: string, id = members[0]): Member {
  if (members.length === 0) throw onlyWatching(type);
  const member = id !== undefined && members.includes(id) && findMember(record, id);
  if (!member) throw notYours();
  return member;
}

/** A host's message may come from any connection that speaks for the host or a co-host. */
export function hostOn(state: RoomState, connection: ConnectionState, type: string): Member {
  const { record } = state;
  if (connection.members.length === 0) throw onlyWatching(type);
  const members = connection.members.flatMap((id) => findMember(record, id) ?? []);
  const member = members.find(({ id }) => id === record.host) ?? members.find(({ cohost }) => cohost);
  if (!member)
    throw new Refused('not-allowed', phrase('Only the host can do that.'), `Only the host can send "${type}".`);
  return member;
}
