import { times } from '../packages/shared/src/engine/lists';
import { type AgentSketch, type Design, designFrom, type Sketch } from '../packages/shared/src/games/maker/file';
import { add, atLeast, cell, every, touch } from '../packages/shared/src/games/maker/phrases';
import { bothAxes } from '../packages/shared/src/games/maker/stock/starters';
import { caps } from '../packages/shared/src/games/maker/tuning';

/** Nothing hurts the players and nothing ends the level, so the world never stands still. */
function endless(sketch: Sketch): Design {
  const player: Sketch['player'] = { objects: { die: 0, collect: 0 }, gun: { mode: 'four-way', maxBullets: 50 } };
  return designFrom({ ...sketch, player, level: { removed: { enabled: false } } });
}

/** Whatever dies turns into its own kind, so the number of objects holds. */
function crowd(each: (index: number) => AgentSketch, sketch: Sketch = {}): Design {
  return endless({
    ...sketch,
    agents: times(4, (index) => ({ spawn: { count: caps.objects / 4 }, leaves: index + 1, ...each(index) })),
  });
}

const motions: AgentSketch['motion'][] = [
  bothAxes({ speed: 2 }),
  { preset: 'grid', steering: 'chase', speed: 2 },
  { preset: 'straight', facing: 'random', speed: 2 },
  { preset: 'thrust', steering: 'chase', speed: 2 },
];
const kindName = (index: number): string => `Kind ${index % caps.agents}`;
const border = (row: number): string =>
  row % (caps.levelRows - 1) === 0 ? '#'.repeat(caps.levelColumns) : `#${'.'.repeat(caps.levelColumns - 2)}#`;

const everyLimit = endless({
  together: { mode: 'versus', most: caps.seats, roundSeconds: 600 },
  agents: times(caps.agents, (index) => ({
    name: kindName(index),
    spawn: { count: 63 },
    leaves: index + 1,
    motion: motions[index % motions.length],
  })),
  counters: (['game', 'player', 'thing'] as const).flatMap((scope) =>
    times(caps.counters, (index) => ({ name: `${scope} ${index}`, scope })),
  ),
  levels: times(caps.levels, (level) => ({ map: level < 30 ? times(caps.levelRows, border) : [] })),
  rules: times(caps.rules, (index) =>
    index % 2 === 0
      ? touch(
          kindName(index / 2),
          kindName(index / 2 + 1),
          atLeast('thing 0', 0),
          add(`game ${index % caps.counters}`, 1),
        )
      : every(0.2, kindName(index >> 1), cell('ahead', 'Nothing'), add(`player ${index % caps.counters}`, 1)),
  ),
});

/** Games of 2,000 objects. */
export const crowds: Record<string, Design> = {
  'Wandering in a grid, and shot at': crowd(() => ({ motion: bothAxes({ speed: 3, wander: { enabled: true } }) }), {
    background: { layout: 'grid' },
  }),
  'Dying on each other': crowd((index) => ({ type: index % 2 ? 1 : 2, objects: { die: index % 2 ? 18 : 17 } })),
  'Chasing in a heap, all colliding': crowd(() => ({
    motion: bothAxes({ speed: 4, chase: { enabled: true } }),
    objects: { die: 31 },
  })),
  'At top speed, all colliding': crowd(() => ({ motion: bothAxes({ speed: 64 }), objects: { die: 31 } })),
  'At every limit': everyLimit,
};
