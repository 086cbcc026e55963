import { designFrom, designOf, type MadeGame } from '@coinop/shared/games/maker/file';
import { inContext, t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { Button, LinkButton } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { Tabs } from '../../../ui/fields';
import layout from '../../../ui/layout.module.css';
import { Page } from '../../../ui/page';
import { toastError } from '../../../ui/toasts';
import { useBots } from '../editor/bots';
import { type Draft, deleteDraft, startDraft } from '../editor/drafts';
import { ImportButton } from '../editor/files';
import { inReadersWords, shownDesign } from '../stock-words';
import styles from './gallery.module.css';
import { deleteGame, playInRoom } from './requests';
import { type Own, OwnGames, PublishedGames, StockGames, useShelves } from './shelves';

function SurpriseButton(): ReactNode {
  const [job, setJob] = useState<{ seed: string } | null>(null);
  const { progress, result, error } = useBots(job);
  useEffect(() => {
    if (result) startDraft(inReadersWords(result));
    if (!error) return;
    toastError(error);
    setJob(null);
  }, [result, error]);
  return (
    <Button aria-busy={job !== null} onClick={() => setJob(job ?? { seed: String(Math.random()) })}>
      {job ? t('Inventing and testing… {progress}%', { progress: Math.floor(progress * 100) }) : t('Surprise me')}
    </Button>
  );
}

function stockActions(name: string, game: MadeGame): ReactNode {
  return (
    <>
      <Button size="small" onClick={() => playInRoom(name, game, 'alone').catch(toastError)}>
        {t('Play')}
      </Button>
      {designOf(game).together.most > 1 && (
        <Button size="small" onClick={() => playInRoom(name, game, 'friends').catch(toastError)}>
          {t('With friends')}
        </Button>
      )}
      <Button size="small" onClick={() => startDraft(shownDesign(game))}>
        {t('Make it mine')}
      </Button>
    </>
  );
}

function OwnShelf(): ReactNode {
  const [toDelete, setToDelete] = useState<Draft | null>(null);
  const [deletions, setDeletions] = useState(0);

  async function remove({ key, base }: Draft): Promise<void> {
    if (base) await deleteGame(base.id);
    deleteDraft(key);
    setDeletions((count) => count + 1);
  }

  const actions = ({ draft, saved }: Own): ReactNode => (
    <>
      <LinkButton size="small" href={`/edit/${draft.key}`}>
        {t('Edit')}
      </LinkButton>
      {saved?.published && (
        <LinkButton size="small" href={`/g/${saved.id}`}>
          {t('Open')}
        </LinkButton>
      )}
      <Button kind="danger" size="small" onClick={() => setToDelete(draft)}>
        {t('Delete')}
      </Button>
    </>
  );
  return (
    <>
      <OwnGames key={deletions} actions={actions} />
      {toDelete && (
        <Confirm
          title={t('Delete this game?')}
          action={t('Delete')}
          onConfirm={() => remove(toDelete).catch(toastError)}
          onClose={() => setToDelete(null)}
        >
          {t('“{name}” goes for good, with its revisions, and its link stops working.', { name: toDelete.game.name })}
        </Confirm>
      )}
    </>
  );
}

export function Gallery(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const shelves = useShelves();
  const shelf = shelves.find(({ value }) => value === query.get('show'))?.value ?? 'stock';
  return (
    <Page heading="Game Maker" className={styles.gallery}>
      <div className={layout.row}>
        <Button
          kind="primary"
          onClick={() => startDraft(inReadersWords(designFrom({ name: inContext('thing', 'My game') })))}
        >
          {t('New game')}
        </Button>
        <SurpriseButton />
        <ImportButton onImport={({ game, notes }) => startDraft(game, { notes })} />
      </div>
      <Tabs
        label={t('Games to show')}
        value={shelf}
        options={shelves}
        onChange={(show) => setQuery({ show }, { replace: true })}
      />
      {shelf === 'stock' && <StockGames actions={stockActions} />}
      {shelf === 'gallery' && (
        <PublishedGames
          actions={({ id }) => (
            <LinkButton size="small" href={`/g/${id}`}>
              {t('Open')}
            </LinkButton>
          )}
        />
      )}
      {shelf === 'own' && <OwnShelf />}
    </Page>
  );
}
