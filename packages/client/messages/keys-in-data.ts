import * as z from 'zod';
import { colours, patternNames, soundNames, spriteNames } from '../../shared/src/games/maker/art-names';
import { designFrom, designOf } from '../../shared/src/games/maker/file';
import { builtIn } from '../../shared/src/games/maker/rule-file';
import { stock } from '../../shared/src/games/maker/stock/stock';
import { reworded } from '../../shared/src/games/maker/words';
import { games } from '../../shared/src/games/registry';

function keysInForm(schema: z.ZodType): string[] {
  return Object.values(z.toJSONSchema(schema, { io: 'input' }).properties ?? {}).flatMap((field) => {
    const { title, description, labels, enum: values = [] } = field as z.core.JSONSchema.JSONSchema;
    const choices = values
      .map(String)
      .map((value) => Object(labels)[value] ?? value.replace(/^./, (first) => first.toUpperCase()));
    return [title, description, ...choices].filter((text) => /[a-z]/.test(text ?? ''));
  });
}

/** The words that games hold as plain data, which need no marking, by the file that shows them. */
export function keysInData(): Record<string, string[]> {
  const modes = games.flatMap((game) => game.modes);
  const stockWords: string[] = [];
  for (const game of [designFrom({}), ...Object.values(stock)]) {
    reworded(designOf(game), (words) => {
      stockWords.push(`thing|${words}`);
      return words;
    });
  }
  return {
    'client/src/net/catalogue.ts': modes.flatMap(({ title, blurb }) => [title, blurb]),
    'client/src/ui/choice-form.tsx': modes.flatMap(({ options, loadout }) => [options, loadout].flatMap(keysInForm)),
    'server/src/matches/achievements.ts': games.flatMap(({ achievements = [] }) =>
      achievements.flatMap(({ title, blurb }) => [title, blurb]),
    ),
    'shared/src/games/maker/names.ts': Object.values(builtIn).map((name) => `thing|${name}`),
    'client/src/games/maker/stock-words.ts': stockWords,
    'client/src/games/maker/editor/form.tsx': [...colours, ...spriteNames, ...patternNames, ...soundNames].map(
      (name) => `art|${name.replace('-', ' ')}`,
    ),
  };
}
