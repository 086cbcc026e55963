import { describe, expect, it } from 'vitest';
import { type SetupWish, setupFor } from '../../engine/options';
import { type Network, type SimulatedPlayer, Simulation } from '../../netcode/simulator';
import { isPlaying } from './board';
import { blocks } from './game';
import { items } from './items';
import { pointsOf } from './pieces';
import type { Blocks } from './state';
import { fieldOf } from './testing/bench';
import { playByHand } from './testing/hands';

const calm: Network = { roundTripMs: 100, jitterMs: 0 };
/** With the jitter of both directions, a round trip takes up to 300 ms. */
const rough: Network = { roundTripMs: 260, jitterMs: 20, stalls: { ms: 1000, gapMs: 3000 } };
const countdownMs = 3200;

function simulate(network: Network, wish: SetupWish, seed = 'net', bots = []): Simulation<Blocks> {
  return new Simulation({ game: blocks, setup: setupFor(blocks, { mode: 'versus', ...wish }), seed, network, bots });
}

/** A match that has just begun, with a way to work seat 0's keys and see its screen. */
function begin(wish: SetupWish = { seats: 4 }, network = calm) {
  const simulation = simulate(network, wish);
  const [player] = simulation.players;
  const { state } = simulation.host.match;
  simulation.run(countdownMs);
  const tap = (...actions: string[]): void => {
    for (const action of actions) {
      player.input.press(action, action, simulation.nowMs);
      player.input.release(action, simulation.nowMs);
    }
  };
  return { simulation, player, state, tap, screen: () => player.client.scene(simulation.nowMs).predicted };
}

/** Notes every lock as the server made it and as its player first saw it. */
function watchLocks(simulation: Simulation<Blocks>) {
  const [made, seen] = [new Map<string, string>(), new Map<string, string>()];
  const struck = new Set<number>();
  const counts = { risen: 0, shortestWarningMs: Infinity };
  const note = (locks, { type, seat, frame, shape, pose }) =>
    type === 'locked' && locks.set(`${seat} ${frame}`, `${shape} ${pointsOf(shape, pose)}`);
  simulation.join(null).onSnapshot = ({ events }) => {
    for (const event of events) {
      note(made, event);
      if (event.type === 'struck') struck.add(event.item);
    }
  };
  for (const player of simulation.players.filter(({ seat }) => seat !== null)) {
    const { onFrame } = player;
    const warnedAtMs = new Map<number, number>();
    player.onFrame = (scene, nowMs) => {
      const board = scene.predicted?.board;
      // A lock that only the server made would come after its board had gone on.
      const own = scene.events.filter(({ seat, frame }) => seat === player.seat && frame > scene.own.board.frame);
      for (const event of own) note(seen, event);
      for (const { frame } of own.filter(({ type }) => type === 'risen')) {
        const newest = Math.max(...[...warnedAtMs.keys()].filter((readyFrame) => readyFrame <= frame));
        counts.shortestWarningMs = Math.min(counts.shortestWarningMs, nowMs - warnedAtMs.get(newest));
        counts.risen++;
      }
      for (const { readyFrame } of board?.waiting ?? [])
        if (!warnedAtMs.has(readyFrame)) warnedAtMs.set(readyFrame, nowMs);
      onFrame(scene, nowMs);
    };
  }
  return { made, seen, struck, counts };
}

describe('on a bad connection', () => {
  it('every piece locks where its player saw it lock, with no forced frame and no correction', () => {
    const wanted = Number(process.env.COINOP_BLOCKS_LOCKS ?? 600);
    const total = { locks: 0, stalls: 0, risen: 0, matches: 0, struck: new Set<number>() };
    while (total.locks < wanted || total.struck.size < items.length) {
      const seed = `locks ${total.matches++}`;
      const loadouts = [{}, { repeatDelay: 6, repeatRate: 0, softDrop: 'instant' }, { repeatRate: 1 }, {}];
      const simulation = simulate(rough, { seats: 4, loadouts, options: { wins: 2, itemSet: 'both' } }, seed);
      const { players } = simulation.host.match.state;
      for (const [index, player] of simulation.players.entries()) {
        playByHand(player, seed);
        player.framesPerSecond = [60, 144, 30, 60][index];
      }
      const { made, seen, struck, counts } = watchLocks(simulation);
      simulation.run(Math.min(400_000, wanted * 200));

      expect([...made].filter(([lock, cells]) => seen.get(lock) !== cells)).toEqual([]);
      expect(players.map(({ corrections }) => corrections)).toEqual([0, 0, 0, 0]);
      const refusals = simulation.players.flatMap((player) => player.refusals);
      expect(refusals.filter(({ code }) => code !== 'board-ended')).toEqual([]);
      expect(counts.shortestWarningMs).toBeGreaterThanOrEqual(500);
      total.locks += made.size;
      total.risen += counts.risen;
      total.stalls += simulation.players.slice(0, 4).reduce((sum, { stalls }) => sum + stalls.count, 0);
      for (const item of struck) total.struck.add(item);
    }
    expect(Math.min(total.stalls, total.risen)).toBeGreaterThan(wanted / 60);
    if (process.env.COINOP_BLOCKS_LOCKS) console.log(total);
  }, 600_000);

  it.each([
    ['long stalls', { stalls: { ms: 5000, gapMs: 3000 } }],
    ['lost connections', { disconnects: { ms: 3000, gapMs: 2000 } }],
  ])('boards converge after %s', (_, faults) => {
    const simulation = simulate({ roundTripMs: 280, jitterMs: 10, ...faults }, { seats: 3 });
    const { players } = simulation.host.match.state;
    for (const player of simulation.players) playByHand(player, 'converge');
    const { made, seen } = watchLocks(simulation);
    simulation.run(20_000);
    Object.assign(simulation.network, { stalls: undefined, disconnects: undefined });
    simulation.run(7000);
    const [corrections, healedFrame] = [players.map((player) => player.corrections), simulation.host.match.tick];
    simulation.run(5000);
    const since = [...made].filter(([lock]) => Number(lock.split(' ')[1]) > healedFrame);
    expect(Math.min(...corrections)).toBeGreaterThan(0);
    expect(players.map((player) => player.corrections)).toEqual(corrections);
    expect(since.length).toBeGreaterThan(10);
    expect(since.filter(([lock, cells]) => seen.get(lock) !== cells)).toEqual([]);
  });

  it('a player whose clock is far behind the snapshots, after the route got faster, still plays and is not corrected', () => {
    const { simulation, tap, state } = begin({ seats: 2 }, { roundTripMs: 1400, jitterMs: 0 });
    simulation.run(2000);
    simulation.network.roundTripMs = 20;
    simulation.run(1000);
    tap('drop');
    simulation.run(200);
    expect(state.players[0].board.tally.pieces).toBe(1);
    simulation.run(3000);
    expect(state.players[0].corrections).toBe(0);
  });

  it('a player who runs through all 14 known pieces waits for more, and is not corrected', () => {
    const { simulation, tap, screen, state } = begin({ mode: 'marathon' }, { roundTripMs: 700, jitterMs: 0 });
    simulation.run(600);
    for (let piece = 0; piece < 18; piece++) {
      tap(...Array(4).fill(['left', 'right', 'none'][piece % 3]), 'drop');
      simulation.run(34);
    }
    const { pieces } = screen().board.tally;
    simulation.run(3000);
    expect([pieces, state.players[0].board.tally.pieces, state.players[0].corrections]).toEqual([13, 13, 0]);
  });
});

describe('a player', () => {
  it('sees a press in the very next picture', () => {
    const { tap, screen } = begin();
    tap('left');
    expect(screen().board.falling.x).toBe(3);
  });

  it('can hold a key through the countdown', () => {
    const simulation = simulate(calm, { seats: 2 });
    simulation.players[0].input.press('key', 'left', 0);
    simulation.run(3000 + 250);
    expect(simulation.host.match.state.players[0].board).toMatchObject({ held: ['left'], falling: { x: 3 } });
  });

  it('gets the same game from the same keys at 30, 60 and 144 Hz', () => {
    const fields = [30, 60, 144].map((framesPerSecond) => {
      const { simulation, player, state } = begin({ mode: 'marathon' });
      player.framesPerSecond = framesPerSecond;
      for (const [step, action] of 'left drop cw right drop soft drop half left drop'.split(' ').entries()) {
        player.input.press('key', action, simulation.nowMs);
        simulation.run(191 + 7 * step);
      }
      simulation.run(500);
      return state.players[0].board.field;
    });
    expect(fields[0].filter(Boolean)).toHaveLength(16);
    expect(fields).toEqual([fields[0], fields[0], fields[0]]);
  });

  it('comes back from a hidden tab with keys released, no old sounds and no flood of batches', () => {
    const { simulation, player, state, tap } = begin();
    player.input.press('key', 'left', simulation.nowMs);
    simulation.run(100);
    player.client.letGo(simulation.nowMs);
    const scene = player.client.scene;
    player.client.scene = () => null;
    simulation.run(100);
    expect(state.players[0].board.held).toEqual([]);
    simulation.run(30_000);
    player.client.scene = scene;
    const heard = [];
    player.onFrame = ({ events }) => heard.push(...events);
    const batches = noteBatches(simulation, player);
    simulation.run(300);
    tap('hold');
    simulation.run(700);
    expect(heard.map(({ type }) => type)).toEqual(['held']);
    expect(batches.length).toBeLessThanOrEqual(20);
    expect(state.players[0]).toMatchObject({ corrections: 1, forced: false, board: { holdUsed: true } });
  });

  it('takes a seat back from a stand-in', () => {
    const { simulation, player, state, tap } = begin();
    const scene = player.client.scene;
    player.client.scene = () => null;
    simulation.run(3000);
    simulation.host.setControl(0, 'stand-in');
    simulation.run(6000);
    const { pieces } = state.players[0].board.tally;
    simulation.host.setControl(0, 'player');
    player.client.reconnected();
    player.client.scene = scene;
    simulation.run(300);
    tap('drop');
    simulation.run(300);
    expect([pieces > 1, state.players[0].board.tally.pieces]).toEqual([true, pieces + 1]);
  });

  it('sends at most 20 batches a second, and gets under 3 kB a second with nine fast boards', () => {
    const simulation = simulate(calm, { seats: 9 }, 'bytes', [null, ...Array(8).fill('hard')]);
    const [player] = simulation.players;
    playByHand(player, 'bytes');
    simulation.run(countdownMs);
    const [batches, before] = [noteBatches(simulation, player), player.bytesReceived];
    simulation.run(30_000);
    expect(simulation.host.match.state.players.every(({ board }) => isPlaying(board))).toBe(true);
    expect(batches.length / 30).toBeLessThanOrEqual(20);
    expect((player.bytesReceived - before) / 30).toBeLessThan(3000);
    if (process.env.COINOP_BLOCKS_LOCKS) console.log({ bytesPerSecond: (player.bytesReceived - before) / 30 });
  });
});

function noteBatches({ host }: Simulation<Blocks>, { seat }: SimulatedPlayer<Blocks>): unknown[] {
  const batches = [];
  host.match.onEntry = (entry) => entry.seat === seat && batches.push(entry);
  return batches;
}

describe('the target', () => {
  it('starts at 2, follows the number keys, and 1 is oneself', () => {
    const simulation = simulate(calm, { seats: 4 });
    const { input, client } = simulation.players[2];
    simulation.run(countdownMs);
    const after = (action: string): number => {
      input.press('key', action, simulation.nowMs);
      simulation.run(50);
      return client.scene(simulation.nowMs).predicted.target;
    };
    expect(['none', 'target4', 'target3', 'target9', 'target1', 'nextTarget'].map(after)).toEqual([0, 3, 1, 1, 2, 0]);
  });

  it('stays through a reconnection', () => {
    const { simulation, player, tap, screen } = begin();
    tap('target4');
    simulation.run(200);
    player.client.reconnected();
    simulation.run(300);
    expect(screen().target).toBe(3);
  });

  it('gets the item, and moves on when that player is out', () => {
    const { simulation, state, tap, screen } = begin();
    state.players[0].board.items = [0, 0];
    simulation.run(200);
    tap('target3', 'fire');
    simulation.run(500);
    expect(state.players.map(({ board }) => board.field.length / 10)).toEqual([0, 0, 1, 0]);
    state.players[2].board.endFrame = 1;
    simulation.run(200);
    tap('target3');
    expect(screen().target).toBe(3);
  });

  it('changes nothing that anyone is sent, and nothing sent holds the seed', () => {
    const traffic = (action: string) => {
      const { simulation, player, state, tap } = begin({ seats: 3 });
      state.players[0].board.field = fieldOf('#########.');
      const sent = noteBatches(simulation, player);
      for (const viewer of [...simulation.players, simulation.join(null)])
        viewer.onSnapshot = (snapshot) => sent.push(snapshot);
      for (const key of [action, 'drop', action]) {
        tap(key);
        simulation.run(300);
      }
      const text = JSON.stringify(sent);
      for (const word of [...state.rng, ...state.players[0].dealer.rng]) expect(text).not.toContain(String(word));
      expect(text).not.toContain(simulation.host.match.seed);
      return text;
    };
    expect(traffic('target3')).toContain('locked');
    expect(traffic('target3')).toBe(traffic('target1'));
  });
});
