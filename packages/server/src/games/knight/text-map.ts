import { at, times } from '@coinop/shared/engine/lists';
import { lanes } from '@coinop/shared/games/knight/expedition/tuning';
import { monsters } from '@coinop/shared/games/knight/monsters';
import type { Journey, Stop } from '@coinop/shared/games/knight/schemas';

const signs = { fight: 'x', shop: '$', shrine: '+', event: '?' };
const legend = '@ you  x fight  G S V elite with that key  $ shop  + shrine  ? event';

function signOf({ kind, group }: Stop): string {
  return kind === 'elite' ? monsters[at(group, 0).kind].title.charAt(0) : signs[kind];
}

/** A line for each lane, with the roads that change lanes between them. */
export function drawMap({ map, day, lane: own }: Journey): string[] {
  const lines = times(lanes, (lane) => {
    const stops = map.map((each, index) => (index + 1 === day && lane === own ? '@' : signOf(at(each, lane))));
    const crossings = map.map((each) => {
      const [down, up] = [at(each, lane).roads.includes(lane + 1), each[lane + 1]?.roads.includes(lane)];
      return `  ${down && up ? 'X' : down ? '\\' : up ? '/' : ' '} `;
    });
    return [`${stops.join('───')}${lane === 1 ? '  Castle' : ''}`, crossings.join('').trimEnd()];
  });
  return [...lines.flat(), legend];
}
