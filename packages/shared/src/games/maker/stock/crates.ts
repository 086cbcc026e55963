import { become, block, cell, every, nextLevel, noneOf, push, sound, touch } from '../phrases';
import { kind, rows, ruled } from './parts';

const levels: [text: string, map: string][] = [
  ['Push the crate onto the mark.', '####### #.....# #1.c.x# #.....# #######'],
  ['You can push, but never pull.', '####### #..x..# #.....# #.c#c.# #..1..# #x....# #######'],
  ['Stuck? Undo, or start again.', '######## #...#..# #.c...x# #.c.#.x# #1..#..# ########'],
  ['One at a time.', '_#####_ ##...## #.c#..# #.1c.x# ##..#x# _#...## _#####_'],
  ['A crate may have to leave its mark.', '####### #..#..# #.c*x.# #1....# #..#..# #######'],
  ['The far mark first.', '######## #xxx...# ####c#.# #..c...# #.#.c#.# #1.....# ########'],
  ['Round the pillar.', '######## #..x...# #.c##..# #x...c.# #.c##x.# #...1..# ########'],
  ['Make room before you need it.', '_######_ ##..x.## #.c.c..# #.#x#c.# #...x.1# ########'],
  ['Through the narrow doors.', '######### #...#...# #.c...x.# #.c.#.x.# #.1c..x.# #...#...# #########'],
  ['The last delivery.', '######### #...#...# #.c.x.c.# ##.x#x.## #.c.x.c.# #...1...# #########'],
];

const crate = { groups: ['Crates'], motion: { preset: 'grid', steering: 'none' } } as const;

export const crates = ruled({
  name: 'Crates',
  about: 'Push every crate onto a mark. Nothing moves until you do, and any move can be undone.',
  lives: 1,
  field: { columns: 12, rows: 9 },
  background: {
    colour: 'light-red',
    pattern: 'brick',
    floor: 'slate',
    floorPattern: 'checked',
    brushes: [
      { name: 'Mark', symbol: 'x', type: 0, colour: 'green', pattern: 'mark' },
      { name: 'Outside', symbol: '_', colour: 'black', pattern: 'plain' },
    ],
  },
  player: { sprite: 'miner', colour: 'yellow', safeSeconds: 0, motion: { preset: 'grid', speed: 4 } },
  together: { most: 1 },
  level: { turns: true, bonus: 1000 },
  agents: [
    kind('Crate', 'crate', 'orange', { ...crate, groups: ['Crates'], symbol: 'c' }),
    kind('Stored crate', 'crate', 'green', { ...crate, groups: ['Crates'], symbol: '*', on: 'Mark' }),
  ],
  levels: levels.map(([text, map]) => ({ text, map: rows(map) })),
  rules: [
    touch('Player', 'Crates', push, { type: 'count', op: 'subtract', amount: 5 }, sound('scrape')),
    touch('Crates', 'Crates', block),
    touch('Crate', 'Mark', become('Stored crate'), sound('chime')),
    every(0, 'Stored crate', cell('here', 'Mark', false), become('Crate')),
    every(0, 'Player', noneOf('Crate'), nextLevel),
  ],
});
