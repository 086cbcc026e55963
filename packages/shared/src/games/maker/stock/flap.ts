import { atLeast, chance, every, hurt, meet, move, score, sound, spawn, touch } from '../phrases';
import { kind, rows, ruled } from './parts';

const sky = `
  ......................
  ...~~..........~~~....
  .........~~...........
  .....................-
  ......................
  ..7531................
  .....................m
  ..8642................
  ......................
  ......................
  ......................
  .....................-
  ......................
  gggggggggggggggggggggg`;

const scrolls = {
  tiles: { block: 0 },
  motion: { preset: 'straight', facing: 'left', speed: 2.5, bounceSides: 'none' },
} as const;

export const flap = ruled({
  name: 'Flap',
  about: 'One button flaps. Fly through the gaps, which narrow as you go. The last one flying wins the round.',
  lives: 3,
  field: { columns: 22, rows: 14 },
  background: {
    floor: 'sky',
    brushes: [
      { name: 'Ground', symbol: 'g', type: 2, colour: 'dark-green', pattern: 'grass' },
      { name: 'Cloud', symbol: '~', type: 0, colour: 'white', pattern: 'cloud' },
      { name: 'Stop', symbol: '-', type: 8, colour: 'sky', pattern: 'plain' },
    ],
  },
  player: {
    sprite: 'bird',
    colour: 'yellow',
    ownerColour: true,
    width: 11,
    height: 10,
    safeSeconds: 2.5,
    tiles: { block: 2, die: 2 },
    motion: { preset: 'gravity', speed: 0, gravity: 0.4, jump: 4.6, airJumps: 99 },
  },
  together: { mode: 'versus', least: 1, most: 8, roundSeconds: 75 },
  sounds: { jump: 'flutter', die: 'thud' },
  agents: [
    kind('Pillar', 'pillar', 'plum', { ...scrolls, width: 24, height: 192 }),
    kind('Gap', 'nothing', 'white', { ...scrolls, width: 4, height: 160 }),
    // It goes up and down out of sight, and each gap is where it happens to be.
    kind('Builder', 'nothing', 'white', {
      symbol: 'm',
      tiles: { block: 8 },
      motion: { preset: 'straight', facing: 'up', speed: 1.2 },
    }),
  ],
  levels: [{ map: rows(sky) }],
  rules: [
    every(0.4, 'Builder', chance(25), move('back', 1.2)),
    every(
      1.6,
      'Builder',
      { type: 'counter', counter: 'Time', compare: 'at-most', amount: 14 },
      spawn('Pillar', { x: 16, y: -140 }),
      spawn('Pillar', { x: 16, y: 140 }),
    ),
    every(1.6, 'Builder', atLeast('Time', 15), spawn('Pillar', { x: 16, y: -132 }), spawn('Pillar', { x: 16, y: 132 })),
    every(1.6, 'Builder', atLeast('Time', 35), spawn('Pillar', { x: 16, y: -126 }), spawn('Pillar', { x: 16, y: 126 })),
    every(1.6, 'Builder', spawn('Gap', { x: 30 })),
    meet('Player', 'Gap', score(10), sound('blip')),
    touch('Player', 'Pillar', hurt()),
  ],
});
