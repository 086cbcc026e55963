import type { Seat, Setup } from '../../engine/game';
import { type Handicaps, handicapsOf } from '../../engine/handicap';
import { at } from '../../engine/lists';
import { below, createRng, type Rng, type Seed } from '../../engine/rng';
import { createBoard } from './board';
import { type Chart, createChart } from './chart';
import { type Course, courseOf } from './course';
import { createDealer, type Dealer, deal, dealHoles, refill } from './dealer';
import { topUpRows } from './garbage';
import { itemsInPlay } from './items';
import type { Handling, Loadout, Options } from './options';
import type { Act, BlocksEvent, Board, Effect, Intent, PublicView, SeatView, Tally } from './schemas';
import { sidesOf, teamsOf } from './teams';

/** An effect on its way to a board. Only `effect` leaves the server. */
export interface Delivery {
  effect: Effect;
  issuedTick: number;
  /** Who gets the item back if the board is lost before it arrives. */
  refundTo: Seat | null;
}

/** The part of a player that starts afresh each round. */
interface RoundPlayer {
  board: Board;
  dealer: Dealer;
  inbox: Delivery[];
  /** Who got this player's last garbage. */
  lastVictim: Seat;
  /** The server ran the board's last frame, because its player had not. */
  forced: boolean;
  /** The frame of the last of its attacks that has been sent on. */
  settledFrame: number;
  /** The frames that are left of a placement. Null for a board that its player runs with batches. */
  script: Act[][] | null;
}

export interface Player extends RoundPlayer {
  handling: Handling;
  /** See `sidesOf`. */
  side: number;
  hasPlaced: boolean;
  /** How often the server has changed the board without its player. A batch made before the last time is void. */
  corrections: number;
  wins: number;
  /** In the rounds that are over. */
  playedFrames: number;
  /** With handicaps: the hundredths of a row that have been sent to this player, and make no whole row yet. */
  owedHundredths?: number;
}

export interface State extends Handicaps {
  mode: string;
  course: Course;
  items: number[];
  hasTeams: boolean;
  winsNeeded: number;
  rng: Rng;
  tick: number;
  round: number;
  /** When the round was decided. */
  roundOverTick: number | null;
  /** Every attack up to this frame has been sent on, but for those that came too late. */
  settledFrame: number;
  players: Player[];
  chart: Chart;
}

export interface Prediction {
  board: Board;
  /** The selected seat. It is sent only with an item. */
  target: Seat;
}

export interface Blocks {
  options: Options;
  loadout: Loadout;
  content: null;
  state: State;
  intent: Intent;
  publicView: PublicView;
  seatView: SeatView;
  event: BlocksEvent;
  predicted: Prediction;
}

export function createState(setup: Setup<Blocks>, seed: Seed): State {
  const rng = createRng(seed);
  const [course, items, sides] = [courseOf(setup), itemsInPlay(setup.options), sidesOf(setup)];
  const pieces = piecesRng(rng);
  const players = setup.loadouts.map((handling, seat) => ({
    ...startRound(seat, createDealer(pieces, items), 0),
    handling: { ...handling },
    side: at(sides, seat),
    hasPlaced: false,
    corrections: 0,
    wins: 0,
    playedFrames: 0,
  }));
  for (const { board } of course.digs ? players : []) {
    board.holes = dealHoles(rng, course.goalLines ?? 0);
    topUpRows(board, board.holes.length);
  }
  return {
    mode: setup.mode,
    course,
    ...handicapsOf(setup),
    items,
    hasTeams: teamsOf(setup) !== null,
    winsNeeded: setup.options.wins ?? 1,
    rng,
    tick: 0,
    round: 1,
    roundOverTick: null,
    settledFrame: 0,
    players,
    chart: createChart(
      players.map(({ board }) => board),
      course,
    ),
  };
}

/** The pieces that are already known stay, and so does the rest of their bag. The new players bring their own handling. */
export function takeOver(state: State, seed: Seed, wishes: readonly Loadout[]): Loadout[] {
  state.rng = createRng(seed);
  const pieces = piecesRng(state.rng);
  return state.players.map((player, seat) => {
    const { team } = player.handling as Loadout;
    const loadout = { ...at(wishes, seat), ...(team !== undefined && { team }) };
    player.dealer.rng = [...pieces];
    player.handling = { ...loadout };
    return loadout;
  });
}

/** A generator for one round's pieces, which garbage holes do not disturb. */
export function piecesRng(rng: Rng): Rng {
  return createRng(rng.map(() => below(rng, 2 ** 32)).join());
}

export function startRound(seat: Seat, dealer: Dealer, startFrame: number, tally?: Tally): RoundPlayer {
  const board = createBoard(deal(dealer), startFrame, tally);
  refill(board.queue, dealer);
  return { board, dealer, inbox: [], lastVictim: seat, forced: false, settledFrame: startFrame, script: null };
}
