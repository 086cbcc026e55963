import { en } from '@coinop/shared/i18n/translate';
import { closeCodes } from '@coinop/shared/protocol/errors';
import { isRemote } from '@coinop/shared/protocol/room';
import { barredMessage, type Restrictions } from '../../moderation/restrictions';
import { silence } from './chat';
import { disconnectAll } from './connections';
import { keepInPool } from './cup';
import { dropEntrant } from './cup-table';
import { resultsFor } from './following';
import { removeMember } from './membership';
import { stopRound } from './rounds';
import { isSavedRun, putAside } from './saved-runs';
import { choose } from './selection';
import { heldSeats, type Step } from './state';

const gameHidden = en('The operator has taken this game down.');
const roomClosed = en('The operator has closed this room.');

/** What is on the screens already is told again, or taken off them. All else follows in `reviewRestrictions`. */
export function restrict(step: Step, restrictions: Restrictions): void {
  const { state, record, emit } = step;
  const before = state.restrictions;
  state.restrictions = restrictions;
  for (const { member, name } of state.chat) if (restrictions.maskName(name) !== name) silence(step, { id: member });
  const changed = record.results.filter(
    (result) => JSON.stringify(before.maskResult(result)) !== JSON.stringify(restrictions.maskResult(result)),
  );
  if (changed.length === 0) return;
  for (const connection of state.connections.values()) {
    for (const message of resultsFor(state, connection))
      if (changed.some(({ match }) => match === message.match)) emit({ type: 'tell', to: [connection.id], message });
  }
}

/** Holds the room to what the operator allows, however it came to differ: by a new decision, a join or a restart. */
export function reviewRestrictions(step: Step): void {
  const { state, record } = step;
  if (state.restrictions.policy.generatedNames && !record.policy.generatedNames) {
    record.policy = { ...record.policy, generatedNames: true };
    state.chat = [];
  }
  removeBarred(step);
  dropHiddenGames(step);
}

function removeBarred(step: Step): void {
  const { state, record } = step;
  const barred = record.members.filter(({ profile }) => state.restrictions.isBarred(profile));
  if (barred.length === 0) return;
  // A bar can be lifted, so a run that is theirs alone is kept.
  for (const match of record.matches.filter(isSavedRun))
    if (heldSeats(match).every(({ profile }) => state.restrictions.isBarred(profile)))
      putAside(step, match, 'operator');
  for (const member of barred) {
    dropEntrant(record, member.id);
    silence(step, member);
    removeMember(step, member, closeCodes.kicked, barredMessage);
  }
}

function dropHiddenGames(step: Step): void {
  const { state, record, inputs, emit } = step;
  const { restrictions } = state;
  const allowed = [...state.pool.values()].filter(
    ({ choice: { game, content } }) =>
      !restrictions.policy.hiddenCabinets.includes(game) && !(content && restrictions.hides(content)),
  );
  if (allowed.length < state.pool.size) keepInPool(step, allowed);
  // After a restart the room has gone back to a stock game, while its matches are rebuilt from their own copies.
  for (const { id, choice } of record.matches)
    if (choice.content && restrictions.hides(choice.content))
      emit({ type: 'stop-match', match: id, reason: gameHidden });
  if (!record.choice.content || !restrictions.hides(record.choice.content)) return;
  choose(step, inputs.stockInstead(record.choice));
  if (record.matches.length > 0) return;
  emit({
    type: 'tell',
    to: [...state.connections.keys()],
    message: { type: 'error', code: 'not-found', message: gameHidden },
  });
}

/** Sends everyone away, after which the room closes as any does. Saved runs are kept for their players. */
export function closeRoom(step: Step): void {
  const { record, state } = step;
  for (const match of record.matches.filter(isSavedRun))
    if (heldSeats(match).some(({ profile }) => profile !== null)) putAside(step, match, 'operator');
  // Those who are sent away would otherwise count as having quit, and whoever was out already as the winner.
  for (const match of record.matches) match.isUnfair = true;
  stopRound(step, roomClosed);
  [record.cup, state.pool] = [null, new Map()];
  for (const member of record.members.filter(isRemote)) removeMember(step, member, closeCodes.kicked, roomClosed);
  for (const kind of ['screen', 'watcher'] as const) disconnectAll(step, kind, closeCodes.kicked, roomClosed);
}
