import {
  add,
  after,
  become,
  bounce,
  chance,
  destroy,
  destroyAll,
  every,
  fewer,
  meet,
  nextLevel,
  noneOf,
  pace,
  score,
  side,
  sound,
  spawn,
  tile,
  touch,
} from '../phrases';
import { kind, mirrored, ruled } from './parts';

/** A wall of bricks, with the court round it. */
function court(bricks: string): string[] {
  const wall = bricks
    .trim()
    .split(/\s+/)
    .map((row) => `#${row}`);
  const empty = Array.from({ length: 13 - wall.length }, () => '#..........');
  return mirrored(
    ['###########', '#..........', '#..........', ...wall, ...empty, '#.......1..', '#..........'].join(' '),
    1,
  );
}

const brick = { type: 2, pattern: 'slab' } as const;
const falls = {
  width: 14,
  height: 12,
  groups: ['Bonuses'],
  motion: { preset: 'straight', facing: 'down', speed: 1.6, bounceSides: 'none' },
} as const;
const bonus = (name: string, sprite: 'capsule' | 'star' | 'heart', colour: 'green' | 'yellow' | 'red') =>
  kind(name, sprite, colour, { ...falls, groups: ['Bonuses'] });

export const bricks = ruled({
  name: 'Bricks',
  about: 'Keep the ball up and break every brick. The end of the bat sends it wide.',
  lives: 4,
  field: { columns: 21, rows: 18 },
  typeNames: { tiles: { 2: 'bricks' } },
  background: {
    colour: 'slate',
    pattern: 'panel',
    floor: 'navy',
    floorPattern: 'checked',
    brushes: [
      { ...brick, name: 'Red', symbol: 'r', colour: 'red' },
      { ...brick, name: 'Green', symbol: 'g', colour: 'green' },
      { ...brick, name: 'Blue', symbol: 'b', colour: 'sky' },
      { ...brick, name: 'Prize', symbol: '?', colour: 'yellow', pattern: 'crate' },
      { ...brick, name: 'Cracked', symbol: 'c', colour: 'grey', pattern: 'cracked' },
      { name: 'Tough', symbol: 't', type: 4, colour: 'white', pattern: 'panel' },
    ],
  },
  player: {
    sprite: 'paddle',
    colour: 'cyan',
    ownerColour: true,
    width: 48,
    height: 8,
    safeSeconds: 0,
    tiles: { die: 0 },
    motion: { x: { speed: 7 }, y: { mode: 'off' } },
  },
  together: { most: 2 },
  level: { bonus: 500, fasterPercent: 6 },
  agents: [
    kind('Ball', 'ball', 'white', {
      width: 8,
      height: 8,
      tiles: { block: 7 },
      motion: { preset: 'straight', speed: 4.6, bounceSides: 'none' },
    }),
    kind('Wide bat', 'paddle', 'cyan', {
      width: 72,
      height: 8,
      ownerColour: true,
      motion: { x: { speed: 7 }, y: { speed: 0 } },
    }),
    bonus('Widen', 'capsule', 'green'),
    bonus('More balls', 'star', 'yellow'),
    bonus('Life', 'heart', 'red'),
  ],
  levels: [
    court('..rrrrrrrr ..ggg?gggg ..bbbbbbb?'),
    court('.........t .......rr? .....ggggg ...bb?bbbb .ttt...ttt'),
    court('.rr..gg..b .r?..g?..b .rr..gg..? .tt..tt..t'),
    court('...tttt... ..trrrrt.. ..tr??rt.b ..trrrrt.b ...tggt..?'),
  ].map((map, index) => ({
    map,
    text: ['Break every brick.', 'White bricks take two hits.', 'Get the ball in behind.', 'Crack the shells.'][index],
  })),
  rules: [
    after(0.6, 'Player', noneOf('Ball'), spawn('Ball', { y: -12, way: 'up-right' }), sound('blip')),
    touch('Ball', 'Player', side('bottom', false), bounce(62), sound('ping')),
    touch('Ball', 'Prize', chance(55), spawn('Widen', { at: 'other' })),
    touch('Ball', 'Prize', noneOf('Widen'), spawn('More balls', { at: 'other' })),
    touch('Ball', 'Cracked', chance(4), spawn('Life', { at: 'other' })),
    touch('Ball', 'bricks', tile('Floor'), score(20), sound('knock')),
    touch('Ball', 'Tough', tile('Cracked'), score(10), sound('scrape')),
    every(8, 'Ball', pace(5)),
    touch('Player', 'Widen', become('Wide bat', { seconds: 15 })),
    touch(
      'Player',
      'More balls',
      spawn('Ball', { y: -12, way: 'up-left' }),
      spawn('Ball', { y: -12, way: 'up-right' }),
    ),
    touch('Player', 'Life', add('Lives', 1)),
    touch('Player', 'Bonuses', destroy(), score(100), sound('power')),
    meet('Ball', 'Edge', fewer('Ball', 1), destroyAll('Bonuses'), destroyAll('Player')),
    meet('Ball', 'Edge', destroy('this')),
    // The last few bricks are more chore than game, so they give way by themselves.
    every(6, null, fewer('bricks', 3), noneOf('Tough'), nextLevel),
    every(0.1, null, noneOf('bricks'), noneOf('Tough'), nextLevel),
  ],
});
