import { add, become, every, gone, hurt, nextLevel, noneOf, score, set, sound, tile, touch } from '../phrases';
import { kind, mirrored, ruled } from './parts';

const mazes = [
  `############ #,,,,,,,,,,# #o##,####,,, #,##,####,## #,,,,,,,,,,, #,##,#,###,# #,,,,#,,,,,a ####,#,##### .....,,#p..p
   ####,#,##### #,,,,#,,,,,, #,##,###,#,# #o,#,,,,,31. ##,#,#,##### #,,,,#,,,,,, #,########,# #,,,,,,,,,,, ############`,
  `############ #o,,,,#,,,,, #,###,#,###, #,,,,,,,#,,, ###,###,#,## ...,,,,,,,,a ###,#,###.## #,,,#,#p...p #,###,######
   #,,,,,,,,,,, #,#,###,###, #,#,,,#,,31. #,###,###,## #,,,#,,,,,,, ###,#,#,###, #o,,,,#,,,,, ############`,
  `############ #,,,#,,,,,,, #o#,#,#####, #,#,,,,,#,,, #,###,#,#,## #,,,,,#,,,,a ###,###,##.# ...,,,,,#pp. ###,#,#,####
   #,,,#,#,,,,, #,###,###,#, #,,,,,,,,31. #,#,####,#,# #,#,,o,#,#,, #,####,#,##, #,,,,,,,,,,, ############`,
].map((maze, index) => mirrored(index === 0 ? maze.replace('####,#,##### .....', '####,#,####. .....') : maze, 1));

const chaser = { preset: 'grid', speed: 2, steering: 'chase', reverses: false, wraps: true } as const;
const wisp = { groups: ['Wisps'], width: 10, height: 10 };

export const muncher = ruled({
  name: 'Muncher',
  about: 'Eat every dot. A pill turns the tables on the wisps for six seconds.',
  lives: 4,
  field: { columns: 23, rows: 18 },
  background: {
    colour: 'light-blue',
    pattern: 'outline',
    floor: 'night',
    brushes: [
      { name: 'Dot', symbol: ',', type: 0, colour: 'sand', pattern: 'dot' },
      { name: 'Pill', symbol: 'o', type: 0, colour: 'cyan', pattern: 'pill' },
    ],
  },
  player: {
    sprite: 'gobbler',
    colour: 'green',
    ownerColour: true,
    width: 12,
    height: 12,
    safeSeconds: 2,
    motion: { preset: 'grid', speed: 2.7, keepsGoing: true, wraps: true, facing: 'up' },
  },
  level: { bonus: 500, fasterPercent: 7, last: 4 },
  agents: [
    kind('Hunter', 'wisp', 'red', { ...wisp, symbol: 'a', motion: { ...chaser, skillPercent: 75 } }),
    kind('Drifter', 'wisp', 'orange', { ...wisp, symbol: 'p', motion: { ...chaser, speed: 1.8, skillPercent: 30 } }),
    kind('Scared', 'slime', 'sky', {
      width: 12,
      height: 12,
      motion: { ...chaser, speed: 1.3, steering: 'flee', skillPercent: 60 },
    }),
    kind('Ember', 'shot', 'grey', { width: 8, height: 8, motion: { ...chaser, speed: 2.7, steering: 'flee' } }),
  ],
  counters: [{ name: 'Bounty', scope: 'game', shown: false }],
  levels: mazes.map((map, index) => ({
    map,
    text: ['Eat every dot.', 'The side tunnels lead round.', 'Save a pill for last.'][index],
  })),
  rules: [
    touch('Player', 'Dot', tile('Floor'), score(10), sound('nibble')),
    touch(
      'Player',
      'Pill',
      tile('Floor'),
      score(50),
      become('Scared', { who: 'all', of: 'Wisps', seconds: 6 }),
      set('Bounty', 0),
      sound('power'),
    ),
    touch(
      'Player',
      'Scared',
      become('Ember', { who: 'other', seconds: 5 }),
      add('Bounty', 200),
      { type: 'count', amount: 0, plus: 'Bounty' },
      sound('warble'),
    ),
    touch('Player', 'Wisps', hurt()),
    gone('Player', become('Ember', { who: 'all', of: 'Wisps', seconds: 2 })),
    every(0.1, null, noneOf('Dot'), nextLevel),
  ],
});
