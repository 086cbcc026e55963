import { describe, expect, it } from 'vitest';
import { setupFor } from '../../engine/options';
import { createRng } from '../../engine/rng';
import { Simulation } from '../../netcode/simulator';
import { blocks } from './game';
import { entering } from './locking';
import { Pilot, skills } from './pilot';
import { doubleWell, fieldOf, pieceOf } from './testing/bench';

const roundTrips = [0, 100, 200, 300];

/** Plays a match in which `keyFor` gives each seat's press for the frame after the one that it is looking at. */
function play(roundTripMs, seats, frames, keyFor, prepare = (_state) => {}) {
  const setup = setupFor(blocks, { mode: 'versus', seats, options: { items: false } });
  const simulation = new Simulation({ game: blocks, setup, seed: 'crossing', network: { roundTripMs, jitterMs: 0 } });
  const { state } = simulation.host.match;
  prepare(state);
  const [made, seen] = [[], []];
  const note = (list, events) =>
    list.push(...events.filter(({ type, frame }) => ['locked', 'risen'].includes(type) && frame <= frames));
  for (const player of simulation.players) {
    let lastFrame = -1;
    // Often enough to see every frame of the board.
    player.framesPerSecond = 250;
    player.onFrame = ({ predicted, events, own }, nowMs) => {
      note(
        seen,
        events.filter(({ seat, frame }) => seat === player.seat && frame > own.board.frame),
      );
      const { board } = predicted;
      if (board.frame <= lastFrame || board.frame === 0 || board.frame >= frames) return;
      lastFrame = board.frame;
      const key = keyFor(player.seat, board);
      if (!key) return;
      player.input.press('key', key, nowMs);
      player.input.release('key', nowMs);
    };
  }
  simulation.join(null).onSnapshot = ({ events }) => note(made, events);
  simulation.run(3000 + (frames * 1000) / 60 + 1000);
  const inOrder = (events) => events.map((event) => JSON.stringify(Object.entries(event).sort())).sort();
  expect(inOrder(seen)).toEqual(inOrder(made));
  expect(state.players.map(({ corrections }) => corrections)).toEqual(Array(seats).fill(0));
  return {
    events: inOrder(made),
    boards: state.players.map(({ board: { field, waiting, tally } }) => ({ field, waiting, tally })),
  };
}

describe('attacks that cross', () => {
  it.each([0, 10, 25])('%i frames apart cancel at every round trip', (apart) => {
    for (const roundTripMs of roundTrips) {
      const dropsAt = (seat, { frame }) => (frame === 20 + seat * apart ? 'drop' : null);
      const { boards } = play(roundTripMs, 2, 90, dropsAt, ({ players }) => {
        const field = fieldOf(doubleWell);
        for (const { board } of players) Object.assign(board, { field, ...entering(field, pieceOf('O')) });
      });
      expect(boards, `at ${roundTripMs} ms`).toMatchObject(Array(2).fill({ tally: { attack: 1 }, waiting: [] }));
    }
  });

  it.each([2, 4])('give %i players the same boards at every round trip, and every lock as it was seen', (seats) => {
    const [first, ...others] = roundTrips.map((roundTripMs) => {
      const pilots = Array.from(
        { length: seats },
        (_, seat) => new Pilot({ ...skills.hard, pressFrames: 3 }, createRng(`${seat}`)),
      );
      return play(roundTripMs, seats, 2400, (seat, board) => pilots[seat].key(board, board.frame));
    });
    expect(first.events.filter((event) => event.includes('risen')).length).toBeGreaterThan(4);
    for (const other of others) expect(other).toEqual(first);
  });
});
