import { hashOf } from '@coinop/shared/engine/hash';
import { type MadeGame, madeGameSchema } from '@coinop/shared/games/maker/file';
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
});

/** A game as this browser has it. Each has a storage key of its own, so that tabs do not write over each other's. */
export type Draft = z.infer<typeof draftSchema>;

const prefix = `coinop:${baseUrl.pathname}draft `;
/** Drafts that the browser refused to store. */
const unstored = new Map<string, Draft>();

export function readDraft(key: string): Draft | undefined {
  try {
    return unstored.get(key) ?? draftSchema.parse(JSON.parse(localStorage.getItem(prefix + key) ?? ''));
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
  return { id, revision, hash: hashOf(game) };
}

export function hasUnsavedChanges({ game, base }: Draft): boolean {
  return base?.hash !== hashOf(game);
}

export function draftOf(saved: Saved): Draft {
  const { id: key, game, savedAt: changedAt, remixOf } = saved;
  return { key, game, changedAt, remixOf, base: baseOf(saved), notes: [] };
}

/** Opens the editor on a new draft. */
export function startDraft(game: MadeGame, from: Partial<Pick<Draft, 'remixOf' | 'notes'>> = {}): void {
  const key = Math.random().toString(36).slice(2, 10);
  writeDraft({ key, game, changedAt: Date.now(), remixOf: null, base: null, notes: [], ...from });
  goTo(`/maker/edit/${key}`);
}
