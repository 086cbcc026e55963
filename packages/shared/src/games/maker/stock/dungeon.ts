import {
  add,
  after,
  appear,
  atLeast,
  atMost,
  block,
  destroy,
  every,
  fewer,
  hurt,
  meet,
  nextLevel,
  press,
  say,
  score,
  set,
  sound,
  spawn,
  touch,
} from '../phrases';
import { kind, rows, ruled } from './parts';

const floors: [text: string, map: string][] = [
  [
    'A key opens any one door. Find the stairs.',
    `########################### #.......#........#........# #.12....#..s.....#..s...$.# #.34..........s..D........# #.......#........#....s...#
     #.......#..k.....#........# ####.################D##### #.......#........#........# #..s....#..$..$..#..b.....# #...........h....#......>.#
     #.k..s..#........#........# ###########################`,
  ],
  [
    'Skulls take three blows, and know the way to you.',
    `############################## #.....#..........#...........# #.12..#..b....b..#..^^^^^^^..# #.34.............D..^..k..^..# #.....#....k.....#..^.....^..#
     ###.###..........#.....S.....# #.....#####.######...........# #..s..#.........########D##### #.....#..^^.^^..#......#.....# #..$..#....S....#..>...D..b..#
     #s...h#..$...k..#......#....$# ##############################`,
  ],
  [
    'The bats fly over the spikes. You do not.',
    `##############################
     #.....#..b.......b..#...$.$..#
     #.12..#.^^^^^.^^^^^.#..s...s.#
     #.34................D....k...#
     #.....#.^^^^^.^^^^^.#..s...s.#
     #.....#......k......#........#
     ###D##################.#######
     #.......#.....#.........#....#
     #..S....#..>..#..^^.^^..#..h.#
     #.............#....S.........#
     #.$...$.#..$..#..b...$..#..$.#
     ##############################`,
  ],
  [
    'Four cells, and something in each.',
    `#############################
     #..s..s..#.........#..b..b..#
     #...k....#...12....#....$...#
     #..s.........34....D....k...#
     #........#.........#..b.....#
     ##########...^.^...##########
     #..$...$.#.........#..S.....#
     #....S...D....h....#......>.#
     #..k.....#.........D........#
     #........#...s.s...#..S...$.#
     #############################`,
  ],
  [
    'The warden keeps the last key.',
    `############################### #......#.......#..............# #.12...#..s.s..#..##......##..# #.34...........D......W.......# #......#...k...#..##......##..#
     ##.#####.......#..............# #....######.####.....h........# #.b..#........###########D##### #....#..S..S..#.....$.$.......# #.h$.#........#..>..$.$.......#
     #..b.#..$..$..#.....$.$.......# ###############################`,
  ],
];

const beast = { groups: ['Beasts'], width: 12, height: 12, tiles: { block: 3 } };

export const dungeon = ruled({
  name: 'Dungeon',
  about: 'Swing your sword, gather keys, and find the stairs on each of five floors.',
  lives: 5,
  field: { columns: 18, rows: 12 },
  background: {
    colour: 'light-blue',
    pattern: 'stone',
    floor: 'plum',
    floorPattern: 'checked',
    brushes: [
      { name: 'Spikes', symbol: '^', type: 2, colour: 'grey', pattern: 'spikes' },
      { name: 'Stairs', symbol: '>', type: 0, colour: 'sand', pattern: 'stairs' },
    ],
  },
  player: {
    sprite: 'knight',
    colour: 'white',
    ownerColour: true,
    width: 12,
    height: 12,
    safeSeconds: 2,
    motion: { x: { speed: 2.5 }, y: { speed: 2.5 } },
  },
  level: { bonus: 500 },
  agents: [
    kind('Sword', 'sword', 'white', { rotates: true, width: 20, height: 20 }),
    kind('Slime', 'slime', 'green', {
      ...beast,
      symbol: 's',
      motion: { preset: 'grid', speed: 0.8, steering: 'wander' },
    }),
    kind('Bat', 'bat', 'orange', {
      ...beast,
      symbol: 'b',
      tiles: { block: 1 },
      motion: { preset: 'straight', facing: 'diagonal', speed: 1.6 },
    }),
    kind('Skull', 'skull', 'white', {
      ...beast,
      symbol: 'S',
      motion: { preset: 'grid', speed: 0.9, steering: 'chase', skillPercent: 70 },
    }),
    kind('Warden', 'robot', 'red', {
      ...beast,
      symbol: 'W',
      width: 24,
      height: 24,
      motion: { preset: 'straight', facing: 'diagonal', speed: 0.9 },
    }),
    kind('Fireball', 'flame', 'orange', { width: 10, height: 10, motion: { preset: 'straight', speed: 2 } }),
    kind('Key', 'key', 'yellow', { symbol: 'k' }),
    kind('Door', 'door', 'earth', { symbol: 'D' }),
    kind('Chest', 'chest', 'orange', { symbol: '$' }),
    kind('Heart', 'heart', 'red', { symbol: 'h' }),
  ],
  counters: [
    { name: 'Keys', scope: 'game' },
    { name: 'Health', scope: 'thing', start: 1 },
  ],
  levels: floors.map(([text, map]) => ({ text, map: rows(map) })),
  rules: [
    press(
      'Player',
      'fire',
      fewer('Sword', 0, { mine: true }),
      spawn('Sword', { way: 'ahead', ahead: 14 }),
      sound('swish'),
    ),
    after(0.2, 'Sword', destroy('this')),
    appear('Skull', set('Health', 3)),
    appear('Warden', set('Health', 8)),
    meet('Sword', 'Beasts', add('Health', -1, 'other'), score(20), sound('knock')),
    touch(
      'Sword',
      'Warden',
      atMost('Health', 0, 'other'),
      spawn('Key', { at: 'other' }),
      score(1000),
      say('The warden falls!'),
    ),
    touch('Sword', 'Beasts', atMost('Health', 0, 'other'), destroy(), score(50), sound('crunch')),
    every(2.5, 'Warden', spawn('Fireball', { way: 'player' }), sound('pew')),
    touch('Fireball', 'Wall', destroy('this')),
    touch('Player', 'Fireball', hurt(), destroy()),
    touch('Player', 'Beasts', hurt()),
    touch('Player', 'Key', destroy(), add('Keys', 1), sound('chime')),
    touch('Player', 'Door', atLeast('Keys', 1), destroy(), add('Keys', -1), score(100), sound('unlock')),
    touch('Player', 'Door', block),
    touch('Beasts', 'Door', { type: 'bounce' }),
    touch('Player', 'Chest', destroy(), score(200), sound('coin')),
    touch('Player', 'Heart', destroy(), add('Lives', 1), sound('power')),
    touch('Player', 'Stairs', nextLevel),
  ],
});
