import {
  add,
  allTiles,
  atLeast,
  become,
  block,
  cell,
  destroy,
  every,
  hurt,
  move,
  nextLevel,
  push,
  say,
  score,
  set,
  side,
  sound,
  spawn,
  tile,
  touch,
} from '../phrases';
import { kind, rows, ruled } from './parts';

const caves: [text: string, map: string][] = [
  [
    'Ten gems open the stairs. Do not stand under a rock.',
    `###################### #12,,,o,,,,g,,,,o,,,,# #,,,,,,,,o,,,,,,g,,o,# #,,g,,,,,g,,,oo,,,,g,# #,,,,,oo,,,,,gg,,,,,,# ###############,,,,,,#
     #,,,,o,,,,,,,,,,,,o,,# #,g,,g,,,,,o,,,,,,g,,# #,,,,,,,,,,g,,,,,,,,,# #,,,,,################ #,,o,,,,,,,,o,,,,,,,,# #,,g,,,,g,,,,,,,g,,,X#
     ######################`,
  ],
  [
    'Drop a rock on a spider, and it leaves a gem.',
    `###################### #12,,,,,o,,,,,,,o,,,g# #,,,g,,,,,,,g,,,,,,,,# #,,,,,s.....,,,.....,# #,o,,,,,,,,,,o,,,,,s,# #,g,,,,oo,,,,g,,,,,.,#
     #,,,,,,gg,,,,,,,o,,.,# #,,#######,,,,,,g,,,,# #,,,,o,,,,,,o,,,,,,,,# #,g,,,,,,,,,,,,####,,# #,,,....s...,,,,g,,,,# #X,,,,,,g,,,,,,,,,,,g#
     ######################`,
  ],
  [
    'Rocks roll off each other.',
    `###################### #1,,,,oo,,,,,,ooo,,,,# #2,,,oooo,,,,,ggg,,,,# #,,,,,gg,,,,,,,,,,o,,# #,,,,,,,,,#,,,,,,,g,,# #,...s,,,,#,,.....,,,#
     #,.,,.,,o,#,,.,g,s,,,# #,.g,.,,g,#,,.....,,,# #,....,,,,#,,,,,,,,o,# #,,,,,,,,,,,,oo,,,,g,# #,,o,,####,,,gg,,,,,,# #g,g,,,,,,,,,,,,,,,,X#
     ######################`,
  ],
  [
    'Push a rock aside, or dig round it.',
    `######################
     #12,,,#,,o,o,,#,,,,,g#
     #,,o,,#,,g,g,,#,,ooo,#
     #,,g,,,,,,,,,.o.,,g,,#
     #,,,,,#,,,,,,,#,,,,,,#
     ###,######,######,####
     #,,,,o#..s...,#,,,,,,#
     #,oo,g#.,,,,.,#,.s..,#
     #,gg,,,.,gg,.,,,.,g.,#
     #,,,,,#......,#,....,#
     #,o,,,#,,,o,,,#,,,,o,#
     #,g,,,#,,,g,,,#X,,,g,#
     ######################`,
  ],
  [
    'Every gem holds up a heap.',
    `######################
     #1,,,,,,,,,,,,,,,,,,,#
     #2,ooo,,,,ooo,,,,ooo,#
     #,,ooo,,,,ooo,,,,ooo,#
     #,,,g,,,g,,g,,,g,,g,,#
     #,,,,,,,,,,,,,,,,,,,,#
     #,......s.........s.,#
     #,,,,,,,,,,,,,,,,,,,,#
     #,,oo,,,oo,,,oo,,,oo,#
     #,,oo,,,oo,,,oo,,,oo,#
     #,,g,,,,,g,,,g,,,,,g,#
     #g,,,,g,,,,X,,,,g,,,,#
     ######################`,
  ],
  [
    'The nest. Once it is open, it stays open.',
    `######################
     #12,,,,o,,,o,,,o,,,,g#
     #,,,,,,,,,,,,,,,,,,,,#
     #,o,,####,,,,####,,o,#
     #,g,,#g...s....g#,,g,#
     #,,,,#.##.##.##.#,,,,#
     #,o,,,.s..gg..s.,,,o,#
     #,g,,#.##.##.##.#,,g,#
     #,,,,#g........g#,,,,#
     #,,,,#####,,#####,,,,#
     #,,o,,,,,,,,,,,,,,o,,#
     #X,g,,,,,,,,,,,,,,,,,#
     ######################`,
  ],
];

const rock = { tiles: { block: 9 }, motion: { preset: 'grid', steering: 'none' } } as const;

export const digger = ruled({
  name: 'Digger',
  about: 'Tunnel for ten gems, and then find the stairs. Rocks fall when you dig under them.',
  field: { columns: 22, rows: 13 },
  typeNames: { tiles: { 8: 'soil' } },
  background: {
    colour: 'slate',
    pattern: 'stone',
    floor: 'night',
    brushes: [
      { name: 'Earth', symbol: ',', type: 8, colour: 'earth', pattern: 'dirt' },
      { name: 'Hatch', symbol: 'X', colour: 'grey', pattern: 'panel' },
      { name: 'Stairs', symbol: 'S', type: 0, colour: 'green', pattern: 'stairs' },
    ],
  },
  player: {
    sprite: 'miner',
    colour: 'yellow',
    ownerColour: true,
    width: 14,
    height: 14,
    motion: { preset: 'grid', speed: 3.2 },
  },
  together: { most: 2 },
  level: { bonus: 500, timeout: { enabled: true, seconds: 70, result: 'lose' } },
  agents: [
    kind('Rock', 'rock', 'grey', { ...rock, symbol: 'o', groups: ['Rocks', 'Round'] }),
    kind('Falling rock', 'rock', 'white', {
      ...rock,
      groups: ['Rocks'],
      motion: { preset: 'grid', steering: 'ahead', facing: 'down', speed: 2.3 },
    }),
    kind('Gem', 'gem', 'cyan', { symbol: 'g', groups: ['Round'] }),
    kind('Spider', 'spider', 'magenta', {
      symbol: 's',
      width: 12,
      height: 12,
      tiles: { block: 9 },
      motion: { preset: 'grid', speed: 1.6, steering: 'chase', skillPercent: 50, reverses: false },
    }),
  ],
  counters: [
    { name: 'Gems', scope: 'game' },
    { name: 'Open', scope: 'game', shown: false },
  ],
  levels: caves.map(([text, map]) => ({ text, map: rows(map) })),
  rules: [
    touch('Player', 'Earth', tile('Floor'), sound('scrape')),
    touch('Player', 'Gem', destroy(), add('Gems', 1), score(50), sound('coin')),
    touch('Player', 'Rock', side('left-right'), push),
    touch('Player', 'Rock', side('left-right', false), block),
    touch('Rocks', 'Rocks', block),
    touch('Rocks', 'Gem', block),
    touch('Rock', 'Player', block),
    touch('Spider', 'Rock', block),
    every(
      0.2,
      'Rock',
      { type: 'moving', is: false },
      cell('down', 'Nothing'),
      become('Falling rock'),
      move('down', 2.3),
    ),
    every(0.4, 'Rock', cell('down', 'Round'), cell('left', 'Nothing'), cell('down-left', 'Nothing'), move('left', 2.7)),
    every(
      0.4,
      'Rock',
      cell('down', 'Round'),
      cell('right', 'Nothing'),
      cell('down-right', 'Nothing'),
      move('right', 2.7),
    ),
    touch('Falling rock', 'Player', side('top'), hurt('other')),
    touch(
      'Falling rock',
      'Spider',
      spawn('Gem', { at: 'other' }),
      destroy(),
      destroy('this'),
      score(200),
      sound('crunch'),
    ),
    every(0, 'Falling rock', { type: 'moving', is: false }, become('Rock'), sound('thud')),
    touch('Player', 'Spider', hurt()),
    every(
      0.2,
      null,
      atLeast('Gems', 10),
      { type: 'counter', counter: 'Open', compare: 'exactly', amount: 0 },
      set('Open', 1),
      allTiles('Hatch', 'Stairs'),
      say('The stairs are open!'),
      sound('unlock'),
    ),
    touch('Player', 'Stairs', nextLevel),
  ],
});
