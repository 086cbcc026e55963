import { hashOf } from '@coinop/shared/engine/hash';
import { type Path, valueAt, withValue } from '@coinop/shared/games/maker/fields';
import { type Design, designOf, type MadeGame } from '@coinop/shared/games/maker/file';
import type { Published, Saved } from '@coinop/shared/games/maker/gallery';
import { isApiError } from '../../../net/api';
import { messageOf } from '../../../state/loading';
import { Store } from '../../../state/store';
import { createGame, loadSaved, publishGame, reviseGame, unpublishGame } from '../gallery/requests';
import { addDraft, baseOf, type Draft, hasUnsavedChanges, proofOf, readDraft, writeDraft } from './drafts';
import { type History, historyOf, record, redo, undo } from './history';

export interface Work {
  draft: Draft;
  history: History<Design>;
  /** The browser has stored the draft as it stands. */
  isKept: boolean;
  isSaving: boolean;
  /** Why the last save failed. */
  failure: string | null;
  /** A newer revision that a save ran into. The author must choose what becomes of it. */
  conflict: Saved | null;
  published: Published | null;
  review?: Saved['review'];
}

function standingOf({ published, review }: Saved): Pick<Work, 'published' | 'review'> {
  return { published, review };
}

const keptProofs = 200;

/** One draft being edited: its history, its copy in the browser, and its revisions on the server. */
export class Workbench extends Store<Work> {
  constructor(draft: Draft) {
    const calm = { isSaving: false, failure: null, conflict: null, published: null };
    super({ draft, history: historyOf(draft.game), isKept: writeDraft(draft), ...calm });
  }

  change(game: Design, gesture: string | null = null): void {
    const { history } = this.get();
    if (hashOf(game) !== hashOf(history.present)) this.travel(record(history, game, gesture));
  }

  /** Sets some fields to one value, as one step. */
  setFields(paths: readonly Path[], value: unknown, gesture?: string): void {
    const { game } = this.get().draft;
    this.change(
      paths.reduce((changed, path) => withValue(changed, path, value), game),
      gesture,
    );
  }

  readonly undo = (): void => this.travel(undo(this.get().history));
  readonly redo = (): void => this.travel(redo(this.get().history));

  /** Puts another game in the draft's place. Undo ends with the page, so unsaved work becomes a draft of its own. */
  replace(game: MadeGame): boolean {
    const { draft } = this.get();
    const isKeptAside = hasUnsavedChanges(draft) && hashOf(draft.game) !== hashOf(designOf(game));
    if (isKeptAside) addDraft(draft.game, { remixOf: draft.remixOf });
    this.change(designOf(game));
    return isKeptAside;
  }

  readonly prove = (level: number): void => {
    const { game, proofs } = this.get().draft;
    this.keep({ proofs: [...new Set([...proofs, proofOf(game, level)])].slice(-keptProofs) });
  };

  readonly setTour = (tour: number | null): void => this.keep({ tour });

  readonly dismissNotes = (): void => this.keep({ notes: [] });

  /** Takes up what another tab has done to this draft, as a step that can be undone. */
  readonly followOtherTabs = (): void => {
    const { draft, history } = this.get();
    const stored = readDraft(draft.key);
    if (!stored || hashOf(stored) === hashOf(draft)) return;
    const isSameGame = hashOf(stored.game) === hashOf(draft.game);
    this.patch({ draft: stored, history: isSameGame ? history : record(history, stored.game, 'other tab') });
  };

  /** Learns how the game stands on the server. A newer revision replaces only a draft that has nothing unsaved. */
  async refresh(): Promise<void> {
    const { base } = this.get().draft;
    const saved = base && (await loadSaved(base.id));
    if (!base || this.get().draft.base !== base) return;
    if (!saved) this.keep({ base: null });
    else if (saved.revision !== base.revision && !hasUnsavedChanges(this.get().draft)) this.takeTheirs(saved);
    else this.patch(standingOf(saved));
  }

  /** Resolves with whether the server now has the draft. `after` overrides the revision that it follows. */
  async save(after?: number): Promise<boolean> {
    const { draft, isSaving } = this.get();
    if (isSaving) return false;
    if (after === undefined && !hasUnsavedChanges(draft)) return true;
    this.patch({ isSaving: true, failure: null, conflict: null });
    try {
      const saved = await this.send(draft, after);
      // A conflict with the very same game is our own save, whose answer got lost.
      const isOurs = hashOf(designOf(saved.game)) === hashOf(draft.game);
      if (isOurs) this.keep({ base: baseOf(saved) });
      this.patch({ ...standingOf(saved), conflict: isOurs ? null : saved });
      return isOurs;
    } catch (error) {
      this.patch({ failure: messageOf(error) });
      return false;
    } finally {
      this.patch({ isSaving: false });
    }
  }

  takeTheirs(saved: Saved): void {
    this.replace(saved.game);
    this.keep({ base: baseOf(saved) });
    this.patch({ conflict: null, ...standingOf(saved) });
  }

  saveAsCopy(): Promise<boolean> {
    this.keep({ base: null });
    return this.save();
  }

  /** Saves and publishes. Resolves with null if the save did not go through, or the game waits for approval. */
  async publish(author: string, listed: boolean): Promise<Published | null> {
    const base = (await this.save()) ? this.get().draft.base : null;
    if (!base) return null;
    const saved = await publishGame(base.id, { revision: base.revision, author, listed });
    this.patch(standingOf(saved));
    return saved.review ? null : saved.published;
  }

  async unpublish(id: string): Promise<void> {
    this.patch(standingOf(await unpublishGame(id)));
  }

  /** Resolves with the newest revision, which is another's if ours was refused. */
  private async send({ game, base, remixOf }: Draft, after: number | undefined): Promise<Saved> {
    const create = (): Promise<Saved> => createGame(game, remixOf?.id ?? undefined);
    if (!base) return create();
    try {
      return await reviseGame(base.id, game, after ?? base.revision);
    } catch (error) {
      if (!isApiError(error, 'conflict', 'not-found')) throw error;
      return (await loadSaved(base.id)) ?? create();
    }
  }

  private travel(history: History<Design>): void {
    const { game: before, notes } = this.get().draft;
    const game = history.present;
    this.patch({ history });
    // A note about a field is dealt with once that field has been changed.
    const standing = notes.filter(({ path }) => !path || valueAt(before, path) === valueAt(game, path));
    this.keep({ game, notes: standing, changedAt: Date.now() });
  }

  private keep(changes: Partial<Draft>): void {
    const draft = { ...this.get().draft, ...changes };
    this.patch({ draft, isKept: writeDraft(draft) });
  }
}
