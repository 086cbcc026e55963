import { designOf, type MadeGame } from '@coinop/shared/games/maker/file';
import { type GalleryQuery, galleryLimits, type Saved } from '@coinop/shared/games/maker/gallery';
import { starters } from '@coinop/shared/games/maker/stock/starters';
import { featured } from '@coinop/shared/games/maker/stock/stock';
import { en, t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useState } from 'react';
import { rich } from '../../../i18n/rich';
import { worded } from '../../../i18n/tables';
import { useArcade } from '../../../net/arcade';
import { useLoading } from '../../../state/loading';
import { Button } from '../../../ui/button';
import { Tabs } from '../../../ui/fields';
import layout from '../../../ui/layout.module.css';
import { Name } from '../../../ui/name';
import { Loaded } from '../../../ui/notice';
import { formatDate } from '../../../ui/wording';
import { type Draft, draftOf, hasUnsavedChanges, listDrafts } from '../editor/drafts';
import { describePlayers } from '../legend';
import { shownDesign } from '../stock-words';
import { Thumbnail } from '../thumbnail';
import styles from './gallery.module.css';
import { loadGallery, loadMine, type PublishedGame } from './requests';

// The three lists of games, which the Game Maker's page and the lobby both show, each with its own buttons.

const shelves = [
  { value: 'stock', label: en('Stock games') },
  { value: 'gallery', label: en('Gallery') },
  { value: 'own', label: en('Your games') },
];

export function useShelves(): typeof shelves {
  const { gallery } = useArcade();
  return shelves.filter(({ value }) => value !== 'gallery' || gallery !== 'closed').map(worded);
}

const reviewWords = {
  waiting: en('Waiting for approval'),
  declined: en('Declined by the operator'),
  hidden: en('Hidden by the operator'),
};

export function Tile({
  game,
  detail,
  children,
}: {
  game: MadeGame;
  detail: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <li className={styles.tile} aria-label={game.name}>
      <Thumbnail game={game} />
      <h3>
        <Name>{game.name}</Name>
      </h3>
      <p className={layout.hint}>{detail}</p>
      <div className={styles.actions}>{children}</div>
    </li>
  );
}

export function StockGames({ actions }: { actions(name: string, game: MadeGame): ReactNode }): ReactNode {
  return (
    <ul className={styles.tiles} aria-label={t('Stock games')}>
      {Object.entries({ ...featured, ...starters }).map(([name, game]) => (
        <Tile key={name} game={game} detail={`${describePlayers(designOf(game))}. ${shownDesign(game).about}`}>
          {actions(name, game)}
        </Tile>
      ))}
    </ul>
  );
}

export interface Own {
  draft: Draft;
  saved: Saved | undefined;
}

/** This browser's drafts, and the profile's games that it has no draft of, the last changed first. */
function ownGames(drafts: Draft[], all: Saved[]): Own[] {
  const others = all.filter(({ id }) => !drafts.some(({ base }) => base?.id === id)).map(draftOf);
  return [...drafts, ...others]
    .sort((a, b) => b.changedAt - a.changedAt)
    .map((draft) => ({ draft, saved: all.find(({ id }) => id === draft.base?.id) }));
}

/** Until the server has answered, a game that was once saved may be anything. */
function describeOwn({ draft, saved }: Own, isKnown: boolean): string {
  const unsaved = draft.base && !isKnown ? t('Saved, and perhaps published') : t('Draft in this browser');
  const state = saved?.review
    ? t(reviewWords[saved.review])
    : saved?.published
      ? t('Published')
      : saved
        ? t('Saved')
        : unsaved;
  return `${saved && hasUnsavedChanges(draft) ? t('{state}, with unsaved changes', { state }) : state} · ${formatDate(draft.changedAt)}`;
}

export function OwnGames({ actions }: { actions(own: Own): ReactNode }): ReactNode {
  const [drafts] = useState(listDrafts);
  const mine = useLoading('mine', loadMine);
  const [shown, setShown] = useState<number>(galleryLimits.gamesPerPage);
  const games = ownGames(drafts, mine.value ?? []);
  return (
    <section className={layout.stack} aria-label={t('Your games')}>
      <Loaded from={mine}>{() => games.length === 0 && <p>{t('You have not made a game yet.')}</p>}</Loaded>
      <ul className={styles.tiles}>
        {games.slice(0, shown).map((own) => (
          <Tile key={own.draft.key} game={own.draft.game} detail={describeOwn(own, mine.value !== undefined)}>
            {actions(own)}
          </Tile>
        ))}
      </ul>
      {games.length > shown && (
        <Button onClick={() => setShown(shown + galleryLimits.gamesPerPage)}>{t('Show more')}</Button>
      )}
    </section>
  );
}

const orders = [
  { value: 'most-played', label: en('Most played') },
  { value: 'newest', label: en('Newest') },
] as const;

export function PublishedGames({ actions }: { actions(entry: PublishedGame): ReactNode }): ReactNode {
  const [query, setQuery] = useState<GalleryQuery>({ search: '', page: 1, order: 'most-played' });
  const { search, page, order } = query;
  const gallery = useLoading(query, () => loadGallery(query));
  return (
    <section className={layout.stack} aria-label={t('Gallery')}>
      <div className={layout.row}>
        <input
          type="search"
          aria-label={t('Search the gallery')}
          placeholder={t('Name or author')}
          maxLength={galleryLimits.searchCharacters}
          value={search}
          onChange={({ target }) => setQuery({ search: target.value, page: 1, order })}
        />
        <Tabs
          label={t('Order')}
          value={order}
          options={orders.map(worded)}
          onChange={(picked) => setQuery({ search, page: 1, order: picked })}
        />
      </div>
      <Loaded from={gallery}>
        {({ games, more }) => (
          <>
            {games.length === 0 && (
              <p>
                {search ? t('No game matches that.') : t('Nobody has put a game here yet. Yours could be the first.')}
              </p>
            )}
            <ul className={styles.tiles}>
              {games.map((entry) => (
                <Tile
                  key={entry.id}
                  game={entry.game}
                  detail={
                    <>
                      {rich(entry.remixOf ? 'A remix by {author}' : 'By {author}', {
                        author: <Name>{entry.author}</Name>,
                      })}
                      {` · ${describePlayers(designOf(entry.game))} · ${t('{plays, plural, one {# play} other {# plays}}', { plays: entry.plays })}`}
                    </>
                  }
                >
                  {actions(entry)}
                </Tile>
              ))}
            </ul>
            <div className={layout.row}>
              {page > 1 && <Button onClick={() => setQuery({ ...query, page: page - 1 })}>{t('Previous')}</Button>}
              {more && <Button onClick={() => setQuery({ ...query, page: page + 1 })}>{t('Next')}</Button>}
            </div>
          </>
        )}
      </Loaded>
    </section>
  );
}
