import { type Emit, type Refusal, type Seat, ticksPerSnapshot } from '../../engine/game';
import { at } from '../../engine/lists';
import { sendItem, tidyInbox } from './attacks';
import { isPlaying, runFrame, takeEffects } from './board';
import type { BoardContext } from './board-context';
import { refill } from './dealer';
import { scriptFor } from './placing';
import type { Act, Batch, BlocksEvent, Intent } from './schemas';
import type { Blocks, Player, State } from './state';
import { tuning } from './tuning';

/** Who is told of each event. Those marked null are only ever heard from a seat's own predictor. */
export const audiences: Record<BlocksEvent['type'], 'all' | 'seat' | null> = {
  locked: 'all',
  cleared: 'all',
  struck: 'all',
  risen: 'all',
  lost: 'all',
  collected: 'all',
  overflowed: 'seat',
  kept: 'seat',
  fired: null,
  faulted: null,
  undone: null,
  shifted: null,
  turned: null,
  held: null,
  warned: null,
  selected: null,
};

function contextFor(state: State, seat: Seat, emit: Emit<Blocks>): BoardContext {
  const player = at(state.players, seat);
  return {
    seat,
    course: state.course,
    handling: player.handling,
    inbox: () => player.inbox.map(({ effect }) => effect),
    emit(event) {
      const audience = audiences[event.type];
      if (audience) emit(event, audience === 'all' ? audience : seat);
    },
    fire: (item, target) => sendItem(state, seat, item, target),
  };
}

function refusal(code: string, message: string): Refusal {
  return { code, message };
}

export function checkIntent(state: State, seat: Seat, intent: Intent): Refusal | null {
  const { board, handling, script } = at(state.players, seat);
  if (!isPlaying(board)) return refusal('board-ended', 'This board is out of the round.');
  if (script?.length) return refusal('still-placing', 'The last placement is still being played.');
  if ('frames' in intent) return checkBatch(state, seat, intent);
  const found = scriptFor(board, state.course, handling, intent.place);
  return 'code' in found ? found : checkTarget(state, intent.fire);
}

function checkTarget({ players }: State, target = 0): Refusal | null {
  return target < players.length ? null : refusal('no-such-seat', `There is no seat ${target}.`);
}

function checkBatch(state: State, seat: Seat, { corrections, from, frames }: Batch): Refusal | null {
  const { board, inbox, forced, corrections: current } = at(state.players, seat);
  if (corrections !== current) {
    return refusal('corrected', `The batch is for correction ${corrections}, and the board is at ${current}.`);
  }
  const next = board.frame + 1;
  if (from > next) return refusal('frames-skipped', `The batch starts at frame ${from}, and the next is ${next}.`);
  // While the server is running the board, no client can know which frame will be next when its batch arrives.
  if (from < next && !forced) return refusal('frames-repeated', `Frame ${from} has been played. The next is ${next}.`);
  if (from + frames.length - 1 > state.tick + tuning.leadFrames) {
    return refusal('frames-ahead', `The batch ends more than ${tuning.leadFrames} frames after tick ${state.tick}.`);
  }
  const lastEffect = inbox.at(-1)?.effect.id ?? board.taken;
  for (const acts of frames) {
    for (const act of acts) {
      if (typeof act === 'string') continue;
      if ('take' in act && act.take > lastEffect) return refusal('no-such-effect', `There is no effect ${act.take}.`);
      const noTarget = 'fire' in act && checkTarget(state, act.fire);
      if (noTarget) return noTarget;
    }
  }
  return null;
}

function run(state: State, player: Player, context: BoardContext, acts: readonly Act[]): void {
  runFrame(player.board, context, acts);
  refill(player.board.queue, player.dealer);
  tidyInbox(state, player);
}

export function playIntent(state: State, seat: Seat, intent: Intent, emit: Emit<Blocks>): void {
  const player = at(state.players, seat);
  if ('place' in intent) {
    const script = scriptFor(player.board, state.course, player.handling, intent.place);
    if ('code' in script) return;
    if (intent.fire !== undefined) at(script, 0).push({ fire: intent.fire });
    Object.assign(player, { script, hasPlaced: true });
    playScript(state, seat, emit);
    return;
  }
  const context = contextFor(state, seat, emit);
  player.script = null;
  for (const acts of intent.frames.slice(player.board.frame + 1 - intent.from)) {
    player.forced = false;
    run(state, player, context, acts);
  }
}

/** Call on each tick. From a placement until its next batch, a board keeps up with the match clock by itself. */
export function playScript(state: State, seat: Seat, emit: Emit<Blocks>): void {
  const player = at(state.players, seat);
  const { board, script } = player;
  if (!script) return;
  const context = { ...contextFor(state, seat, emit), course: { ...state.course, retriesFaults: false } };
  while (isPlaying(board) && board.frame < state.tick) {
    const acts = script.shift() ?? [];
    // An item would move the stack under a piece that is on its way.
    const mayTake = script.length === 0 || player.inbox.every(({ effect }) => effect.item === null);
    player.forced = true;
    run(state, player, context, mayTake ? [...acts, { take: Infinity }] : acts);
  }
}

/** Lets go of the board's keys, and voids whatever its player has not yet got through. */
export function correct(player: Player): void {
  player.board.held = [];
  player.script = null;
  player.corrections++;
}

const snapshotFrames = ticksPerSnapshot({ ticksPerSecond: tuning.framesPerSecond });

/** Call on each tick: runs a board that lags too far, and applies effects that have waited too long. */
export function forceOverdue(state: State, seat: Seat, emit: Emit<Blocks>): void {
  const player = at(state.players, seat);
  const { board } = player;
  const lagging = state.tick - board.frame > tuning.lagFrames;
  const dodging = state.tick - (player.inbox[0]?.issuedTick ?? state.tick) >= tuning.lagFrames;
  if (!isPlaying(board) || !(lagging || dodging)) return;
  const context = contextFor(state, seat, emit);
  // Further forced frames are just what the corrected client runs to catch up, so they need no new correction.
  if (dodging || !player.forced) {
    correct(player);
    // The whole inbox, or effects that came due one by one could void each batch that the client sends to recover.
    takeEffects(board, context, Infinity, Math.max(board.frame, state.tick + snapshotFrames));
    tidyInbox(state, player);
  }
  if (!lagging) return;
  player.forced = true;
  run(state, player, context, []);
}
