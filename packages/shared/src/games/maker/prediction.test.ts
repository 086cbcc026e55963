import { expect, it } from 'vitest';
import { times } from '../../engine/lists';
import { setupFor } from '../../engine/options';
import { between, createRng, pick } from '../../engine/rng';
import { Simulation } from '../../netcode/simulator';
import { createBot } from './bot/bot';
import { maker } from './game';
import { programOf } from './program';
import { featured } from './stock/stock';
import { gameWith } from './testing/play';
import { ownView, publicView } from './view';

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

/** A person at 150 ms, who presses what a bot would on seeing the predicted picture. */
function playAtADistance(content, seconds: number, onFrame: (scene, player, nowMs: number) => void) {
  const bots = times(content.together.least, (seat) => (seat === 0 ? null : 'easy'));
  const network = { roundTripMs: 150, jitterMs: 10 };
  const simulation = new Simulation({
    game: maker,
    setup: setupFor(maker, { content, seats: bots.length }),
    seed: 'net',
    network,
    bots,
  });
  const [player] = simulation.players;
  player.onFrame = (scene, nowMs) => scene.phase === 'playing' && scene.predicted && onFrame(scene, player, nowMs);
  return { simulation, run: () => simulation.run(3000 + 1000 * seconds) };
}

it.each([
  ['bricks', 'left'],
  ['digger', 'down'],
  ['leap', 'right'],
  ['leap', 'up'],
  ['rocks', 'up'],
  ['crates', 'right'],
])('answers within a frame in %s to %s, at 150 ms', (name, action) => {
  const places: string[] = [];
  playAtADistance(featured[name], 1.2, ({ predicted: { x, y } }, { input }, nowMs) => {
    if (nowMs < 4000) return;
    places.push(`${x} ${y}`);
    if (places.length === 2) input.press('key', action, nowMs);
  }).run();
  expect([places[1] === places[0], places[2] === places[1]]).toEqual([true, false]);
});

const hasStruck = (rule: number) => (_before, _after, events) =>
  events.some((event) => event.type === 'rule' && event.rule === rule && event.seat === 0);
const ruleWith = (name: string, type: string) =>
  featured[name].rules.findIndex((rule) => rule.do.some((action) => action.type === type));
const crateYard = {
  ...featured.crates,
  levels: [
    {
      text: null,
      map: times(15, (row) =>
        row === 7
          ? '#......1......#'
          : row % 14 === 0
            ? '#'.repeat(15)
            : row % 2
              ? '#..c..c..c..c.#'
              : '#.............#',
      ),
    },
  ],
};

it.each([
  ['bat hits', { ...featured.paddles, lives: 99 }, hasStruck(ruleWith('paddles', 'bounce')), 12],
  [
    'landings',
    { ...featured.leap, lives: 99 },
    (before, after) => before.footTicks < 5 && after.footTicks === 5 && after.dy > 0,
    20,
  ],
  ['pushes', crateYard, hasStruck(ruleWith('crates', 'push')), 12],
])(
  'has the server agree with the %s that a player sees at 150 ms',
  (_name, content, happened, least) => {
    const program = programOf(content);
    const [rng, bot] = [createRng('keys'), createBot('easy', createRng('bot'), 0, program)];
    const [seen, real] = [new Set<number>(), new Set<number>()];
    let shown = { tick: 0, me: null };
    const { simulation, run } = playAtADistance(
      content,
      Number(process.env.COINOP_FUZZ_SECONDS ?? 40),
      ({ events }, { client: { predictor }, input }, nowMs) => {
        const { tick, own: world } = predictor;
        const me = { ...world.players[0] };
        if (shown.me && happened(shown.me, me, events)) seen.add(tick);
        const isNew = tick !== shown.tick && tick % 2 === 0;
        shown = { tick, me };
        const random = tick % 12 === 0 ? { x: between(rng, -1, 1), y: between(rng, -1, 1) } : undefined;
        const intent =
          isNew &&
          (content.level.turns
            ? random
            : bot.think({ public: publicView(program, world), own: ownView(world.players[0]) }, tick)[0]);
        for (const [action, isDown] of intent
          ? Object.entries({ left: intent.x < 0, right: intent.x > 0, up: intent.y < 0, down: intent.y > 0 })
          : []) {
          if (isDown) input.press(action, action, nowMs);
          else input.release(action, nowMs);
        }
      },
    );
    const { match } = simulation.host;
    let before = { ...match.state.world.players[0] };
    const heard = [];
    const step = maker.step;
    match.game = {
      ...maker,
      step: (state, command, emit) => step(state, command, (event, to) => heard.push(event) && emit(event, to)),
    };
    simulation.onTick = () => {
      const me = { ...match.state.world.players[0] };
      if (happened(before, me, heard.splice(0))) real.add(match.tick);
      before = me;
    };
    run();
    const judged = [...seen].filter((tick) => tick < match.tick);
    const agreed = judged.filter((tick) => real.has(tick) || real.has(tick - 1) || real.has(tick + 1));
    console.log('AGREE', _name, judged.length, agreed.length, real.size, String(judged), '/', String([...real]));
    expect(judged.length).toBeGreaterThan(least);
    expect(agreed.length / judged.length).toBeGreaterThanOrEqual(0.99);
  },
  120_000,
);
