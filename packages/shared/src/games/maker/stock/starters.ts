import type * as z from 'zod';
import { gameFrom } from '../file';
import type { Version1, version1Schema } from '../file-1';

// The games of the first release. Their hashes name their leaderboards, so they must not change.

type AgentSketch = NonNullable<NonNullable<z.input<typeof version1Schema>['agents']>[number]>;

/** Completes a map from its top left quarter. */
function mirrored(quarter: string[]): string[] {
  const top = quarter.map((row) => row + [...row].reverse().join(''));
  return [...top, ...top.toReversed()];
}

/** A map of full-width stripes, one character a row. */
function stripes(rows: string): string[] {
  return [...rows].map((digit) => (digit === '.' ? '' : digit.repeat(40)));
}

export function bothAxes<const Axis>(axis: Axis): { x: Axis; y: Axis } {
  return { x: axis, y: axis };
}

const still = { start: 'still' } as const;

export function treasure(name: string, sprite: AgentSketch['sprite'], colour: AgentSketch['colour']): AgentSketch {
  return { name, type: 2, sprite, colour, motion: bothAxes(still), objects: { die: 0 } };
}

const swarm = gameFrom({
  name: 'Swarm',
  about: 'Bugs pour in from every side. Shoot them all, and mind what hatches from the eggs.',
  background: {
    layout: 'empty',
    layers: [
      { enabled: true, density: 1.5, colour: 'brown' },
      { enabled: true, density: 5, type: 0, colour: 'brown' },
    ],
  },
  player: { colour: 'cyan', collectScore: 50, gun: { mode: 'four-way', speed: 12, maxBullets: 4 } },
  level: { removed: { types: 1 }, bonus: 250, fasterPercent: 8, morePercent: 25 },
  agents: [
    {
      name: 'Bug',
      sprite: 'bug',
      colour: 'green',
      spawn: { place: 'any-side', count: 4, everySeconds: 0.9, untilSeconds: 14 },
      motion: bothAxes({ speed: 1.1, chase: { enabled: true } }),
      tiles: { block: 0 },
      score: 10,
    },
    {
      name: 'Egg',
      sprite: 'ball',
      colour: 'light-magenta',
      spawn: { count: 4 },
      motion: bothAxes({ speed: 0.8 }),
      leaves: 3,
    },
    {
      enabled: false,
      name: 'Bat',
      sprite: 'bat',
      colour: 'magenta',
      motion: bothAxes({ speed: 2.2, start: 'player', wander: { enabled: true, seconds: 0.8 } }),
      leaves: 5,
      score: 25,
    },
    {
      name: 'Spitter',
      sprite: 'skull',
      colour: 'orange',
      spawn: { count: 2 },
      motion: bothAxes({ speed: 0.6, wander: { enabled: true, seconds: 2 } }),
      gun: { enabled: true, everySeconds: 2.5, speed: 3.5 },
      leaves: 5,
      score: 40,
    },
    { ...treasure('Gem', 'gem', 'yellow'), enabled: false },
  ],
});

const crypt = gameFrom({
  name: 'Coin Crypt',
  about: 'Take every coin. Ghosts drift through walls, and skulls give chase when you come close.',
  background: {
    map: mirrored([
      '....................',
      '...................1',
      '...................1',
      '...1111..1111111...1',
      '...1...........1....',
      '...1...........1....',
      '...1..111..11..1..11',
      '......1.....1.......',
      '......1.....1.......',
      '.111..1..2..1..111..',
      '......1........1....',
      '......1........1....',
      '...1111..1111..1....',
      '....................',
      '....................',
    ]),
  },
  player: { colour: 'cyan', motion: bothAxes({ speed: 4 }), gun: { mode: 'off' } },
  level: { bonus: 200, fasterPercent: 10, morePercent: 20, last: 5 },
  agents: [
    { ...treasure('Coin', 'coin', 'yellow'), spawn: { count: 16 } },
    {
      name: 'Skull',
      sprite: 'skull',
      colour: 'white',
      spawn: { count: 5 },
      motion: bothAxes({ speed: 1.6, wander: { enabled: true, seconds: 1.5 }, chase: { enabled: true, to: 14 } }),
      tiles: { block: 3 },
    },
    {
      name: 'Ghost',
      colour: 'light-magenta',
      spawn: { place: 'any-side', count: 1 },
      motion: bothAxes({ speed: 0.7, chase: { enabled: true } }),
      tiles: { block: 0 },
    },
  ],
});

function traffic(name: string, colour: AgentSketch['colour'], speed: number, place: 'left' | 'right'): AgentSketch {
  return {
    name,
    sprite: 'car',
    colour,
    spawn: { place, count: 3, everySeconds: 0.9 / speed },
    motion: { x: { speed, start: 'centre' }, y: still, bounceSides: 'none' },
    tiles: { block: 8 },
  };
}

const rushHour = gameFrom({
  name: 'Rush Hour',
  about: 'Your dinner is all over the motorway. Only the pavement is safe, and the clock is running.',
  typeNames: { objects: { 1: 'cars', 2: 'flies' }, tiles: { 8: 'pavement' } },
  background: {
    layout: 'empty',
    brushes: [{}, { type: 2, colour: 'red' }, { type: 4, colour: 'blue' }, { type: 8, colour: 'light-blue' }],
    map: stripes('44.......44........44.......44'),
  },
  player: {
    sprite: 'frog',
    colour: 'green',
    start: { y: 464 },
    motion: bothAxes({ speed: 3.5 }),
    collectScore: 25,
    gun: { mode: 'off' },
  },
  level: { timeout: { enabled: true, seconds: 60, result: 'lose' }, fasterPercent: 10, morePercent: 15 },
  agents: [
    { ...treasure('Fly', 'bug', 'cyan'), spawn: { count: 10 } },
    {
      name: 'Learner',
      sprite: 'car',
      colour: 'light-magenta',
      spawn: { count: 14 },
      motion: { x: { speed: 1.5 }, y: still },
    },
    traffic('Van', 'orange', 2, 'left'),
    traffic('Taxi', 'yellow', 3, 'right'),
    { ...traffic('Racer', 'red', 6, 'left'), spawn: { place: 'left', count: 0, everySeconds: 1.2 } },
  ],
  sounds: { collect: 'blip', die: 'thud' },
});

const drift = gameFrom({
  name: 'Drift',
  about: 'No gun and no brakes. Last 25 seconds in the rock field, and scoop up stars if you dare.',
  background: { layout: 'empty', layers: [{ enabled: true, density: 4, type: 0, colour: 'light-blue' }] },
  player: {
    sprite: 'ship',
    colour: 'cyan',
    motion: { x: { mode: 'inertial', acceleration: 0.3 }, y: { mode: 'inertial', acceleration: 0.3 }, friction: 2 },
    collectScore: 50,
    gun: { mode: 'off' },
  },
  level: { timeout: { enabled: true, seconds: 25 }, removed: { enabled: false }, fasterPercent: 12, morePercent: 25 },
  agents: [
    {
      name: 'Rock',
      sprite: 'rock',
      colour: 'brown',
      spawn: { count: 8 },
      motion: { x: { speed: 1.3 }, y: { speed: 0.9 } },
    },
    {
      name: 'Comet',
      sprite: 'ball',
      colour: 'orange',
      spawn: { place: 'any-side', count: 0, everySeconds: 1.2 },
      motion: { ...bothAxes({ speed: 2.8, start: 'player' }), bounceSides: 'none' },
    },
    {
      name: 'Mine',
      sprite: 'bomb',
      colour: 'red',
      spawn: { place: 'any-side', count: 1 },
      motion: bothAxes({ speed: 0.8, chase: { enabled: true } }),
    },
    { ...treasure('Star', 'star', 'yellow'), spawn: { count: 3, everySeconds: 2.5 } },
  ],
  sounds: { collect: 'chime', die: 'boom' },
});

const skyGuard = gameFrom({
  name: 'Sky Guard',
  about: 'Shoot down the saucers and catch the cats that they drop. Each cat that you miss costs points.',
  field: { columns: 30 },
  typeNames: { objects: { 1: 'saucers', 2: 'cats', 4: 'bombs' }, tiles: { 1: 'ground' } },
  background: {
    layout: 'empty',
    brushes: [{ colour: 'brown' }],
    map: stripes(`${'.'.repeat(28)}11`),
    layers: [{ enabled: true, density: 3, type: 0, colour: 'blue' }],
  },
  player: {
    sprite: 'ship',
    colour: 'green',
    start: { y: 416 },
    motion: { x: { speed: 5 }, y: { mode: 'off' } },
    collectScore: 100,
    gun: { mode: 'one-way', speed: 14, maxBullets: 2 },
  },
  level: { removed: { types: 3 }, fasterPercent: 10, morePercent: 25, last: 8 },
  agents: [
    {
      name: 'Saucer',
      sprite: 'saucer',
      colour: 'light-magenta',
      spawn: { place: 'top', count: 3, everySeconds: 1.5, untilSeconds: 14 },
      motion: { x: { speed: 1.8 }, y: { speed: 0.45, start: 'centre' } },
      gun: { enabled: true, everySeconds: 2.2, direction: 'down' },
      leaves: 2,
      score: 30,
    },
    {
      enabled: false,
      name: 'Cat',
      type: 2,
      sprite: 'cat',
      colour: 'orange',
      motion: { x: still, y: { speed: 2.5, start: 'player' } },
      tiles: { block: 0, die: 1 },
      objects: { die: 0 },
      score: -20,
    },
    {
      name: 'Bomb',
      type: 4,
      sprite: 'bomb',
      colour: 'red',
      spawn: { place: 'top', count: 0, everySeconds: 3 },
      motion: { x: { speed: 0.7, chase: { enabled: true } }, y: { speed: 2.5, start: 'centre' } },
      tiles: { block: 0, die: 1 },
      score: 0,
    },
  ],
  sounds: { collect: 'warble', destroy: 'boom' },
});

const lavaLure = gameFrom({
  name: 'Lava Lure',
  about: 'The robots walk straight at you and never look down. Lead them into the lava, or into each other.',
  background: { colour: 'grey', layers: [{ enabled: true, density: 1.5, type: 2, colour: 'red' }] },
  player: { colour: 'light-blue', motion: bothAxes({ speed: 3 }), collectScore: 50, gun: { mode: 'off' } },
  level: { removed: { types: 1 }, fasterPercent: 10, morePercent: 30 },
  agents: [
    {
      name: 'Robot',
      sprite: 'robot',
      colour: 'white',
      spawn: { count: 8, everySeconds: 1.2, untilSeconds: 15 },
      motion: bothAxes({ speed: 1.3, chase: { enabled: true } }),
      tiles: { die: 2 },
      objects: { die: 1 },
      score: 20,
    },
    { ...treasure('Key', 'key', 'yellow'), spawn: { count: 2, everySeconds: 4 } },
  ],
  sounds: { destroy: 'boom' },
});

const roundUp = gameFrom({
  name: 'Round-up',
  about: 'The sheep run from you, so drive them into a corner before night falls. Best with friends.',
  field: { columns: 32, rows: 24 },
  typeNames: { objects: { 2: 'sheep' } },
  background: {
    layout: 'vertical-walls',
    type: 8,
    colour: 'brown',
    layers: [
      { enabled: true, density: 8, type: 0, colour: 'dark-green' },
      { enabled: true, density: 1, type: 4, colour: 'blue' },
    ],
  },
  player: { colour: 'orange', tiles: { block: 13 }, collectScore: 30, gun: { mode: 'off' } },
  level: { timeout: { enabled: true, seconds: 45, result: 'lose' }, fasterPercent: 8, morePercent: 20, last: 6 },
  agents: [
    {
      ...treasure('Sheep', 'sheep', 'white'),
      spawn: { count: 9 },
      motion: bothAxes({ speed: 2, wander: { enabled: true, seconds: 1.2 }, flee: { enabled: true, to: 18 } }),
      tiles: { block: 13 },
    },
    {
      name: 'Hornet',
      sprite: 'bug',
      colour: 'yellow',
      spawn: { count: 3 },
      motion: bothAxes({ speed: 2 }),
      tiles: { block: 9 },
    },
  ],
  sounds: { collect: 'warble' },
});

export const starters: Readonly<Record<string, Version1>> = {
  swarm,
  'coin-crypt': crypt,
  'rush-hour': rushHour,
  drift,
  'sky-guard': skyGuard,
  'lava-lure': lavaLure,
  'round-up': roundUp,
};
