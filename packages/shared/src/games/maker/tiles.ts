import { scale } from '../../engine/fixed';
import { below, type Rng } from '../../engine/rng';
import { type Arena, anyType, firstBrushDigit, firstLayerDigit, levelAt } from './arena';
import type { Design } from './file';
import { floorSymbol, startSymbols, wallSymbol } from './file-2';
import { tile, tileShift } from './geometry';
import { cellAt } from './ground';
import { tileNamed } from './names';
import { tuning } from './tuning';

/** What a character of a level's map stands for: a tile, and perhaps an agent or a seat's start on it. */
export interface Meaning {
  digit: number;
  agent?: number;
  seat?: number;
}

/** Of two with the same symbol, the first has it. */
export function legendOf(game: Design): Map<string, Meaning> {
  const entries: [string | null, Meaning][] = [
    [floorSymbol, { digit: 0 }],
    [' ', { digit: 0 }],
    [wallSymbol, { digit: 1 }],
    ...[...startSymbols].map((symbol, seat): [string, Meaning] => [symbol, { digit: 0, seat }]),
    ...game.background.brushes.map(({ symbol }, index): [string | null, Meaning] => [
      symbol,
      { digit: firstBrushDigit + index },
    ]),
    ...game.agents.map(({ symbol, on }, agent): [string | null, Meaning] => [
      symbol,
      { digit: on === null ? 0 : Math.max(0, tileNamed(game, on)), agent },
    ]),
  ];
  return new Map(entries.toReversed().flatMap(([symbol, meaning]) => (symbol === null ? [] : [[symbol, meaning]])));
}

export interface Layout {
  tiles: number[];
  agents: { cell: number; agent: number }[];
  /** Their cells, by the order of their digits. */
  starts: number[];
}

/** The level's own map, or else the form's walls with its painting over them. */
export function drawnLayout(game: Design, { level, columns, rows }: Arena): Layout {
  const layout: Layout = { tiles: new Array<number>(columns * rows).fill(0), agents: [], starts: [] };
  const map = levelAt(game, level)?.map;
  const legend = legendOf(game);
  const starts: (number | undefined)[] = [];
  for (let cell = 0; cell < columns * rows; cell++) {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const character = (map ?? game.background.map)[row]?.[column] ?? floorSymbol;
    if (map) {
      const { digit = 0, agent, seat } = legend.get(character) ?? {};
      layout.tiles[cell] = digit;
      if (agent !== undefined) layout.agents.push({ cell, agent });
      if (seat !== undefined) starts[seat] ??= cell;
    } else if (character === floorSymbol) {
      layout.tiles[cell] = isLayoutWall(game, column, row) ? 1 : 0;
    } else if (character !== '0') {
      layout.tiles[cell] = firstBrushDigit + Number(character) - 1;
    }
  }
  layout.starts = starts.filter((cell) => cell !== undefined);
  return layout;
}

/** The map, then the random layers, and last the clearing where the players start if the map has no start. */
export function buildLayout(game: Design, arena: Arena, rng: Rng): Layout {
  const { columns, rows } = arena;
  const layout = drawnLayout(game, arena);
  const { tiles } = layout;
  const taken = new Set([...layout.starts, ...layout.agents.map(({ cell }) => cell)]);
  const isPlain = (column: number, row: number): boolean =>
    !((arena.tileBits[tiles[cellAt(arena, column, row)] ?? 0] ?? 0) & anyType);

  for (const [layer, { enabled, density }] of game.background.layers.entries()) {
    const count = enabled ? Math.round((density * columns * rows) / 100) : 0;
    for (let [left, misses] = [count, 0]; left > 0 && misses < tuning.layerMisses; misses++) {
      const [column, row] = [below(rng, columns), below(rng, rows)];
      // With no two tiles corner to corner, a layer cannot wall anything in.
      const hasRoom = [-1, 1].every((side) => isPlain(column + side, row - 1) && isPlain(column + side, row + 1));
      if (!hasRoom || !isPlain(column, row) || taken.has(row * columns + column)) continue;
      tiles[row * columns + column] = firstLayerDigit + layer;
      [left, misses] = [left - 1, -1];
    }
  }
  if (layout.starts.length > 0) return layout;
  const { x, y } = arena.player.start;
  for (let row = (y - tile) >> tileShift; row * tile < y + 2 * tile; row++) {
    for (let column = (x - tile) >> tileShift; column * tile < x + 2 * tile; column++) {
      if (cellAt(arena, column, row) >= 0) tiles[row * columns + column] = 0;
    }
  }
  return layout;
}

export function isLayoutWall(
  { background: { layout, gridColumns, gridRows }, field: { columns, rows } }: Design,
  column: number,
  row: number,
): boolean {
  if (layout === 'empty') return false;
  if (column === 0 || row === 0 || column === columns - 1 || row === rows - 1) return true;
  const isWithin = (index: number, length: number, margin: number) => index >= margin && index < length - margin;
  switch (layout) {
    case 'border':
      return false;
    case 'horizontal-wall':
      return row === rows >> 1 && isWithin(column, columns, scale(columns, 3, 20));
    case 'vertical-walls':
      return [1, 2].some((third) => column === scale(columns, third, 3)) && isWithin(row, rows, scale(rows, 1, 5));
    case 'grid':
      return fromGridLine(column, columns, gridColumns) + fromGridLine(row, rows, gridRows) <= 1;
  }
}

function fromGridLine(index: number, length: number, segments: number): number {
  const gap = Math.max(1, Math.floor(length / segments));
  return Math.min(index % gap, gap - (index % gap), length - 1 - index);
}
