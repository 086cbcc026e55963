import type { Labelled, Subject } from '@coinop/shared/protocol/admin';
import { Refused } from '@coinop/shared/protocol/errors';
import { findTitle } from '../store/contents';
import type { Reach } from '../store/hidden';
import { hasProfile, readMatchesOf, readOwnMatches } from '../store/profiles';
import { readResult } from '../store/results';
import type { Db } from '../store/tables';
import type { Library } from './library';
import { nameKey } from './restrictions';

/** The one key that a subject goes by however it was named, and words for it. Throws `Refused` if there is none such. */
export async function identifySubject(db: Db, library: Library, { kind, key }: Subject): Promise<Labelled> {
  switch (kind) {
    case 'name':
      return { kind, key: nameKey(key), label: key };
    case 'record': {
      const result = await readResult(db, key);
      if (!result) throw new Refused('not-found', `There is no finished match "${key}".`);
      const names = result.seats.map(({ name }) => name).join(', ');
      return { kind, key, label: `${names} in ${result.content?.title ?? `${result.game} ${result.mode}`}` };
    }
    case 'profile': {
      if (!(await hasProfile(db, key))) throw new Refused('not-found', `There is no profile "${key}".`);
      const [last] = await readMatchesOf(db, key, 1);
      const [game] = await library.idsOwnedBy(db, key);
      const maker = game && (await library.find(db, game));
      return { kind, key, label: last?.seats[last.seat]?.name ?? (maker ? `the maker of ${maker.label}` : key) };
    }
    case 'game': {
      if (library.isStock(key)) throw new Refused('not-allowed', 'That game comes with the arcade.');
      const found = await library.find(db, key);
      const label = found?.label ?? (await findTitle(db, key));
      if (label === undefined) throw new Refused('not-found', `There is no made game "${key}".`);
      return { kind, key: found?.id ?? key, label };
    }
  }
}

/** A match that a barred profile played with other people is theirs too, and stays in sight. */
export async function reachOf(db: Db, library: Library, { kind, key }: Labelled): Promise<Reach> {
  const games = kind === 'profile' ? await library.idsOwnedBy(db, key) : kind === 'game' ? [key] : [];
  const contents: string[] = [];
  for (const id of games) contents.push(...(await library.itemsOf(db, id)));
  return { contents, matches: kind === 'profile' ? await readOwnMatches(db, key) : kind === 'record' ? [key] : [] };
}
