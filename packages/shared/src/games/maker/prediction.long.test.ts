import { expect, it } from 'vitest';
import { setupFor } from '../../engine/options';
import { between, createRng, pick } from '../../engine/rng';
import { Simulation } from '../../netcode/simulator';
import { gameFrom } from './file';
import { maker } from './game';
import { agreementOn, contacts, framesToAnswer, motions } from './testing/latency';
import { gameWith } from './testing/play';

it('predicts sliding along walls and shots exactly at 200 ms, and plays each shot once', () => {
  const walls = { basebg: 'maze', basebgtype: 1, basebgmazeysize: 5, playerbumpbgtype: 1, playerbulletdiebgtype: 1 };
  const content = gameWith({
    ...walls,
    playerxspeed: 3,
    playerymove: 'accel',
    playershoot: '4dir',
    playermaxbullets: 3,
  });
  const network = { roundTripMs: 200, jitterMs: 10 };
  const simulation = new Simulation({ game: maker, setup: setupFor(maker, { content }), seed: 'net', network });
  const [player] = simulation.players;
  const { match } = simulation.host;
  const rng = createRng('keys');
  const summary = ({ x, y, bullets }) => [x, y, ...bullets.flatMap((bullet) => [bullet.x, bullet.y])].join();
  const [predicted, actual] = [new Map<number, string>(), new Map<number, string>()];
  let [nextKeyMs, heard] = [3000, 0];
  player.onFrame = ({ events }, nowMs) => {
    heard += events.length;
    const { predictor } = player.client;
    if (predictor) predicted.set(predictor.tick, summary(predictor.own.players[0]));
    if (nowMs < nextKeyMs) return;
    nextKeyMs = nowMs < 12_000 ? nowMs + between(rng, 60, 300) : Infinity;
    if (nextKeyMs === Infinity) player.input.releaseAll(nowMs);
    else player.input.press(pick(rng, ['a', 'b']), pick(rng, ['left', 'right', 'up', 'down', 'fire', 'aim-up']), nowMs);
  };
  simulation.onTick = () => actual.set(match.tick, summary(match.state.world.players[0]));
  simulation.run(13_000);

  const ticks = [...actual.keys()].filter((tick) => predicted.has(tick));
  expect(ticks.filter((tick) => predicted.get(tick) !== actual.get(tick))).toEqual([]);
  expect(new Set(ticks.map((tick) => actual.get(tick))).size).toBeGreaterThan(200);
  expect(heard).toBe(match.state.world.players[0].shots);
  expect(heard).toBeGreaterThan(10);
});

it.each(motions)('answers within a frame at 150 ms: %s', (_motion, game, action) => {
  expect(framesToAnswer(game, action)).toBe(1);
});

it.each(Object.keys(contacts))('has the server agree at 150 ms with the %s that a player sees', (name) => {
  const { seen, agreed } = agreementOn(contacts[name], 30, 'net');
  expect(seen).toBeGreaterThan(3);
  expect(agreed).toBe(seen);
});

it('sends a crowd that changes all the time in fewer snapshots, within 60 kB/s, and still predicts the player', () => {
  const agent = { spawn: { count: 1000 }, motion: { x: { speed: 64 }, y: { speed: 64 } }, objects: { die: 1 } };
  const content = gameFrom({
    agents: [1, 2].map((leaves) => ({ ...agent, leaves })),
    player: { objects: { die: 0 } },
    level: { removed: { enabled: false } },
  });
  const network = { roundTripMs: 150, jitterMs: 10 };
  const simulation = new Simulation({ game: maker, setup: setupFor(maker, { content }), seed: 'net', network });
  const [player] = simulation.players;
  const frames: { tick: number; bytes: number }[] = [];
  player.onSnapshot = ({ tick }, { length }) => tick > 10 && frames.push({ tick, bytes: length });
  const places: number[] = [];
  player.onFrame = ({ predicted }, nowMs) => {
    if (nowMs > 4000 && places.push(predicted.x) === 1) player.input.press('key', 'left', nowMs);
  };
  simulation.run(5500);
  const seconds = (frames.at(-1).tick - frames[0].tick) / 35;
  expect(frames.slice(1).reduce((sum, { bytes }) => sum + bytes, 0) / seconds).toBeLessThan(60_000);
  expect(frames.length / seconds).toBeGreaterThan(4);
  // Four pixels a tick is 2.33 a frame.
  expect(places.slice(2).map((x, frame) => Math.abs(places[frame + 1] - x - 2.33) < 0.5)).not.toContain(false);
});
