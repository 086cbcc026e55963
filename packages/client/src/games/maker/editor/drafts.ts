import { hashOf } from '@coinop/shared/engine/hash';
import { levelAt } from '@coinop/shared/games/maker/arena';
import { type Design, designOf, type MadeGame, madeGameSchema } from '@coinop/shared/games/maker/file';
import { creditSchema, type Saved } from '@coinop/shared/games/maker/gallery';
import * as z from 'zod';
import { baseUrl, goTo } from '../../../net/address';

const draftSchema = z.object({
  key: z.string(),
  game: madeGameSchema,
  changedAt: z.int(),
  remixOf: creditSchema.nullable(),
  /** The revision on the server that this draft carries on from, with the hash of its game. */
  base: z.object({ id: z.string(), revision: z.int(), hash: z.string() }).nullable(),
  /** What an imported file had wrong, until the author has read it. */
  notes: z.array(z.object({ line: z.int(), path: z.string().optional(), message: z.string() })),
  /** For each level that the author has finished, its `proofOf`. */
  proofs: z.array(z.string()).default([]),
  /** The step of the tour, 0 while it is on offer, or null. */
  tour: z.int().nullable().default(null),
});

/** A game as this browser has it. Each has a storage key of its own, so that tabs do not write over each other's. */
export type Draft = Omit<z.infer<typeof draftSchema>, 'game'> & { game: Design };

/** A draft of an older version is the same game in the newest, and has no more unsaved changes than it had. */
function upgraded({ game, base, ...rest }: z.infer<typeof draftSchema>): Draft {
  const design = designOf(game);
  return {
    ...rest,
    game: design,
    base: design !== game && base?.hash === hashOf(game) ? { ...base, hash: hashOf(design) } : base,
  };
}

const prefix = `coinop:${baseUrl.pathname}draft `;
/** Drafts that the browser refused to store. */
const unstored = new Map<string, Draft>();

export function readDraft(key: string): Draft | undefined {
  try {
    return unstored.get(key) ?? upgraded(draftSchema.parse(JSON.parse(localStorage.getItem(prefix + key) ?? '')));
  } catch {
    return undefined;
  }
}

export function listDrafts(): Draft[] {
  const keys = new Set(unstored.keys());
  try {
    for (const name of Object.keys(localStorage)) if (name.startsWith(prefix)) keys.add(name.slice(prefix.length));
  } catch {
    // Storage is denied.
  }
  return [...keys].flatMap((key) => readDraft(key) ?? []);
}

/** Whether the draft will outlive the page. */
export function writeDraft(draft: Draft): boolean {
  try {
    localStorage.setItem(prefix + draft.key, JSON.stringify(draft));
    unstored.delete(draft.key);
    return true;
  } catch {
    unstored.set(draft.key, draft);
    return false;
  }
}

export function deleteDraft(key: string): void {
  unstored.delete(key);
  try {
    localStorage.removeItem(prefix + key);
  } catch {
    // Storage is denied, so it was never there.
  }
}

export function baseOf({ id, revision, game }: Saved): Draft['base'] {
  return { id, revision, hash: hashOf(designOf(game)) };
}

export function hasUnsavedChanges({ game, base }: Draft): boolean {
  return base?.hash !== hashOf(game);
}

export function draftOf(saved: Saved): Draft {
  const { id: key, game, savedAt: changedAt, remixOf } = saved;
  return { key, game: designOf(game), changedAt, remixOf, base: baseOf(saved), notes: [], proofs: [], tour: null };
}

/** Changes with anything that could make a level harder, and not with the other levels or the game's words. */
export function proofOf(game: Design, level: number): string {
  const ending = { ...game.level, last: 0 };
  return hashOf({
    ...game,
    name: '',
    about: '',
    credit: null,
    sounds: null,
    music: undefined,
    level: ending,
    levels: [level, levelAt(game, level)?.map],
  });
}

/** Stores a new draft, and returns its key. */
export function addDraft(made: MadeGame, from: Partial<Pick<Draft, 'remixOf' | 'notes' | 'tour'>> = {}): string {
  const key = Math.random().toString(36).slice(2, 10);
  const game = designOf(made);
  const remixOf = game.credit && { id: null, ...game.credit };
  writeDraft({ key, game, changedAt: Date.now(), remixOf, base: null, notes: [], proofs: [], tour: null, ...from });
  return key;
}

/** Opens the editor on a new draft. The first one in a browser comes with the offer of a tour. */
export function startDraft(game: MadeGame, from: Partial<Pick<Draft, 'remixOf' | 'notes'>> = {}): void {
  goTo(`/maker/edit/${addDraft(game, { tour: listDrafts().length === 0 ? 0 : null, ...from })}`);
}
