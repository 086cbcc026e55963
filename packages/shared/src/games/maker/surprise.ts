import { between, chance, createRng, pick, type Rng, type Seed, shuffled } from '../../engine/rng';
import type { Colour, SpriteName } from './art-names';
import { type AgentSketch, type Design, designFrom, type Sketch } from './file';
import { playtest, type Report } from './playtest';
import { bothAxes, treasure } from './stock/starters';
import { warningsFor } from './warnings';

const moods = ['Neon', 'Midnight', 'Turbo', 'Haunted', 'Cosmic', 'Tiny', 'Frantic', 'Secret', 'Electric', 'Lost'];
const doings = ['Panic', 'Party', 'Patrol', 'Scramble', 'Riot', 'Dash', 'Trouble', 'Storm', 'Rumble', 'Escape'];
const foes: SpriteName[] = ['ghost', 'robot', 'bug', 'bat', 'saucer', 'skull', 'rock', 'bomb'];
const foeColours: Colour[] = ['red', 'magenta', 'green', 'orange', 'light-red', 'light-magenta'];

const titled = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const tenths = (rng: Rng, low: number, high: number): number => between(rng, low * 10, high * 10) / 10;

const habits: ((rng: Rng) => AgentSketch)[] = [
  (rng) => ({
    spawn: { count: between(rng, 5, 9) },
    motion: { x: { speed: tenths(rng, 1, 3) }, y: { speed: tenths(rng, 1, 2.5) } },
  }),
  (rng) => ({
    spawn: { place: 'any-side', count: between(rng, 2, 3) },
    motion: bothAxes({ speed: tenths(rng, 0.7, 1.3), chase: { enabled: true } }),
    tiles: { block: 0 },
  }),
  (rng) => ({
    spawn: { count: between(rng, 4, 7) },
    motion: bothAxes({ speed: tenths(rng, 1.4, 2), wander: { enabled: true }, chase: { enabled: true, to: 16 } }),
  }),
  (rng) => ({
    spawn: { count: between(rng, 2, 4) },
    motion: bothAxes({ speed: 0.6, wander: { enabled: true, seconds: 2 } }),
    gun: { enabled: true, everySeconds: tenths(rng, 2, 4), speed: tenths(rng, 2.5, 4) },
  }),
  (rng) => ({
    spawn: { count: between(rng, 6, 10) },
    motion: { [pick(rng, ['x', 'y'])]: { start: 'still' }, atWalls: 'turn-back' },
  }),
];

function invent(rng: Rng): Sketch {
  const goal = pick(rng, ['shoot', 'collect', 'survive'] as const);
  const hasGun = goal === 'shoot' || chance(rng, 30);
  const [sprites, paints] = [shuffled(rng, foes), shuffled(rng, foeColours)];
  const enemies = shuffled(rng, habits)
    .slice(0, between(rng, 2, 3))
    .map((habit, index): AgentSketch => {
      const [sprite = 'ghost', colour] = [sprites[index], paints[index]];
      return { name: titled(sprite), sprite, colour, score: 10 * (index + 1), ...habit(rng) };
    });
  const prizeSprite = pick(rng, ['coin', 'gem', 'star', 'heart', 'key'] as const);
  const prize: AgentSketch = {
    ...treasure(titled(prizeSprite), prizeSprite, 'yellow'),
    spawn: goal === 'collect' ? { count: between(rng, 8, 14) } : { count: 2, everySeconds: 4 },
    ...(chance(rng, 30) && { motion: bothAxes({ speed: 1.2, flee: { enabled: true, to: 15 } }) }),
  };
  const seconds = 5 * between(rng, 4, 6);

  return {
    name: `${pick(rng, moods)} ${enemies[0]?.name} ${pick(rng, doings)}`,

    background: {
      layout: pick(rng, ['empty', 'border', 'horizontal-wall', 'vertical-walls', 'grid'] as const),
      gridColumns: between(rng, 4, 6),
      gridRows: between(rng, 3, 5),
      colour: pick(rng, ['light-blue', 'dark-cyan', 'brown', 'blue'] as const),
      layers: [
        { enabled: chance(rng, 50), density: tenths(rng, 1, 3) },
        { enabled: chance(rng, 35), density: tenths(rng, 0.5, 1.5), type: 2, colour: 'red' },
        { enabled: chance(rng, 50), density: 5, type: 0, colour: pick(rng, ['dark-green', 'light-blue'] as const) },
      ],
    },
    player: {
      sprite: pick(rng, ['hero', 'ship', 'frog', 'cat'] as const),
      colour: pick(rng, ['white', 'cyan'] as const),
      motion: bothAxes({ mode: chance(rng, 25) ? 'inertial' : 'steady' }),
      collectScore: 25,
      gun: { mode: hasGun ? pick(rng, ['four-way', 'any-way'] as const) : 'off' },
    },
    level: {
      timeout: { enabled: goal === 'survive', seconds },
      removed: { enabled: goal !== 'survive', types: goal === 'shoot' ? 1 : 2 },
    },
    agents: [...enemies, prize].map((agent, index) => ({ ...agent, symbol: 'abcd'[index] })),
  };
}

/** Most bots get through, it takes a while, and standing still does not do it. */
function isWorthPlaying({ passed, runs, finished, finishSeconds, idleSeconds, idleFinishes }: Report): boolean {
  return passed && 2 * finished > runs && (finishSeconds ?? 0) >= 10 && idleSeconds !== null && !idleFinishes;
}

/** Invents games until one has no warning and does well in its playtest. Yields progress that nears 1. */
export function* surprise(seed: Seed): Generator<number, Design> {
  const rng = createRng(seed, 'surprise');
  for (let left = 1; ; left /= 2) {
    const game = designFrom(invent(rng));
    if (warningsFor(game).length > 0) continue;
    const test = playtest(game);
    let step = test.next();
    for (; !step.done; step = test.next()) yield 1 - left + (step.value * left) / 2;
    if (isWorthPlaying(step.value)) return game;
  }
}
