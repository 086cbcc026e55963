import { firstBrushDigit } from '@coinop/shared/games/maker/arena';
import {
  type AgentSketch,
  type BrushSketch,
  type Design,
  freeSymbol,
  type Level,
} from '@coinop/shared/games/maker/file';
import { agentSchema, brushSchema, floorSymbol, wallSymbol } from '@coinop/shared/games/maker/file-2';
import { programOf } from '@coinop/shared/games/maker/program';
import { namesFor } from '@coinop/shared/games/maker/references';
import { bothAxes, treasure } from '@coinop/shared/games/maker/stock/starters';
import { drawnLayout } from '@coinop/shared/games/maker/tiles';
import { en, inContext } from '@coinop/shared/i18n/translate';

// Changes to a game that touch more than one field.

/** What a new agent can start as. */
export const presets: Readonly<Record<string, AgentSketch>> = {
  [en('Bouncer')]: { sprite: 'ball', colour: 'orange', motion: { x: { speed: 2.5 }, y: { speed: 2 } } },
  [en('Chaser')]: {
    sprite: 'skull',
    colour: 'red',
    spawn: { count: 3 },
    motion: bothAxes({ speed: 1.2, chase: { enabled: true } }),
  },
  [en('Shooter')]: {
    sprite: 'saucer',
    colour: 'magenta',
    spawn: { count: 2 },
    motion: bothAxes({ speed: 0.7 }),
    gun: { enabled: true },
  },
  [en('Treasure')]: treasure('Treasure', 'gem', 'cyan'),
  [en('Thing')]: {
    sprite: 'crate',
    colour: 'brown',
    enabled: false,
    type: 8,
    objects: { die: 0 },
    motion: { preset: 'still' },
  },
};

export function isTaken(game: Design, name: string, isCounter = false): boolean {
  return namesFor(game)[isCounter ? 'reading' : 'content'].includes(name);
}

/** The name, with a number after it if something has it already. */
export function freeName(game: Design, name: string, isCounter = false): string {
  let free = name;
  for (let count = 2; isTaken(game, free, isCounter); count++) free = `${name} ${count}`;
  return free;
}

function symbolFor({ agents, background }: Design, name: string): string | null {
  return freeSymbol(
    name,
    [...agents, ...background.brushes].map(({ symbol }) => symbol),
  );
}

export function withAgent(game: Design, sketch: AgentSketch & { name: string }): Design {
  const agent = agentSchema.parse({
    ...sketch,
    name: freeName(game, sketch.name),
    symbol: symbolFor(game, sketch.name),
  });
  return { ...game, agents: [...game.agents, agent] };
}

export function withBrush(game: Design, sketch: BrushSketch = {}): Design {
  const name = freeName(game, inContext('thing', 'Tile'));
  const brush = brushSchema.parse({ ...sketch, name, symbol: symbolFor(game, name) });
  return { ...game, background: { ...game.background, brushes: [...game.background.brushes, brush] } };
}

/** Puts another character in every map where `from` was. */
export function withSymbolChanged(game: Design, from: string | null, to: string): Design {
  const changed = (row: string): string => (from === null ? row : row.replaceAll(from, () => to));
  return { ...game, levels: game.levels.map((level) => ({ ...level, map: level.map.map(changed) })) };
}

/** It leaves the maps too. The others keep turning into the same agents as before, though those have moved up a place. */
export function withoutAgent(game: Design, index: number): Design {
  const renumber = (leaves: number): number => (leaves === index + 1 ? 0 : leaves - (leaves > index ? 1 : 0));
  const agents = game.agents.toSpliced(index, 1).map((agent) => ({ ...agent, leaves: renumber(agent.leaves) }));
  return { ...withSymbolChanged(game, game.agents[index]?.symbol ?? null, floorSymbol), agents };
}

export function withoutBrush(game: Design, index: number): Design {
  const { brushes, map } = game.background;
  const renumber = (digit: string): string =>
    Number(digit) === index + 1 ? '0' : String(Number(digit) - Number(Number(digit) > index));
  const background = {
    ...game.background,
    brushes: brushes.toSpliced(index, 1),
    map: map.map((row) => row.replace(/[1-5]/g, renumber)),
  };
  return { ...withSymbolChanged(game, brushes[index]?.symbol ?? null, floorSymbol), background };
}

/** The form's walls and painting, as a level that plays the same. */
export function levelFromForm(game: Design): Level {
  const plain = { ...game, levels: [] };
  const { columns, rows } = game.field;
  const { tiles } = drawnLayout(plain, programOf(plain).arenaFor(1));
  const symbols = tiles.map((digit) =>
    digit === 1 ? wallSymbol : (game.background.brushes[digit - firstBrushDigit]?.symbol ?? floorSymbol),
  );
  return {
    text: null,
    map: Array.from({ length: rows }, (_, row) => symbols.slice(row * columns, (row + 1) * columns).join('')),
  };
}

/** A game that ended with its last level, or that now has several for the first time, ends with the last of these. */
export function withLevels(game: Design, levels: Level[]): Design {
  const { last } = game.level;
  const follows =
    last === game.levels.length && last > 0 ? true : last === 0 && game.levels.length < 2 && levels.length > 1;
  return { ...game, levels, level: { ...game.level, last: follows ? levels.length : last } };
}
