import { describe, expect, it } from 'vitest';
import { setupFor } from '../engine/options';
import { between, createRng, pick } from '../engine/rng';
import { runner } from '../testing/runner';
import { Simulation } from './simulator';

function simulate(network, seed = 'net') {
  const simulation = new Simulation({ game: runner, setup: setupFor(runner, { seats: 2 }), seed, network });
  const own = () => simulation.host.match.state.runners[0];
  return { simulation, player: simulation.players[0], own };
}

/** Changes direction about eight times a second. */
function fidget(player, seed, onFrame = () => {}) {
  const rng = createRng(seed, 'keys');
  let [nextMs, action] = [0, 'none'];
  player.onFrame = (scene, nowMs) => {
    onFrame(scene, nowMs);
    if (nowMs < nextMs) return;
    nextMs = nowMs + between(rng, 60, 175);
    action = pick(
      rng,
      ['left', 'right', 'none'].filter((other) => other !== action),
    );
    player.input.press('key', action, nowMs);
  };
}

describe('world timing', () => {
  it.each(['a', 'b', 'c'])('leads just enough for intents to be on time at 200 ms with jitter (seed %s)', (seed) => {
    const { simulation, player, own } = simulate({ roundTripMs: 200, jitterMs: 50 }, seed);
    const predicted = new Map();
    const leads = [];
    let [checked, matched] = [0, 0];
    fidget(player, seed, (scene) => {
      if (scene.phase !== 'playing') return;
      const { tick, own } = player.client.predictor;
      if (!predicted.has(tick)) predicted.set(tick, own.x);
      leads.push(tick - simulation.host.match.tick);
    });
    simulation.onTick = () => {
      const guess = predicted.get(simulation.host.match.tick);
      if (guess !== undefined) [checked, matched] = [checked + 1, matched + Number(guess === own().x)];
    };
    simulation.run(63_000);
    expect(own().starts).toBeGreaterThan(100);
    expect(checked).toBeGreaterThan(3000);
    expect(matched / checked).toBeGreaterThanOrEqual(0.99);
    expect(leads.reduce((a, b) => a + b) / leads.length).toBeLessThanOrEqual((100 + 50) * 0.06 + 2);
  });

  it('applies intents once and in order through 1 s stalls, and plays each event once', () => {
    const { simulation, player, own } = simulate({ roundTripMs: 200, jitterMs: 50, stalls: { ms: 1000, gapMs: 2000 } });
    const [sent, applied, heard] = [[], [], []];
    const { host } = simulation;
    const receive = host.receive.bind(host);
    host.receive = (seat, message, nowMs) => {
      if (seat === 0 && message.type === 'intent') sent.push(message.intent.move);
      return receive(seat, message, nowMs);
    };
    host.match.onEntry = (entry) => entry.seat === 0 && applied.push(entry.intent.move);
    const listen = (scene) => heard.push(...scene.events.map(({ start }) => start));
    fidget(player, 'stalls', listen);
    simulation.run(40_000);
    simulation.network.stalls = undefined;
    player.onFrame = listen;
    player.input.releaseAll(simulation.nowMs);
    simulation.run(3000);
    expect(player.stalls.count).toBeGreaterThan(5);
    expect(player.refusals).toEqual([]);
    expect(sent.length).toBeGreaterThan(200);
    expect(applied).toEqual(sent);
    expect(heard).toEqual(Array.from({ length: own().starts }, (_, index) => index + 1));
    expect(player.client.scene(simulation.nowMs).predicted.x).toBeCloseTo(own().x);
  });

  it('sends a held key again after a disconnect, and converges', () => {
    const { simulation, player, own } = simulate({
      roundTripMs: 200,
      jitterMs: 50,
      disconnects: { ms: 1000, gapMs: 3000 },
    });
    player.input.press('key', 'right', 0);
    simulation.run(20_000);
    simulation.network.disconnects = undefined;
    simulation.run(2000);
    expect(player.disconnects.count).toBeGreaterThan(2);
    expect(own().held).toBe(1);
    player.input.releaseAll(simulation.nowMs);
    simulation.run(1500);
    expect(player.client.scene(simulation.nowMs).predicted.x).toBeCloseTo(own().x);
  });

  it('moves on the first tick for a key that was held through the countdown', () => {
    const { simulation, player, own } = simulate({ roundTripMs: 200, jitterMs: 50 });
    player.input.press('key', 'right', 0);
    simulation.run(4000);
    expect(simulation.host.match.tick).toBeGreaterThan(50);
    expect(own().x).toBe(simulation.host.match.tick);
  });

  it('gives the same state for the same timed keys at 30, 60 and 144 frames a second', () => {
    const places = [30, 60, 144].map((framesPerSecond) => {
      const { simulation, player, own } = simulate({ roundTripMs: 40, jitterMs: 0 });
      player.framesPerSecond = framesPerSecond;
      simulation.run(6000);
      for (const [action, heldMs] of [
        ['right', 500],
        ['left', 200],
        ['right', 1000],
      ]) {
        player.input.press('key', action, simulation.nowMs);
        simulation.run(heldMs);
      }
      player.input.releaseAll(simulation.nowMs);
      simulation.run(500);
      return own().x;
    });
    expect(places).toEqual([78, 78, 78]);
  });

  it('counts a tap that is shorter than a frame', () => {
    const { simulation, player, own } = simulate({ roundTripMs: 40, jitterMs: 0 });
    simulation.run(4000);
    player.input.press('key', 'right', simulation.nowMs);
    player.input.release('key', simulation.nowMs);
    simulation.run(500);
    expect(own().x).toBe(1);
  });

  it('tells the server at once when keys are let go, even if no frame follows', () => {
    const { simulation, player, own } = simulate({ roundTripMs: 40, jitterMs: 0 });
    player.input.press('key', 'right', 0);
    simulation.run(4000);
    player.framesPerSecond = 0.001;
    simulation.run(20);
    player.client.letGo(simulation.nowMs);
    simulation.run(100);
    expect(own()).toMatchObject({ held: 0, starts: 1 });
  });

  it('shows the live tick and no old events to a tab that was hidden', () => {
    const { simulation } = simulate({ roundTripMs: 40, jitterMs: 0 });
    const [hidden, other] = simulation.players;
    fidget(other, 'other');
    simulation.run(4000);
    hidden.framesPerSecond = 0.001;
    simulation.run(20_000);
    other.onFrame = () => {};
    simulation.run(700);
    const scene = hidden.client.scene(simulation.nowMs);
    expect(simulation.host.match.state.runners[1].starts).toBeGreaterThan(20);
    expect(simulation.host.match.tick - scene.tick).toBeLessThan(6);
    expect(scene.aheadTicks).toBeLessThan(10);
    expect(scene.events).toEqual([]);
  });

  it('stays on time across a pause', () => {
    const { simulation, player, own } = simulate({ roundTripMs: 200, jitterMs: 20 });
    player.input.press('key', 'right', 0);
    simulation.run(5000);
    simulation.host.pause();
    simulation.run(2345);
    simulation.host.resume(simulation.nowMs, 3000);
    simulation.run(4000);
    const { tick } = player.client.predictor;
    player.input.releaseAll(simulation.nowMs);
    simulation.run(1000);
    expect(tick).toBeGreaterThan(170);
    expect(Math.abs(own().x - tick)).toBeLessThanOrEqual(2);
  });

  it('still sends keys at once when the match has got ahead of the clock', () => {
    const { simulation, player, own } = simulate({ roundTripMs: 40, jitterMs: 0 });
    simulation.run(6000);
    const advance = simulation.host.advance.bind(simulation.host);
    simulation.host.advance = (nowMs) => advance(nowMs + 240) - 240;
    simulation.run(200);
    player.input.press('key', 'right', simulation.nowMs);
    simulation.run(150);
    expect(own().held).toBe(1);
  });

  it('moves others smoothly for a spectator who joins late', () => {
    const { simulation, player } = simulate({ roundTripMs: 200, jitterMs: 50 });
    player.input.press('key', 'right', 0);
    simulation.run(5000);
    const spectator = simulation.join(null);
    simulation.run(5000);
    const places = [];
    spectator.onFrame = ({ from, to, blend }) => places.push(from.places[0] + (to.places[0] - from.places[0]) * blend);
    simulation.run(5000);
    const steps = places.slice(1).map((place, index) => place - places[index]);
    expect(Math.min(...steps)).toBeGreaterThan(0.7);
    expect(Math.max(...steps)).toBeLessThan(1.3);
  });
});
