import { designFrom, designOf, type MadeGame } from '@coinop/shared/games/maker/file';
import { galleryLimits, type Saved } from '@coinop/shared/games/maker/gallery';
import { starters } from '@coinop/shared/games/maker/stock/starters';
import { featured } from '@coinop/shared/games/maker/stock/stock';
import { type ReactNode, useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { useLoading } from '../../../state/loading';
import { Button, LinkButton } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { Tabs } from '../../../ui/fields';
import layout from '../../../ui/layout.module.css';
import { Name } from '../../../ui/name';
import { Loaded } from '../../../ui/notice';
import { Page } from '../../../ui/page';
import { toastError } from '../../../ui/toasts';
import { formatDate } from '../../../ui/wording';
import { useBots } from '../editor/bots';
import { type Draft, deleteDraft, draftOf, hasUnsavedChanges, listDrafts, startDraft } from '../editor/drafts';
import { ImportButton } from '../editor/files';
import { describePlayers } from '../legend';
import { Thumbnail } from '../thumbnail';
import styles from './gallery.module.css';
import { deleteGame, loadGallery, loadMine, playInRoom } from './requests';

function Tile({ game, detail, children }: { game: MadeGame; detail: ReactNode; children: ReactNode }): ReactNode {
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

function SurpriseButton(): ReactNode {
  const [job, setJob] = useState<{ seed: string } | null>(null);
  const { progress, result, error } = useBots(job);
  useEffect(() => {
    if (result) startDraft(result);
    if (!error) return;
    toastError(error);
    setJob(null);
  }, [result, error]);
  return (
    <Button aria-busy={job !== null} onClick={() => setJob(job ?? { seed: String(Math.random()) })}>
      {job ? `Inventing and testing… ${Math.floor(progress * 100)}%` : 'Surprise me'}
    </Button>
  );
}

function StockGames(): ReactNode {
  return (
    <ul className={styles.tiles} aria-label="Stock games">
      {Object.entries({ ...featured, ...starters }).map(([name, game]) => (
        <Tile key={name} game={game} detail={`${describePlayers(designOf(game))}. ${game.about}`}>
          <Button size="small" onClick={() => playInRoom(name, game, 'alone').catch(toastError)}>
            Play
          </Button>
          {designOf(game).together.most > 1 && (
            <Button size="small" onClick={() => playInRoom(name, game, 'friends').catch(toastError)}>
              With friends
            </Button>
          )}
          <Button size="small" onClick={() => startDraft(game)}>
            Make it mine
          </Button>
        </Tile>
      ))}
    </ul>
  );
}

interface Own {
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
  const unsaved = draft.base && !isKnown ? 'Saved, and perhaps published' : 'Draft in this browser';
  const state = saved?.published ? 'Published' : saved ? 'Saved' : unsaved;
  return `${state}${saved && hasUnsavedChanges(draft) ? ', with unsaved changes' : ''} · ${formatDate(draft.changedAt)}`;
}

function OwnGames(): ReactNode {
  const [drafts, setDrafts] = useState(listDrafts);
  const mine = useLoading('mine', loadMine);
  const [doomed, setDoomed] = useState<Draft | null>(null);
  const [shown, setShown] = useState<number>(galleryLimits.gamesPerPage);
  const games = ownGames(drafts, mine.value ?? []);

  async function remove({ key, base }: Draft): Promise<void> {
    if (base) await deleteGame(base.id);
    deleteDraft(key);
    setDrafts(listDrafts());
    mine.reload();
  }

  return (
    <section className={layout.stack} aria-label="Your games">
      <Loaded from={mine}>{() => games.length === 0 && <p>You have not made a game yet.</p>}</Loaded>
      <ul className={styles.tiles}>
        {games.slice(0, shown).map((own) => (
          <Tile key={own.draft.key} game={own.draft.game} detail={describeOwn(own, mine.value !== undefined)}>
            <LinkButton size="small" href={`/edit/${own.draft.key}`}>
              Edit
            </LinkButton>
            {own.saved?.published && (
              <LinkButton size="small" href={`/g/${own.saved.id}`}>
                Open
              </LinkButton>
            )}
            <Button kind="danger" size="small" onClick={() => setDoomed(own.draft)}>
              Delete
            </Button>
          </Tile>
        ))}
      </ul>
      {games.length > shown && <Button onClick={() => setShown(shown + galleryLimits.gamesPerPage)}>Show more</Button>}
      {doomed && (
        <Confirm
          title="Delete this game?"
          action="Delete"
          onConfirm={() => remove(doomed).catch(toastError)}
          onClose={() => setDoomed(null)}
        >
          {`“${doomed.game.name}” goes for good, with its revisions, and its link stops working.`}
        </Confirm>
      )}
    </section>
  );
}

function PublishedGames(): ReactNode {
  const [{ search, page }, setQuery] = useState({ search: '', page: 1 });
  const gallery = useLoading(`${page} ${search}`, () => loadGallery(search, page));
  const turn = (by: number) => (): void => setQuery({ search, page: page + by });
  return (
    <section className={layout.stack} aria-label="Gallery">
      <div className={layout.row}>
        <input
          type="search"
          aria-label="Search the gallery"
          placeholder="Name or author"
          maxLength={galleryLimits.searchCharacters}
          value={search}
          onChange={(event) => setQuery({ search: event.target.value, page: 1 })}
        />
      </div>
      <Loaded from={gallery}>
        {({ games, more }) => (
          <>
            {games.length === 0 && (
              <p>{search ? 'No game matches that.' : 'Nobody has put a game here yet. Yours could be the first.'}</p>
            )}
            <ul className={styles.tiles}>
              {games.map(({ id, game, author, remixOf }) => (
                <Tile
                  key={id}
                  game={game}
                  detail={
                    <>
                      {remixOf ? 'A remix by' : 'By'} <Name>{author}</Name>
                    </>
                  }
                >
                  <LinkButton size="small" href={`/g/${id}`}>
                    Open
                  </LinkButton>
                </Tile>
              ))}
            </ul>
            <div className={layout.row}>
              {page > 1 && <Button onClick={turn(-1)}>Previous</Button>}
              {more && <Button onClick={turn(1)}>Next</Button>}
            </div>
          </>
        )}
      </Loaded>
    </section>
  );
}

const shelves = [
  { value: 'stock', label: 'Stock games' },
  { value: 'gallery', label: 'Gallery' },
  { value: 'own', label: 'Your games' },
];

export function Gallery(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const shelf = shelves.find(({ value }) => value === query.get('show'))?.value ?? 'stock';
  return (
    <Page heading="Game Maker" className={styles.gallery}>
      <div className={layout.row}>
        <Button kind="primary" onClick={() => startDraft(designFrom({}))}>
          New game
        </Button>
        <SurpriseButton />
        <ImportButton onImport={({ game, notes }) => startDraft(game, { notes })} />
      </div>
      <Tabs
        label="Games to show"
        value={shelf}
        options={shelves}
        onChange={(show) => setQuery({ show }, { replace: true })}
      />
      {shelf === 'stock' && <StockGames />}
      {shelf === 'gallery' && <PublishedGames />}
      {shelf === 'own' && <OwnGames />}
    </Page>
  );
}
