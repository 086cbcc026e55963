import {
  add,
  after,
  atLeast,
  block,
  destroy,
  every,
  fewer,
  hurt,
  press,
  rivals,
  score,
  shield,
  sound,
  spawn,
  tile,
  touch,
} from '../phrases';
import { kind, rows, ruled } from './parts';

const arenas = [
  `######################### #1..........5..........3# #.......................# #..##...%%%%%%%%%...##..# #..#.................#..# #..#....#.......#....#..# #.......#.......#.......#
   #7..%%..#.......#..%%..8# #.......#.......#.......# #..#....#.......#....#..# #..#.................#..# #..##...%%%%%%%%%...##..# #.......................# #4..........6..........2# #########################`,
  `######################### #1....#.....5.....#....3# #.....#...........#.....# #.....%...#####...%.....# #.......................# #%%#.................#%%# #.......##.....##.......#
   #7......%%.....%%......8# #.......##.....##.......# #%%#.................#%%# #.......................# #.....%...#####...%.....# #.....#...........#.....# #4....#.....6.....#....2# #########################`,
  `######################### #1..........5..........3# #.......................# #...#...#...%...#...#...# #.......................# #.....%...#...#...%.....# #.......................#
   #7..#...#...#...#...#..8# #.......................# #.....%...#...#...%.....# #.......................# #...#...#...%...#...#...# #.......................# #4..........6..........2# #########################`,
];

export const tanks = ruled({
  name: 'Tanks',
  about: 'Shots bounce twice, and then they do not care whose they were. The last tank rolling wins the round.',
  lives: 5,
  field: { columns: 25, rows: 15 },
  background: {
    colour: 'grey',
    pattern: 'stone',
    floor: 'earth',
    floorPattern: 'speckled',
    brushes: [{ name: 'Sandbags', symbol: '%', colour: 'sand', pattern: 'brick' }],
  },
  player: {
    sprite: 'tank',
    colour: 'green',
    rotates: true,
    ownerColour: true,
    width: 13,
    height: 13,
    safeSeconds: 1.5,
    motion: { preset: 'thrust', facing: 'middle', speed: 2.2, thrust: 1, drag: 30, turnDegrees: 5.6 },
  },
  together: { mode: 'versus', least: 2, most: 8, roundSeconds: 60 },
  agents: [
    kind('Shell', 'shot', 'white', {
      ownerColour: true,
      width: 6,
      height: 6,
      motion: { preset: 'straight', speed: 4.5 },
    }),
    kind('Armour', 'star', 'cyan'),
  ],
  counters: [{ name: 'Bounces', scope: 'thing' }],
  levels: arenas.map((map) => ({ map: rows(map) })),
  rules: [
    press(
      'Player',
      'fire',
      fewer('Shell', 1, { mine: true }),
      spawn('Shell', { way: 'ahead', ahead: 4 }),
      sound('pew'),
    ),
    touch('Shell', 'Sandbags', tile('Floor'), destroy('this'), sound('crunch')),
    touch('Shell', 'Wall', add('Bounces', 1)),
    touch('Shell', 'Wall', atLeast('Bounces', 3), destroy('this')),
    after(4, 'Shell', destroy('this')),
    touch('Shell', 'Player', rivals, score(100), hurt('other'), destroy('this'), sound('boom')),
    touch('Shell', 'Player', atLeast('Bounces', 1), hurt('other'), destroy('this'), sound('boom')),
    touch('Player', 'Player', block),
    every(15, null, fewer('Armour', 0), spawn('Armour', { at: 'anywhere' })),
    touch('Player', 'Armour', destroy(), shield(6), sound('power')),
  ],
});
