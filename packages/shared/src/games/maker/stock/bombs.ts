import { times } from '../../../engine/lists';
import {
  add,
  after,
  appear,
  atLeast,
  block,
  cell,
  chance,
  destroy,
  fewer,
  gone,
  hurt,
  pace,
  press,
  score,
  set,
  sound,
  spawn,
  tile,
  touch,
} from '../phrases';
import { kind, ruled } from './parts';

const [columns, rows] = [17, 13];
// biome-ignore format: a table
const starts = [[1, 1], [15, 11], [15, 1], [1, 11], [7, 1], [9, 11], [1, 7], [15, 5]] as const;

/** Pillars on every other cell, and crates wherever `hasCrate` says that is clear of the starts. */
function yard(hasCrate: (across: number, down: number) => boolean): string[] {
  const at = (x: number, y: number): string => {
    const aways = starts.map(([column, row]) => Math.abs(column - x) + Math.abs(row - y));
    if (aways.includes(0)) return String(aways.indexOf(0) + 1);
    if (x === 0 || y === 0 || x === columns - 1 || y === rows - 1 || (x % 2 === 0 && y % 2 === 0)) return '#';
    return Math.min(...aways) > 2 && hasCrate(Math.abs(x - 8), Math.abs(y - 6)) ? '%' : '.';
  };
  return times(rows, (y) => times(columns, (x) => at(x, y)).join(''));
}

const flame = (way: 'left' | 'right' | 'up' | 'down') => [
  spawn('Flame', { way, ahead: 16 }),
  set('Reach', -1, { who: 'new', plus: 'Range' }),
];
const upgrade = { groups: ['Upgrades'] };

export const bombs = ruled({
  name: 'Bombs',
  about: 'Lay a bomb and get round a corner. Crates hide upgrades. The last one standing wins the round.',
  lives: 2,
  field: { columns, rows },
  background: {
    colour: 'grey',
    pattern: 'panel',
    floor: 'forest',
    floorPattern: 'checked',
    brushes: [{ name: 'Crate', symbol: '%', colour: 'orange', pattern: 'crate' }],
  },
  player: {
    sprite: 'robot',
    colour: 'white',
    ownerColour: true,
    width: 12,
    height: 12,
    safeSeconds: 1.5,
    motion: { preset: 'grid', speed: 2.7 },
  },
  together: { mode: 'versus', least: 2, most: 8, roundSeconds: 75 },
  agents: [
    kind('Bomb', 'bomb', 'red', { motion: { preset: 'grid', steering: 'none' } }),
    kind('Flame', 'flame', 'orange', { width: 12, height: 12 }),
    kind('More bombs', 'capsule', 'cyan', upgrade),
    kind('Longer flame', 'potion', 'magenta', upgrade),
    kind('Boots', 'boot', 'yellow', upgrade),
  ],
  counters: [
    { name: 'Bombs', start: 1 },
    { name: 'Range', start: 2 },
    { name: 'Reach', scope: 'thing' },
  ],
  levels: [yard((x, y) => (x + 2 * y) % 5 !== 0), yard((x, y) => x + y > 3), yard((x, y) => x % 4 !== 1 || y < 2)].map(
    (map) => ({ map }),
  ),
  rules: [
    press(
      'Player',
      'fire',
      fewer('Bomb', -1, { mine: true, plus: 'Bombs' }),
      cell('here', 'Bomb', false),
      spawn('Bomb'),
      sound('knock'),
    ),
    touch('Player', 'Bomb', block),
    after(2, 'Bomb', destroy('this')),
    touch('Flame', 'Bomb', destroy()),
    gone('Bomb', spawn('Flame'), ...flame('left'), ...flame('right'), sound('boom')),
    gone('Bomb', ...flame('up'), ...flame('down')),
    appear('Flame', cell('here', 'Wall'), destroy('this')),
    appear(
      'Flame',
      atLeast('Reach', 1),
      cell('here', 'Crate', false),
      spawn('Flame', { way: 'ahead', ahead: 16 }),
      set('Reach', -1, { who: 'new', plus: 'Reach' }),
    ),
    after(0.35, 'Flame', cell('here', 'Crate'), chance(14), spawn('More bombs'), tile('Floor', 'here')),
    after(0.35, 'Flame', cell('here', 'Crate'), chance(16), spawn('Longer flame'), tile('Floor', 'here')),
    after(0.35, 'Flame', cell('here', 'Crate'), chance(10), spawn('Boots'), tile('Floor', 'here')),
    after(0.35, 'Flame', cell('here', 'Crate'), tile('Floor', 'here'), score(10)),
    after(0.35, 'Flame', destroy('this')),
    touch('Player', 'Flame', hurt()),
    touch('Player', 'More bombs', add('Bombs', 1)),
    touch('Player', 'Longer flame', add('Range', 1)),
    touch('Player', 'Boots', pace(20)),
    touch('Player', 'Upgrades', destroy(), score(50), sound('power')),
  ],
});
