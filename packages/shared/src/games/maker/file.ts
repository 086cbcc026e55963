import * as z from 'zod';
import { type Version1, version1Schema } from './file-1';
import { type agentSchema, type brushSchema, floorSymbol, startSymbols, version2Schema, wallSymbol } from './file-2';

export const fileVersion = 2;

/** A game as it is stored and hashed, in the version that it was saved in. With no `version` it is 1. */
export const madeGameSchema = z.discriminatedUnion('version', [
  version1Schema,
  version2Schema.extend({ version: z.literal(2) }),
]);
export type MadeGame = z.output<typeof madeGameSchema>;

/** A game in the newest version, which is the only one that the engine, the bot and the editor know. */
export type Design = z.output<typeof version2Schema>;
/** A design with any of its fields left out. */
export type Sketch = z.input<typeof version2Schema>;
export type Agent = Design['agents'][number];
export type AgentSketch = NonNullable<z.input<typeof agentSchema>>;
export type Brush = Design['background']['brushes'][number];
export type BrushSketch = NonNullable<z.input<typeof brushSchema>>;
export type Level = Design['levels'][number];
export type Counter = Design['counters'][number];
export type Look = Pick<
  Agent,
  'sprite' | 'colour' | 'drawing' | 'frames' | 'rotates' | 'ownerColour' | 'width' | 'height'
>;

export function gameFrom(sketch: z.input<typeof version1Schema>): Version1;
export function gameFrom(sketch: z.input<typeof madeGameSchema>): MadeGame;
export function gameFrom(sketch: z.input<typeof madeGameSchema>): MadeGame {
  return madeGameSchema.parse(sketch);
}

export function designFrom(sketch: Sketch): Design {
  return version2Schema.parse(sketch);
}

const spareSymbols = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ*$%&@!?<>';

/** A character for maps that nothing has yet: the name's initial if that is free. */
export function freeSymbol(name: string, taken: readonly (string | null)[]): string | null {
  const reserved = [floorSymbol, wallSymbol, ...startSymbols, ...taken];
  const initial = name.charAt(0);
  return (
    [initial.toLowerCase(), initial.toUpperCase(), ...spareSymbols].find(
      (symbol) => symbol.length === 1 && spareSymbols.includes(symbol) && !reserved.includes(symbol),
    ) ?? null
  );
}

const upgraded = new WeakMap<Version1, Design>();

/** The same game in the newest version. It plays exactly as the file does. */
export function designOf(game: MadeGame): Design {
  if (game.version === fileVersion) return game;
  const known = upgraded.get(game);
  if (known) return known;
  const usual = designFrom({}).background.brushes;
  const symbols: (string | null)[] = [];
  for (const { name } of game.agents) symbols.push(freeSymbol(name, symbols));
  const design = designFrom({
    ...game,
    version: fileVersion,
    background: {
      ...game.background,
      brushes: game.background.brushes.map((brush, index) => ({
        ...usual[index],
        ...brush,
        name: brush.type === usual[index]?.type ? usual[index].name : `Tile ${index + 1}`,
      })),
    },
    level: { ...game.level, reachable: false },
    agents: game.agents.map((agent, index) => ({ ...agent, symbol: symbols[index] })),
  });
  upgraded.set(game, design);
  return design;
}

/** Every field, in the schema's order, so that equal games give equal text. */
export function exportGame(game: MadeGame): string {
  return `${JSON.stringify(gameFrom(game), null, 2)}\n`;
}
