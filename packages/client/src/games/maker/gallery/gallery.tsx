import { gameFrom, type MadeGame } from '@coinop/shared/games/maker/file';
import { galleryLimits, type Saved } from '@coinop/shared/games/maker/gallery';
import { starters } from '@coinop/shared/games/maker/starters';
import { type ReactNode, useEffect, useState } from 'react';
import { useLoading } from '../../../state/loading';
import { Button, LinkButton } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import layout from '../../../ui/layout.module.css';
import { Name } from '../../../ui/name';
import { Loaded } from '../../../ui/notice';
import { Page } from '../../../ui/page';
import { toastError } from '../../../ui/toasts';
import { formatDate } from '../../../ui/wording';
import { useBots } from '../editor/bots';
import { type Draft, deleteDraft, draftOf, hasUnsavedChanges, listDrafts, startDraft } from '../editor/drafts';
import { ImportButton } from '../editor/files';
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

function Starters(): ReactNode {
  return (
    <section className={layout.stack} aria-labelledby="starters">
      <h2 id="starters">Make a game</h2>
      <div className={layout.row}>
        <Button kind="primary" onClick={() => startDraft(gameFrom({}))}>
          New game
        </Button>
        <SurpriseButton />
        <ImportButton onImport={({ game, notes }) => startDraft(game, { notes })} />
        <p className={layout.hint}>Or change one of these until it is yours.</p>
      </div>
      <ul className={styles.tiles}>
        {Object.entries(starters).map(([name, game]) => (
          <Tile key={name} game={game} detail={game.about}>
            <Button size="small" onClick={() => startDraft(game)}>
              Make it mine
            </Button>
            <Button size="small" onClick={() => playInRoom(name, 'alone').catch(toastError)}>
              Play
            </Button>
          </Tile>
        ))}
      </ul>
    </section>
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

function describeOwn({ draft, saved }: Own): string {
  const state = saved?.published ? 'Published' : saved ? 'Saved' : 'Draft in this browser';
  return `${state}${saved && hasUnsavedChanges(draft) ? ', with unsaved changes' : ''} · ${formatDate(draft.changedAt)}`;
}

function OwnGames({ onDelete }: { onDelete(): void }): ReactNode {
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
    onDelete();
  }

  if (games.length === 0) return null;
  return (
    <section className={layout.stack} aria-labelledby="own">
      <h2 id="own">Your games</h2>
      <ul className={styles.tiles}>
        {games.slice(0, shown).map((own) => (
          <Tile key={own.draft.key} game={own.draft.game} detail={describeOwn(own)}>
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
    <section className={layout.stack} aria-labelledby="gallery">
      <div className={layout.row}>
        <h2 id="gallery" className={styles.name}>
          Gallery
        </h2>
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
              {page > 1 && <Button onClick={turn(-1)}>Newer</Button>}
              {more && <Button onClick={turn(1)}>Older</Button>}
            </div>
          </>
        )}
      </Loaded>
    </section>
  );
}

export function Gallery(): ReactNode {
  const [deletions, setDeletions] = useState(0);
  return (
    <Page heading="Game Maker" className={styles.gallery}>
      <OwnGames onDelete={() => setDeletions(deletions + 1)} />
      <Starters />
      <PublishedGames key={deletions} />
    </Page>
  );
}
