import { describe, expect, it } from 'vitest';
import { pixel } from '../../engine/fixed';
import { setupFor } from '../../engine/options';
import { between, createRng, pick } from '../../engine/rng';
import { Simulation } from '../../netcode/simulator';
import { invaders } from './game';
import { eventKey } from './prediction';
import { shipTypes, wares } from './tuning';

const badWifi = { roundTripMs: 200, jitterMs: 50 };
const upgrades = wares.filter((ware) => ware !== 'repair');
const countdownMs = 3000;

/** The ships cannot run out, so that a run lasts as long as the test wants. */
function simulate(wish, network, bought = []) {
  const create = (setup, seed) => {
    const state = invaders.create(setup, seed);
    state.status.lives &&= 99;
    for (const ship of state.ships) Object.assign(ship, { hull: 999, gear: { ...ship.gear, bought } });
    return state;
  };
  const seed = JSON.stringify([wish, bought]);
  return new Simulation({ game: { ...invaders, create }, setup: setupFor(invaders, wish), seed, network });
}

/** Changes the intent eight times a second on average, with fire held for long enough to charge now and then. */
function fidget(player, onFrame = () => {}) {
  const rng = createRng(`seat ${player.seat}`);
  let [nextMs, way, fire, triggerMs] = [countdownMs, 'none', false, 0];
  player.onFrame = (scene, nowMs) => {
    if (scene.phase === 'playing') onFrame(scene);
    if (nowMs < nextMs) return;
    nextMs += between(rng, 60, 190);
    if (nowMs >= triggerMs) {
      fire = !fire;
      triggerMs = nowMs + (fire ? pick(rng, [0, 0, 1500]) : 0);
      player.input.press('thumb', fire ? 'fire' : 'none', nowMs);
    } else {
      way = pick(
        rng,
        ['left', 'right', 'none'].filter((other) => other !== way),
      );
      player.input.press('finger', way, nowMs);
    }
  };
}

/** Compares the first forecast of each tick with what the server then made of it. */
function measure(simulation, seconds) {
  const [player] = simulation.players;
  const { match } = simulation.host;
  const shotsOf = ({ shots, tick }) => shots.filter(({ seat, since }) => seat === 0 && since === tick);
  const summary = (field, helm) =>
    JSON.stringify([helm.x, shotsOf(field).map(({ kind, x, power }) => [kind, x, power])]);
  const forecasts = new Map();
  const tally = { intents: 0, checked: 0, matched: 0, frames: 0, lead: 0, kinds: new Set() };
  simulation.run(countdownMs - 500);
  const { rules } = player.client.predictor;
  const { step } = rules;
  // `show` also steps, on a copy and with keys that may yet change: only what `advance` makes is a forecast.
  rules.step = (own, held, tick, ...rest) => {
    step(own, held, tick, ...rest);
    if (own === player.client.predictor.own && !forecasts.has(tick)) forecasts.set(tick, summary(own.field, own.helm));
  };
  match.onEntry = ({ seat }) => {
    tally.intents += Number(seat === 0);
  };
  simulation.onTick = () => {
    tally.checked++;
    tally.matched += Number(forecasts.get(match.tick) === summary(match.state, match.state.helms[0]));
    for (const { kind } of shotsOf(match.state)) tally.kinds.add(kind);
  };
  for (const other of simulation.players) fidget(other);
  fidget(player, () => {
    tally.frames++;
    tally.lead += player.client.predictor.tick - match.tick;
  });
  simulation.run(500 + seconds * 1000);
  return { ...tally, share: tally.matched / tally.checked, meanLead: tally.lead / tally.frames, state: match.state };
}

function expectTruePrediction(run, seconds) {
  expect(run.checked).toBeGreaterThan(59 * seconds);
  expect(run.intents).toBeGreaterThan(7.3 * seconds);
  expect(run.state.ships[0].kills).toBeGreaterThan(2);
  expect(run.share).toBeGreaterThanOrEqual(0.99);
  expect(run.meanLead).toBeLessThanOrEqual((100 + 50) * 0.06 + 2);
}

describe('at a round trip of 200 ms with 50 ms of jitter and eight changes a second', () => {
  it.each(['campaign', 'endless'])(
    "%s forecasts the ship's place and shots on 99 ticks in 100, with a short lead",
    (mode) => {
      expectTruePrediction(measure(simulate({ mode, seats: 2 }, badWifi), 20), 20);
    },
  );

  const outfits = [
    ...shipTypes.flatMap((ship) => [
      [ship, 'no upgrade', []],
      [ship, 'every upgrade', upgrades],
    ]),
    ...upgrades.map((upgrade, index) => [shipTypes[index % 3], upgrade, [upgrade]]),
  ];
  it.each(outfits)('so does the %s ship with %s', (ship, _name, bought) => {
    const run = measure(simulate({ mode: 'onslaught', loadouts: [{ ship }] }, badWifi, bought), 10);
    expectTruePrediction(run, 10);
    expect(run.kinds.size).toBe(2);
  });

  it('the forecast holds through the shop, a purchase and the next wave', () => {
    const simulation = simulate({ mode: 'onslaught' }, badWifi);
    const { state } = simulation.host.match;
    const { client } = simulation.players[0];
    state.ships[0].score = 400;
    state.pack.rows = [0, 0, 0, 0, 0];
    simulation.players[0].onSnapshot = ({ tick }) => {
      if (tick === 120) client.send({ buy: 'thrusters' });
      if (tick === 150) client.send({ ready: true });
    };
    expectTruePrediction(measure(simulation, 12), 12);
    expect(state).toMatchObject({ status: { wave: 2 }, ships: [{ gear: { bought: ['thrusters'] } }] });
  });

  it('the ship moves and fires in the frame after the key', () => {
    const simulation = simulate({ mode: 'campaign' }, badWifi);
    const [player] = simulation.players;
    simulation.run(5000);
    player.input.press('finger', 'right', simulation.nowMs);
    player.input.press('thumb', 'fire', simulation.nowMs);
    const frames = [];
    player.onFrame = ({ predicted }) => frames.push(predicted);
    simulation.run(17);
    expect(frames[0].x).toBeGreaterThan(112);
    expect(frames[0].own.field.shots).toHaveLength(1);
    expect(simulation.host.match.state).toMatchObject({ ships: [{ x: 112 }], shots: [] });
  });

  it('each kill is shown once, before the server has made it', () => {
    const simulation = simulate({ mode: 'campaign' }, badWifi);
    const { match } = simulation.host;
    const [player] = simulation.players;
    const [shown, made] = [[], []];
    player.onSnapshot = ({ events }) => made.push(...events.filter(({ type }) => type === 'kill').map(eventKey));
    player.onFrame = ({ events }) => {
      for (const event of events.filter(({ type }) => type === 'kill')) {
        expect(match.state.ships[0].kills).toBe(shown.length);
        shown.push(eventKey(event));
      }
    };
    player.input.press('thumb', 'fire', 0);
    simulation.run(12_000);
    player.input.releaseAll(simulation.nowMs);
    simulation.run(2000);
    expect(shown.length).toBeGreaterThanOrEqual(5);
    expect(shown).toEqual(made);
  });

  it.each([
    ['stalls', { mode: 'campaign' }, []],
    ['disconnects', { mode: 'campaign' }, []],
    ['stalls', { mode: 'onslaught', loadouts: [{ ship: 'rocket' }] }, upgrades],
    ['disconnects', { mode: 'onslaught', loadouts: [{ ship: 'quick' }] }, ['thrusters']],
  ])('the forecast converges after %s of a second in %j', (fault, wish, bought) => {
    const simulation = simulate(wish, { ...badWifi, [fault]: { ms: 1000, gapMs: 1500 } }, bought);
    const { state } = simulation.host.match;
    const [player] = simulation.players;
    let worstPixels = 0;
    fidget(player, ({ predicted }) => {
      if (predicted) worstPixels = Math.max(worstPixels, Math.abs(predicted.x - state.ships[0].x));
    });
    simulation.run(15_000);
    simulation.network[fault] = undefined;
    player.onFrame = () => {};
    player.input.releaseAll(simulation.nowMs);
    simulation.run(3500);
    const { x, own } = player.client.scene(simulation.nowMs).predicted;
    expect([player[fault].count >= 3, worstPixels > 10, state.ships[0].kills > 2]).toEqual([true, true, true]);
    expect(x).toBeCloseTo(state.helms[0].x / pixel);
    expect([own.helm, own.field.pack.rows]).toEqual([state.helms[0], state.pack.rows]);
  });

  it('a snapshot of a two-player Campaign takes at most 32 bytes on average', async ({ annotate }) => {
    const simulation = simulate({ mode: 'campaign', seats: 2 }, badWifi);
    const sizes = [];
    simulation.players[0].onSnapshot = ({ phase }, frame) => phase === 'playing' && sizes.push(frame.length);
    const run = measure(simulation, 30);
    expect(run.state.ships[1].kills).toBeGreaterThan(10);
    expect(sizes.length).toBeGreaterThan(590);
    const bytes = sizes.reduce((sum, size) => sum + size) / sizes.length;
    await annotate(
      `${bytes.toFixed(1)} bytes; ${run.matched} of ${run.checked} ticks; lead ${run.meanLead.toFixed(1)}`,
    );
    expect(bytes).toBeLessThanOrEqual(32);
  });
});
