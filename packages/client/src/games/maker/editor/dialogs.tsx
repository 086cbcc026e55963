import type { Published, Saved } from '@coinop/shared/games/maker/gallery';
import { en, t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useArcade } from '../../../net/arcade';
import { useLoading } from '../../../state/loading';
import { playerName } from '../../../state/player';
import { useStore } from '../../../state/store';
import { Button } from '../../../ui/button';
import { Actions, Dialog } from '../../../ui/dialog';
import { Toggle } from '../../../ui/fields';
import layout from '../../../ui/layout.module.css';
import { NameField } from '../../../ui/name-field';
import { Loaded } from '../../../ui/notice';
import { toast, toastError } from '../../../ui/toasts';
import { formatMoment } from '../../../ui/wording';
import { GameLink } from '../gallery/game-link';
import { loadRevisions, playFromShelf, playInRoom } from '../gallery/requests';
import { hasUnsavedChanges, startDraft } from './drafts';
import { ExportButtons, ImportButton, withCredit } from './files';
import type { Workbench } from './workbench';

interface Props {
  bench: Workbench;
  onClose(): void;
}

const reviewNotes = {
  waiting: en('It waits for the operator’s approval. Friends can play it in your room meanwhile.'),
  declined: en('The operator has declined it. You can change it and send it again.'),
  hidden: en('The operator has hidden this game.'),
};

export function ShareDialog({ bench, onClose }: Props): ReactNode {
  const { draft, published, failure, review } = useStore(bench);
  const { gallery, generatedNames } = useArcade();
  const mayPublish = gallery !== 'closed' && review !== 'hidden';
  const [wishesListed, setListed] = useState<boolean>();
  const listed = wishesListed ?? published?.listed ?? false;
  const author = useStore(playerName);
  const [isBusy, setBusy] = useState(false);
  const isCurrent = ({ revision, ...shown }: Published): boolean =>
    !hasUnsavedChanges(draft) &&
    revision === draft.base?.revision &&
    shown.listed === listed &&
    (shown.author === author || generatedNames);
  const current = mayPublish && published && isCurrent(published) ? published : null;
  const playsFromShelf = !current && (gallery === 'approval' || !mayPublish);
  const publish = async (): Promise<Published | null> => current ?? bench.publish(playerName.get(), listed);
  const act = (work: () => Promise<unknown>) => (): void => {
    if (isBusy) return;
    setBusy(true);
    work()
      .catch(toastError)
      .finally(() => setBusy(false));
  };

  return (
    <Dialog title={t('Share your game')} onClose={onClose}>
      <NameField />
      {mayPublish && (
        <Toggle
          label={t('Show it in the gallery')}
          hint={t('Otherwise only people with the link find it.')}
          value={listed}
          onChange={setListed}
        />
      )}
      {(review || !mayPublish) && (
        <p className={layout.callout} role="status">
          {review && gallery !== 'closed'
            ? t(reviewNotes[review])
            : t('This arcade’s gallery is closed. Friends can play the game in your room.')}
        </p>
      )}
      {mayPublish && published && (
        <>
          <GameLink id={published.id} />
          <p className={layout.hint} role="status">
            {current
              ? t('Published.')
              : t('The link still plays revision {revision}, as it was published.', {
                  revision: published.revision,
                })}{' '}
            <Link href={`/g/${published.id}`}>{t('See its page')}</Link>
          </p>
        </>
      )}
      {mayPublish && published && (hasUnsavedChanges(draft) || published.revision !== draft.base?.revision) && (
        <p className={layout.callout}>
          {t(
            'High scores belong to the game exactly as it was played. If you publish any change, even to its words, its page starts with an empty table.',
          )}
        </p>
      )}
      {failure && (
        <p className={layout.problem} role="alert">
          {t('Not saved. {failure}', { failure })}
        </p>
      )}
      <Actions>
        {!current && mayPublish && (
          <Button kind="primary" data-first onClick={act(publish)}>
            {gallery === 'approval' ? t('Send for approval') : published ? t('Publish the changes') : t('Publish')}
          </Button>
        )}
        <Button
          kind={current ? 'primary' : 'plain'}
          onClick={act(() =>
            playsFromShelf
              ? playFromShelf(draft.game)
              : publish().then((game) => game && playInRoom(game.hash, draft.game, 'friends')),
          )}
        >
          {current || playsFromShelf ? t('Play with friends') : t('Publish and play with friends')}
        </Button>
        {draft.base && (published || review === 'waiting') && (
          <Button kind="danger" onClick={act(() => bench.unpublish(draft.base?.id ?? ''))}>
            {published ? t('Unpublish') : t('Withdraw')}
          </Button>
        )}
        <Button onClick={onClose}>{t('Close')}</Button>
      </Actions>
    </Dialog>
  );
}

export function FileDialog({ bench, onClose }: Props): ReactNode {
  const { draft, published } = useStore(bench);
  const { base } = draft;
  const revisions = useLoading(base?.revision, async () => (base ? loadRevisions(base.id) : []));
  return (
    <Dialog title={t('Files and revisions')} onClose={onClose}>
      <Actions>
        <ExportButtons game={withCredit(draft.game, draft.remixOf)} />
        <ImportButton
          onImport={({ game, notes }) => {
            toast(t('Imported as a new game. “{name}” is still among your games.', { name: draft.game.name }));
            startDraft(game, { notes });
          }}
        />
      </Actions>
      <p className={layout.hint}>
        {t(
          'A page is one file that plays anywhere, with no network. Import reads such a page, JSON and JGame’s .appconfig, and starts a new game.',
        )}
      </p>
      <Loaded from={revisions}>
        {(all) => (
          <ul className={layout.list} aria-label={t('Revisions')}>
            {all.length === 0 && <li>{t('Each save keeps a revision that you can go back to.')}</li>}
            {all.map(({ revision, savedAt, game }) => (
              <li key={revision}>
                <div className={layout.grows}>
                  <strong>{`${revision}. ${game.name}`}</strong>
                  <p className={layout.hint}>
                    {formatMoment(savedAt) + (revision === published?.revision ? ` · ${t('published')}` : '')}
                  </p>
                </div>
                <Button
                  size="small"
                  aria-label={t('Restore revision {revision}', { revision })}
                  onClick={() => {
                    if (bench.replace(game)) toast(t('Your unsaved changes are kept as a draft of their own.'));
                    onClose();
                  }}
                >
                  {t('Restore')}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <Button onClick={onClose}>{t('Close')}</Button>
    </Dialog>
  );
}

export function ConflictDialog({ bench, theirs }: { bench: Workbench; theirs: Saved }): ReactNode {
  const close = (): void => bench.patch({ conflict: null });
  return (
    <Dialog title={t('There is newer work')} onClose={close}>
      <p>
        {t(
          'Nothing was saved: “{name}” was saved from somewhere else on {date}, as revision {revision}. Whichever you choose, that revision can be restored later.',
          { name: theirs.game.name, date: formatMoment(theirs.savedAt), revision: theirs.revision },
        )}
      </p>
      <Actions>
        <Button onClick={() => bench.save(theirs.revision)}>{t('Save mine after it')}</Button>
        <Button onClick={() => bench.saveAsCopy()}>{t('Save mine as a new game')}</Button>
        <Button onClick={() => bench.takeTheirs(theirs)}>{t('Load the newer one')}</Button>
        <Button data-first onClick={close}>
          {t('Cancel')}
        </Button>
      </Actions>
    </Dialog>
  );
}
