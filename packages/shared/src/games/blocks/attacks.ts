import { scale } from '../../engine/fixed';
import type { Seat } from '../../engine/game';
import { weightPercent } from '../../engine/handicap';
import { at } from '../../engine/lists';
import { below } from '../../engine/rng';
import { isPlaying } from './board';
import { fieldWidth } from './field';
import { cross } from './garbage';
import { isTrade } from './items';
import type { Effect } from './schemas';
import type { Player, State } from './state';
import { tuning } from './tuning';

function issue(state: State, to: Player, effect: Partial<Effect>, refundTo: Seat | null = null): void {
  const id = (to.inbox.at(-1)?.effect.id ?? to.board.taken) + 1;
  const column = below(state.rng, fieldWidth);
  to.inbox.push({
    effect: { id, rows: 0, item: null, column, otherField: [], readyFrame: 0, crossedFrom: 0, ...effect },
    issuedTick: state.tick,
    refundTo,
  });
}

/**
 * Call after every command. Attacks are sent on in the order of their frames, whatever the order in which the server
 * heard of them. So each waits until every board has passed its frame, or has had the time to say so.
 */
export function settleAttacks(state: State): void {
  const { players, settledFrame } = state;
  if (players.length === 1 || state.roundOverTick !== null) return;
  let heardFrame = state.tick;
  for (const { board } of players) if (isPlaying(board)) heardFrame = Math.min(heardFrame, board.frame);
  state.settledFrame = Math.max(settledFrame, heardFrame, state.tick - tuning.settleFrames);
  if (players.every((player) => (player.board.sent.at(-1)?.frame ?? 0) <= player.settledFrame)) return;

  const due = players.flatMap((player, seat) =>
    player.board.sent
      .filter(({ frame }) => frame > player.settledFrame && frame <= state.settledFrame)
      .map(({ frame }) => ({ seat, frame })),
  );
  for (const { seat, frame } of due.sort((one, other) => one.frame - other.frame)) {
    const sender = at(players, seat);
    const rows = rowsLeft(sender, frame);
    sender.settledFrame = frame;
    if (rows > 0) sendGarbage(state, seat, rows, Math.max(frame, settledFrame));
  }
}

/** Of an attack, once its board has taken the garbage that is on its way there. */
function rowsLeft({ board, inbox }: Player, frame: number): number {
  const sent = inbox.reduce((left, { effect }) => cross(left, effect).sent, board.sent);
  return sent.find((attack) => attack.frame === frame)?.rows ?? 0;
}

/** Garbage goes to each opponent in turn who was living in that frame, whoever is selected. */
function sendGarbage(state: State, seat: Seat, rows: number, frame: number): void {
  const { players } = state;
  const sender = at(players, seat);
  for (let step = 1; step <= players.length; step++) {
    const victim = (sender.lastVictim + step) % players.length;
    const to = at(players, victim);
    if (to.side === sender.side || (to.board.endFrame ?? Infinity) <= frame) continue;
    sender.lastVictim = victim;
    const scaled = state.handicaps ? scaleGarbage(state, seat, victim, rows) : rows;
    // An attack of the same frame cancels it too, unless that one has been sent on already.
    const crossedFrom = Math.max(frame, to.settledFrame + 1);
    const readyFrame = frame + tuning.garbageDelayFrames;
    if (scaled > 0) issue(state, to, { rows: scaled, readyFrame, crossedFrom });
    tidyInbox(state, to);
    return;
  }
}

/** Garbage shrinks on its way to a smaller handicap, and grows on its way to a larger one. Fractions are kept. */
function scaleGarbage(state: State, sender: Seat, victim: Seat, rows: number): number {
  const player = at(state.players, victim);
  const sent = scale(100 * rows, weightPercent(state, sender), weightPercent(state, victim));
  const hundredths = (player.owedHundredths ?? 0) + sent;
  player.owedHundredths = hundredths % 100;
  return Math.floor(hundredths / 100);
}

function awaitsTrade({ inbox, board }: Player): boolean {
  return inbox.some(({ effect: { id, item } }) => id > board.taken && item !== null && isTrade(item));
}

/** Returns false if the user keeps the item. */
export function sendItem(state: State, seat: Seat, item: number, target: Seat): boolean {
  const [user, victim] = [at(state.players, seat), at(state.players, target)];
  if (!isPlaying(victim.board)) return false;
  if (!isTrade(item)) {
    issue(state, victim, { item }, seat);
    return true;
  }
  if (user === victim || awaitsTrade(user) || awaitsTrade(victim)) return false;
  // In the order of seats, so that not even the random columns depend on who fired.
  const sides = state.players.filter((player) => player === user || player === victim);
  for (const side of sides) issue(state, side, { item, otherField: (side === user ? victim : user).board.field });
  return true;
}

/** Forgets the effects that a board has taken. If it has ended, items that never reached it go back to their users. */
export function tidyInbox(state: State, player: Player): void {
  if (player.inbox.length === 0) return;
  player.inbox = player.inbox.filter(({ effect }) => effect.id > player.board.taken);
  if (isPlaying(player.board)) return;
  for (const { effect, refundTo } of player.inbox.splice(0).reverse()) {
    if (refundTo === null || effect.item === null) continue;
    const { board } = at(state.players, refundTo);
    board.items = [effect.item, ...board.items].slice(0, tuning.barItems);
    board.tally.itemsUsed--;
  }
}
