import { type AgentSketch, type Design, designFrom, type Sketch } from '../file';

/** Rows are parted by white space. */
export function rows(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Completes rows from their left halves, which share their last column. A seat's start moves on by `seats`. */
export function mirrored(text: string, seats = 0, swaps: Record<string, string> = {}): string[] {
  const other = (character: string): string =>
    /[1-8]/.test(character) ? String(Number(character) + seats) : (swaps[character] ?? character);
  return rows(text).map((row) => row + [...row.slice(0, -1)].reverse().map(other).join(''));
}

/** A kind that only maps and rules create, and that the form's tick boxes leave alone. It is blocked by walls. */
export function kind(
  name: string,
  sprite: AgentSketch['sprite'],
  colour: AgentSketch['colour'],
  more: AgentSketch = {},
): AgentSketch {
  return { name, sprite, colour, enabled: false, type: 8, objects: { die: 0 }, motion: { preset: 'still' }, ...more };
}

/** A game that is run by its rules: the form's own goal, gun and touches are off unless it turns them on. */
export function ruled(sketch: Sketch): Design {
  return designFrom({
    ...sketch,
    player: { objects: { die: 0, collect: 0 }, gun: { mode: 'off' }, ...sketch.player },
    level: {
      removed: { enabled: false },
      fasterPercent: 0,
      morePercent: 0,
      last: sketch.levels?.length ?? 0,
      ...sketch.level,
    },
  });
}
