import { become, carry, destroy, hurt, move, nextLevel, score, side, sound, touch } from '../phrases';
import { kind, rows, ruled } from './parts';

const courses: [text: string, map: string][] = [
  [
    'Run for the flag. Land on slimes to squash them.',
    `........................................................................
     ....~~...............~~~..................~~.................~~~........
     ........................................................................
     ..............~~.............ccc........................................
     ............................=====...............ccc.....................
     .........ccc....................................===...........c.........
     ........=====...........===.................................c...c.......
     ........................................c..c........................F...
     .1234............s...............f.....gggggg......s.....gg.......gggggg
     ggggggggggggggggggggg...ggggggggggggg..######ggggggggggggg#...ggg.######
     #####################...#############..####################...###.######`,
  ],
  [
    'Ride the platforms. Snails are too spiky to land on.',
    `................................................................................
     ..~~~.............~~....................~~~....................~~...............
     ...................................................ccc..........................
     ..................................................=====.........................
     ..............c.c.c.............cc..................................c.c.........
     ...............................====.........................................F...
     .......................................................gg.................gggggg
     .1234..gggg..p........ggg.........n.....f.....J....^^..##gg...p........ggg######
     ggggggg####...........###ggggggggggggggggggggggggggggggg###............#########
     ###########...........#####################################............#########
     ###########...........#####################################............#########`,
  ],
  [
    'Up and over.',
    `..............................................................................
     .......~~~.......................ccc....................~~~...................
     ................................=====....b....................................
     ..........................cc............................................F.....
     .........................====...........===.........c.c.c.............ggggg...
     ..................b............................f......................#####...
     .............cc......===......................ggg..p........ggg.......#####...
     .1234.......gggg.............s..^^...s........###...........###..n..J.#####...
     ggggggggg...####...gggggggggggggggggggggggg...###...........###ggggggg#####...
     #########...####...########################...###...........###############...
     #########...####...########################...###...........###############...`,
  ],
];

const walker = { width: 14, height: 12, motion: { preset: 'gravity', speed: 0.8, facing: 'left' } } as const;

export const leap = ruled({
  name: 'Leap',
  about: 'Run, jump and ride to the flag. Hold jump to go higher.',
  lives: 5,
  field: { columns: 20, rows: 11 },
  background: {
    colour: 'earth',
    pattern: 'dirt',
    floor: 'sky',
    brushes: [
      { name: 'Turf', symbol: 'g', colour: 'dark-green', pattern: 'grass' },
      { name: 'Ledge', symbol: '=', colour: 'orange', pattern: 'brick' },
      { name: 'Spikes', symbol: '^', type: 2, colour: 'white', pattern: 'spikes' },
      { name: 'Cloud', symbol: '~', type: 0, colour: 'white', pattern: 'cloud' },
    ],
  },
  player: {
    sprite: 'runner',
    colour: 'red',
    ownerColour: true,
    width: 10,
    safeSeconds: 2,
    motion: { preset: 'gravity', speed: 3.4, jump: 8.5, gravity: 0.7 },
  },
  level: { bonus: 500 },
  agents: [
    kind('Slime', 'slime', 'plum', { ...walker, symbol: 's', groups: ['Soft', 'Beasts'] }),
    kind('Bat', 'bat', 'navy', {
      symbol: 'b',
      groups: ['Soft', 'Beasts'],
      width: 14,
      height: 12,
      motion: { preset: 'straight', facing: 'down', speed: 1.2 },
    }),
    kind('Snail', 'snail', 'red', { ...walker, symbol: 'n', groups: ['Beasts'] }),
    kind('Coin', 'coin', 'yellow', { symbol: 'c' }),
    kind('Platform', 'platform', 'orange', {
      symbol: 'p',
      width: 44,
      height: 14,
      motion: { preset: 'straight', speed: 1.25 },
    }),
    kind('Spring', 'spring', 'red', { symbol: 'J', height: 12 }),
    kind('Post', 'flag', 'white', { symbol: 'f' }),
    kind('Reached post', 'flag', 'green'),
    kind('Flag', 'flag', 'red', {
      symbol: 'F',
      width: 32,
      height: 32,
      motion: { preset: 'gravity', steering: 'none', speed: 0 },
    }),
  ],
  levels: courses.map(([text, map]) => ({ text, map: rows(map) })),
  rules: [
    touch('Player', 'Platform', carry),
    touch('Player', 'Soft', side('top'), destroy(), move('up', 7), score(100), sound('crunch')),
    touch('Player', 'Beasts', hurt()),
    touch('Player', 'Coin', destroy(), score(25), sound('coin')),
    touch('Player', 'Spring', move('up', 15), sound('warble')),
    touch('Player', 'Post', become('Reached post', { who: 'other' }), sound('chime')),
    touch('Player', 'Reached post', { type: 'checkpoint' }),
    touch('Player', 'Edge', side('bottom'), destroy('this')),
    touch('Player', 'Flag', nextLevel),
  ],
});
