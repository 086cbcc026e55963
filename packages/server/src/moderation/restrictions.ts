import { createRng } from '@coinop/shared/engine/rng';
import { en, phrase } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { generateName, isGeneratedName } from '@coinop/shared/protocol/names';
import type { ContentRef, Result } from '@coinop/shared/protocol/room';
import { type StoredPolicy, usualArcadePolicy } from '../store/policy';
import { deletedName } from '../store/results';
import { censored, isRude } from './word-filter';

const hiddenTitle = 'Hidden game';
const maxRemembered = 20_000;

/** Names that differ only in case, spacing, punctuation or unseen characters are hidden together. */
export function nameKey(name: string): string {
  const folded = name.normalize('NFKC').toLowerCase();
  return folded.replace(/[\p{Z}\p{P}\p{Default_Ignorable_Code_Point}]/gu, '') || folded;
}

interface Blocked {
  /** By `nameKey`. */
  names: ReadonlySet<string>;
  profiles: ReadonlySet<string>;
  /** Hashes of documents, and ids of made games. */
  contents: ReadonlySet<string>;
}

/**
 * What the operator allows, at one moment. What is stored stays as it was typed, and is masked on its way out by these
 * functions, so that hiding can be undone.
 */
export class Restrictions {
  /** A room asks for each of its names after every event. */
  private readonly shownNames = new Map<string, string>();
  private readonly rudeTexts = new Map<string, boolean>();

  constructor(
    readonly policy: StoredPolicy = usualArcadePolicy,
    private readonly blocked: Blocked = { names: new Set(), profiles: new Set(), contents: new Set() },
    /** This process is about to stop. */
    readonly isDraining = false,
  ) {}

  /** A name that is not allowed gives way to a generated one, which is the same wherever it is shown. */
  readonly maskName = (name: string): string =>
    remembered(this.shownNames, name, () =>
      this.allowsName(name) ? name : generateName(createRng(nameKey(name), 'mask')),
    );

  maskChat(text: string): string {
    return this.policy.wordFilter ? censored(text) : text;
  }

  maskContent(content: ContentRef | null): ContentRef | null {
    return content && this.hides(content) ? { ...content, title: hiddenTitle } : content;
  }

  /** It returns the very same object if there is nothing to mask. */
  maskResult<Shown extends Result>(result: Shown): Shown {
    const content = this.maskContent(result.content);
    if (content === result.content && result.seats.every(({ name }) => this.maskName(name) === name)) return result;
    return { ...result, content, seats: result.seats.map((seat) => ({ ...seat, name: this.maskName(seat.name) })) };
  }

  /** Whether a document, or a made game by its id, must not be seen. */
  hides({ hash, title }: ContentRef): boolean {
    return this.blocked.contents.has(hash) || this.isRude(title);
  }

  isRude(text: string): boolean {
    return this.policy.wordFilter && remembered(this.rudeTexts, text, () => isRude(text));
  }

  isBarred(profile: string | null): boolean {
    return profile !== null && this.blocked.profiles.has(profile);
  }

  refuseBarred(profile: string | null): void {
    if (this.isBarred(profile)) throw new Refused('kicked', barredMessage);
  }

  /** Where only generated names are allowed there is no other to choose, so any is taken, and masked. */
  refuseName(name: string, field: string): void {
    if (!this.policy.generatedNames && !this.allowsName(name))
      throw new Refused(
        'not-allowed',
        phrase('This arcade does not allow that name. Choose another.'),
        `${field}: this arcade does not allow that name. Choose another.`,
      );
  }

  /** For a document that someone wants others to see. */
  refuseContent({ hash, title }: ContentRef): void {
    if (this.isRude(title))
      throw new Refused(
        'not-allowed',
        phrase('The name has a word that this arcade does not allow.'),
        'name: it has a word that this arcade does not allow.',
      );
    if (this.blocked.contents.has(hash)) throw new Refused('not-allowed', en('The operator has hidden this game.'));
  }

  refuseCabinet({ id, title }: { id: string; title: string }): void {
    if (this.policy.hiddenCabinets.includes(id))
      throw new Refused(
        'not-allowed',
        phrase('{game} is switched off in this arcade. Choose another.', { game: title }),
        `game: ${title} is switched off in this arcade. Choose another.`,
      );
  }

  refuseWhileDraining(): void {
    if (this.isDraining) throw drainRefusal();
  }

  private allowsName(name: string): boolean {
    if (name === deletedName) return true;
    // A room numbers the second of two who have one name.
    if ([name, name.replace(/ \d+$/, '')].some((each) => this.blocked.names.has(nameKey(each)))) return false;
    return this.policy.generatedNames ? isGeneratedName(name) : !this.isRude(name);
  }
}

export const barredMessage = en('The operator has barred this profile from the arcade.');

export function drainRefusal(): Refused {
  return new Refused(
    'server-full',
    en('The arcade is about to restart, and starts nothing new. Try again in a few minutes.'),
  );
}

function remembered<Value>(known: Map<string, Value>, key: string, find: () => Value): Value {
  if (known.size >= maxRemembered) known.clear();
  const value = known.get(key) ?? find();
  known.set(key, value);
  return value;
}
