import type { Seat, Setup } from '../../engine/game';
import { type Handicaps, handicapsOf } from '../../engine/handicap';
import { below, createRng, type Rng, type Seed } from '../../engine/rng';
import { createBoard } from './board';
import { createDealer, type Dealer, deal, refill } from './dealer';
import { type Course, courseOf, type Handling, type Options } from './options';
import type { BlocksEvent, Board, Effect, Intent, PublicView, SeatView, Tally } from './schemas';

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
}

export interface Player extends RoundPlayer {
  handling: Handling;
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
  withItems: boolean;
  winsNeeded: number;
  rng: Rng;
  tick: number;
  round: number;
  /** When the round was decided. */
  roundOverTick: number | null;
  players: Player[];
}

export interface Prediction {
  board: Board;
  /** The selected seat. It is sent only with an item. */
  target: Seat;
}

export interface Blocks {
  options: Options;
  loadout: Handling;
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
  const withItems = setup.options.items ?? false;
  const pieces = piecesRng(rng);
  return {
    mode: setup.mode,
    course: courseOf(setup),
    ...handicapsOf(setup),
    withItems,
    winsNeeded: setup.options.wins ?? 1,
    rng,
    tick: 0,
    round: 1,
    roundOverTick: null,
    players: setup.loadouts.map((handling, seat) => ({
      ...startRound(seat, createDealer(pieces, withItems), 0),
      handling: { ...handling },
      corrections: 0,
      wins: 0,
      playedFrames: 0,
    })),
  };
}

/** A generator for one round's pieces, which garbage holes do not disturb. */
export function piecesRng(rng: Rng): Rng {
  return createRng(rng.map(() => below(rng, 2 ** 32)).join());
}

export function startRound(seat: Seat, dealer: Dealer, startFrame: number, tally?: Tally): RoundPlayer {
  const board = createBoard(deal(dealer), startFrame, tally);
  refill(board.queue, dealer);
  return { board, dealer, inbox: [], lastVictim: seat, forced: false };
}
