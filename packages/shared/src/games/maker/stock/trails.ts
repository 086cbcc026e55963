import { times } from '../../../engine/lists';
import {
  add,
  allTiles,
  appear,
  atLeast,
  become,
  destroy,
  every,
  gone,
  meet,
  press,
  score,
  sound,
  tile,
} from '../phrases';
import { kind, ruled } from './parts';

const [columns, rows] = [41, 27];
// biome-ignore format: a table
const starts = [[5, 12], [35, 14], [19, 3], [21, 23], [5, 5], [35, 21], [35, 5], [5, 21]];

function arena(isWall: (across: number, down: number) => boolean): string[] {
  const at = (x: number, y: number): string => {
    const seat = starts.findIndex(([column, row]) => column === x && row === y);
    const isBorder = x === 0 || y === 0 || x === columns - 1 || y === rows - 1;
    return seat >= 0 ? String(seat + 1) : isBorder || isWall(Math.abs(x - 20), Math.abs(y - 13)) ? '#' : '.';
  };
  return times(rows, (y) => times(columns, (x) => at(x, y)).join(''));
}

export const trails = ruled({
  name: 'Trails',
  about: 'You cannot stop, and every trail is a wall. Box the others in. Fire gives a burst of speed.',
  lives: 3,
  field: { columns, rows },
  background: {
    type: 2,
    colour: 'light-blue',
    pattern: 'outline',
    floor: 'navy',
    floorPattern: 'checked',
    brushes: [{ name: 'Trail', symbol: '=', type: 4, colour: 'cyan', pattern: 'glow', ownerColour: true }],
  },
  player: {
    sprite: 'bike',
    colour: 'white',
    rotates: true,
    ownerColour: true,
    safeSeconds: 0,
    tiles: { block: 0, die: 2 },
    motion: { preset: 'grid', facing: 'middle', speed: 4, keepsGoing: true, reverses: false },
  },
  together: { mode: 'versus', least: 2, most: 8, rounds: 5, roundSeconds: 60 },
  sounds: { die: 'boom' },
  agents: [
    kind('Boosted', 'bike', 'yellow', {
      rotates: true,
      tiles: { block: 0 },
      motion: { preset: 'grid', speed: 8, keepsGoing: true, reverses: false },
    }),
  ],
  counters: [{ name: 'Boosts', start: 3 }],
  levels: [
    arena(() => false),
    arena((x, y) => x >= 6 && x <= 8 && y >= 4 && y <= 5),
    arena((x, y) => (x === 0 && y < 5) || (y === 0 && x < 7)),
  ].map((map) => ({ map })),
  rules: [
    appear('Player', tile('Floor', 'here'), tile('Floor', 'ahead')),
    meet('Player', 'Trail', destroy('this')),
    meet('Player', 'Floor', tile('Trail')),
    gone('Player', allTiles('Trail', 'Floor')),
    press(
      'Player',
      'fire',
      atLeast('Boosts', 1),
      add('Boosts', -1),
      become('Boosted', { seconds: 0.8 }),
      sound('swish'),
    ),
    every(1, 'Player', score(1)),
  ],
});
