import {
  add,
  appear,
  atMost,
  become,
  bounce,
  cell,
  destroy,
  every,
  fewer,
  noneOf,
  pace,
  score,
  sound,
  spawn,
  touch,
} from '../phrases';
import { kind, rows, ruled } from './parts';

const court = (middle: string[]): string[] => {
  const side = '#.................#';
  const lines = [side, side, side, side, ...middle, side, side, side, side];
  return [
    '###################',
    '###......3......###',
    '##...............##',
    ...lines,
    '##...............##',
    '###......4......###',
    '###################',
  ];
};

const net = { ownerColour: true, groups: ['Nets'] };

export const paddles = ruled({
  name: 'Paddles',
  about: 'Guard your side. Each ball that gets past costs a life, and every return is faster.',
  lives: 3,
  field: { columns: 19, rows: 19 },
  background: {
    colour: 'white',
    pattern: 'panel',
    floor: 'forest',
    floorPattern: 'checked',
    brushes: [{ name: 'Post', symbol: 'o', colour: 'orange', pattern: 'slab' }],
  },
  player: {
    sprite: 'paddle',
    colour: 'yellow',
    ownerColour: true,
    width: 8,
    height: 44,
    safeSeconds: 0,
    motion: { x: { mode: 'off' }, y: { speed: 6 } },
  },
  together: { mode: 'versus', least: 2, most: 4, roundSeconds: 90 },
  agents: [
    kind('Ball', 'ball', 'white', {
      width: 8,
      height: 8,
      motion: { preset: 'straight', facing: 'diagonal', speed: 3.8 },
    }),
    kind('Server', 'nothing', 'sand', { symbol: '+' }),
    kind('Flat paddle', 'paddle', 'yellow', {
      ownerColour: true,
      width: 44,
      height: 8,
      motion: { x: { speed: 6 }, y: { speed: 0 } },
    }),
    kind('Net', 'block', 'white', { ...net, width: 4, height: 208 }),
    kind('Flat net', 'block', 'white', { ...net, width: 208, height: 4 }),
  ],
  levels: [
    '#.................# #.................# #1.......+.......2# #.................# #.................#',
    '#.....o.....o.....# #.................# #1.......+.......2# #.................# #.....o.....o.....#',
    '#........o........# #.................# #1.......+.......2# #.................# #........o........#',
  ].map((middle) => ({ map: court(rows(middle)) })),
  rules: [
    appear('Player', cell('up', 'Wall'), become('Flat paddle'), spawn('Flat net', { y: -7 })),
    appear('Player', cell('down', 'Wall'), become('Flat paddle'), spawn('Flat net', { y: 7 })),
    appear('Player', cell('left', 'Wall'), spawn('Net', { x: -7 })),
    appear('Player', cell('right', 'Wall'), spawn('Net', { x: 7 })),
    every(1.5, 'Server', noneOf('Ball'), spawn('Ball', { y: 72 }), sound('blip')),
    every(12, 'Server', fewer('Ball', 2), spawn('Ball', { y: -72 }), sound('warble')),
    touch('Ball', 'Player', bounce(55), pace(12), score(10, 'other'), sound('ping')),
    touch('Nets', 'Ball', atMost('Lives', 1), destroy(), destroy('owner'), destroy('this')),
    touch('Nets', 'Ball', destroy(), add('Lives', -1), sound('thud')),
  ],
});
