import { en, phrase } from '@coinop/shared/i18n/translate';
import { closeCodes, Refused } from '@coinop/shared/protocol/errors';
import type { Policy } from '@coinop/shared/protocol/room';
import type { Member } from '../room-record';
import { silence } from './chat';
import { disconnectAll } from './connections';
import { endCup, skip, startCup } from './cup';
import { dropEntrant } from './cup-table';
import type { Command } from './events';
import { isOpener, makeHost } from './host-role';
import { removeMember } from './membership';
import { openingFor } from './opening';
import { retry } from './retry';
import { addBot, bench, fitToCapacity, seat } from './roster';
import { refuseDuringCup, refuseDuringRound, startChosen, stopRound } from './rounds';
import { ban, forgetMute, rememberMute } from './sanctions';
import { isOthersRun, putAside } from './saved-runs';
import { applyDevices, choose } from './selection';
import { findMember, heldPlaceOf, runningCup, type Step } from './state';

type HostCommand = Extract<
  Command,
  {
    type:
      | 'choose'
      | 'policy'
      | 'add-bot'
      | 'kick'
      | 'mute'
      | 'make-host'
      | 'co-host'
      | 'seat'
      | 'handicap'
      | 'cup'
      | 'skip'
      | 'new-code'
      | 'new-watch-key'
      | 'reset-points'
      | 'start'
      | 'restart'
      | 'stop';
  }
>;

export function runHostCommand(step: Step, host: Member, command: HostCommand): void {
  const { record, inputs, state } = step;
  const { restrictions } = state;
  switch (command.type) {
    case 'choose': {
      refuseDuringCup(record);
      restrictions.refuseCabinet(command.selection.game);
      const devices = command.asked?.[command.selection.game.devicesOption ?? ''];
      if (typeof devices === 'boolean' && record.policy.devices !== undefined)
        record.policy = { ...record.policy, devices };
      choose(step, command.selection);
      break;
    }
    case 'policy': {
      const { type: _type, ...changes } = command;
      changePolicy(step, host, changes);
      break;
    }
    case 'new-code':
      // A big screen that was opened with a leaked code would go on to show the new one.
      [record.code, record.screenKey] = [command.code, inputs.newSecret()];
      disconnectAll(
        step,
        'screen',
        closeCodes.kicked,
        en('The code has changed. Open the big screen again from the room.'),
      );
      break;
    case 'new-watch-key':
      record.watch = inputs.newId();
      disconnectAll(step, 'watcher', closeCodes.kicked, en('The host has ended this watch link.'));
      break;
    case 'add-bot':
      addBot(step, command.level);
      break;
    case 'kick': {
      const member = subjectOf(step, host, command.member);
      ban(record, member);
      dropEntrant(record, member.id);
      silence(step, member);
      expel(step, host, member, en('The host has removed you from the room.'));
      break;
    }
    case 'mute':
      setMuted(step, subjectOf(step, host, command.member), command.muted);
      break;
    case 'make-host':
      refuseCohost(step, host, command.type);
      makeHost(step, host, command.member);
      break;
    case 'co-host': {
      refuseCohost(step, host, command.type);
      const member = subjectOf(step, host, command.member);
      if (member.bot !== null) throw new Refused('not-allowed', 'member: a bot cannot be a co-host.');
      member.cohost = command.cohost;
      break;
    }
    case 'seat':
      (command.role === 'player' ? seat : bench)(step, memberWith(step, command.member));
      break;
    case 'handicap':
      memberWith(step, command.member).handicap = command.handicap;
      break;
    case 'cup': {
      restrictions.refuseWhileDraining();
      const pool = command.pool.filter(({ game }) => !restrictions.policy.hiddenCabinets.includes(game.id));
      if (pool.length === 0)
        throw new Refused(
          'not-allowed',
          phrase('All of these games are switched off in this arcade.'),
          'pool: all of its games are switched off in this arcade.',
        );
      startCup(step, command.plan, pool);
      break;
    }
    case 'skip':
      skip(step, command.phase);
      break;
    case 'reset-points':
      for (const member of record.members) member.points = 0;
      break;
    case 'start':
      refuseDuringCup(record);
      restrictions.refuseWhileDraining();
      restrictions.refuseCabinet(state.selection.game);
      startChosen(step, openingFor(step, command));
      break;
    case 'restart':
      restrictions.refuseWhileDraining();
      restrictions.refuseCabinet(state.selection.game);
      retry(step, host, openingFor(step, command));
      break;
    case 'stop':
      stop(step, host);
      break;
    default:
      command satisfies never;
  }
}

function changePolicy(step: Step, host: Member, changes: Partial<Policy>): void {
  const { state, record } = step;
  const before = record.policy;
  const policy = { ...before, ...changes };
  if (!policy.generatedNames && state.restrictions.policy.generatedNames)
    throw new Refused('not-allowed', 'generatedNames: this arcade allows no others.');
  if (policy.seating !== before.seating) refuseDuringCup(record);
  if (policy.devices !== before.devices) refuseDuringRound(record);
  record.policy = policy;
  applyDevices(step);
  if (policy.seating !== before.seating) fitToCapacity(step);
  if (!policy.chat || (policy.generatedNames && !before.generatedNames)) state.chat = [];
  if (policy.outsideBots) return;
  for (const member of record.members.filter(
    (each) => each.bot === 'outside' && each !== host && each.id !== record.host,
  )) {
    if (!isOpener(record, member)) expel(step, host, member, en('The host does not allow outside bots.'));
  }
}

function setMuted(step: Step, member: Member, muted: boolean): void {
  member.muted = muted;
  if (!muted) forgetMute(step.record, member);
  rememberMute(step.record, member);
  if (muted) silence(step, member);
}

function expel(step: Step, host: Member, member: Member, reason: string): void {
  const match = member.tokenHash && heldPlaceOf(step.record, member.id)?.match;
  if (match) match.isUnfair = true;
  if (match && isOthersRun(match, host)) putAside(step, match, 'host');
  removeMember(step, member, closeCodes.kicked, reason);
}

function stop(step: Step, host: Member): void {
  const { record } = step;
  const cup = runningCup(record);
  if (record.matches.length === 0 && !cup) throw new Refused('not-allowed', en('No match is running.'));
  for (const match of record.matches) if (isOthersRun(match, host)) putAside(step, match, 'host');
  stopRound(step, en('The host stopped the match.'));
  if (cup) endCup(step, cup);
}

function refuseCohost({ record }: Step, sender: Member, type: string): void {
  if (sender.id !== record.host)
    throw new Refused('not-allowed', phrase('Only the host can do that.'), `A co-host cannot send "${type}".`);
}

function memberWith({ record }: Step, id: string): Member {
  const member = findMember(record, id);
  if (!member) throw new Refused('not-found', 'member: nobody in the room has that id.');
  return member;
}

function subjectOf(step: Step, host: Member, id: string): Member {
  const [{ record }, member] = [step, memberWith(step, id)];
  if (member.id === record.host && member !== host) throw new Refused('not-allowed', 'member: that is the host.');
  if (member === host) throw new Refused('not-allowed', 'member: that is you.');
  if (isOpener(record, member) && !isOpener(record, host)) {
    throw new Refused(
      'not-allowed',
      phrase('They opened this room, and are its host again when they are back.'),
      'member: they opened this room, and are its host again when they are back.',
    );
  }
  return member;
}
