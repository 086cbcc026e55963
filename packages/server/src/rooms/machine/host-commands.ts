import { closeCodes, Refused } from '@coinop/shared/protocol/errors';
import type { Policy } from '@coinop/shared/protocol/room';
import type { Selection } from '../../matches/catalog';
import type { Member } from '../room-record';
import { silence } from './chat';
import { disconnectAll } from './connections';
import type { Command } from './events';
import { isOpener, makeHost } from './host-role';
import { removeMember } from './membership';
import { addBot, fitToCapacity, fitToMode } from './roster';
import { refuseDuringRound, startRound } from './rounds';
import { ban, forgetMute, rememberMute } from './sanctions';
import { isOthersRun, putAside } from './saved-runs';
import { findMember, heldPlaceOf, type Step } from './state';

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
      | 'new-code'
      | 'new-watch-key'
      | 'reset-points'
      | 'start'
      | 'stop';
  }
>;

export function runHostCommand(step: Step, host: Member, command: HostCommand): void {
  const { record, inputs } = step;
  switch (command.type) {
    case 'choose': {
      refuseDuringRound(record);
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
        'The code has changed. Open the big screen again from the room.',
      );
      break;
    case 'new-watch-key':
      record.watch = inputs.newId();
      disconnectAll(step, 'watcher', closeCodes.kicked, 'The host has ended this watch link.');
      break;
    case 'add-bot':
      addBot(step, command.level);
      break;
    case 'kick': {
      const member = subjectOf(step, host, command.member);
      ban(record, member);
      silence(step, member);
      expel(step, host, member, 'The host has removed you from the room.');
      break;
    }
    case 'mute':
      setMuted(step, subjectOf(step, host, command.member), command.muted);
      break;
    case 'make-host':
      makeHost(step, host, command.member);
      break;
    case 'reset-points':
      for (const member of record.members) member.points = 0;
      break;
    case 'start':
      startRound(step);
      break;
    case 'stop':
      stop(step, host);
      break;
    default:
      command satisfies never;
  }
}

export function choose(step: Step, selection: Selection): void {
  const { state, record } = step;
  const isAnother = selection.choice.game !== record.choice.game || selection.choice.mode !== record.choice.mode;
  [state.selection, record.choice] = [selection, selection.choice];
  applyDevices(step);
  if (!isAnother) return;
  fitToMode(step);
  record.results = [];
}

/** What the host has said of touch and gamepads holds for every game and mode that asks. */
function applyDevices({ state, record }: Step): void {
  const [option, { devices }] = [state.selection.game.devicesOption, record.policy];
  if (option === undefined || devices === undefined || !(option in state.selection.mode.options.shape)) return;
  record.choice = { ...record.choice, options: { ...record.choice.options, [option]: devices } };
  state.selection = { ...state.selection, choice: record.choice };
}

function changePolicy(step: Step, host: Member, changes: Partial<Policy>): void {
  const { state, record } = step;
  const before = record.policy;
  const policy = { ...before, ...changes };
  if (policy.seating !== before.seating || policy.devices !== before.devices) refuseDuringRound(record);
  record.policy = policy;
  applyDevices(step);
  if (policy.seating !== before.seating) fitToCapacity(step);
  if (!policy.chat || (policy.generatedNames && !before.generatedNames)) state.chat = [];
  if (policy.outsideBots) return;
  for (const member of record.members.filter((each) => each.bot === 'outside' && each !== host)) {
    if (!isOpener(record, member)) expel(step, host, member, 'The host does not allow outside bots.');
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
  if (match && isOthersRun(match, host)) putAside(step, match);
  removeMember(step, member, closeCodes.kicked, reason);
}

function stop(step: Step, host: Member): void {
  const { matches } = step.record;
  if (matches.length === 0) throw new Refused('not-allowed', 'No match is running.');
  for (const match of matches) {
    if (isOthersRun(match, host)) putAside(step, match);
    else step.emit({ type: 'stop-match', match: match.id, reason: 'The host stopped the match.' });
  }
}

function subjectOf({ record }: Step, host: Member, id: string): Member {
  const member = findMember(record, id);
  if (!member) throw new Refused('not-found', 'member: nobody in the room has that id.');
  if (member === host) throw new Refused('not-allowed', 'member: that is you.');
  if (isOpener(record, member) && !isOpener(record, host)) {
    throw new Refused('not-allowed', 'member: they opened this room, and are its host again when they are back.');
  }
  return member;
}
