import type { MadeGame } from '@coinop/shared/games/maker/file';
import { maker } from '@coinop/shared/games/maker/game';
import { stock } from '@coinop/shared/games/maker/stock/stock';
import { t } from '@coinop/shared/i18n/translate';
import type { ContentRef } from '@coinop/shared/protocol/room';
import { type ReactNode, useState } from 'react';
import { urlOf } from '../../../net/address';
import { shelve } from '../../../net/shelf';
import { Button } from '../../../ui/button';
import { Actions, Dialog } from '../../../ui/dialog';
import { Tabs } from '../../../ui/fields';
import layout from '../../../ui/layout.module.css';
import { toastError } from '../../../ui/toasts';
import { hasUnsavedChanges } from '../editor/drafts';
import { RoomShelf } from './room-shelf';
import { type Own, OwnGames, PublishedGames, StockGames, useShelves } from './shelves';

export interface ChooserProps {
  /** What this room has held, the latest first. */
  earlier: readonly ContentRef[];
  token: string;
  /** Missing for a member who can only bring games. */
  onChoose?(content: string): void;
  onClose(): void;
}

/** Every game that a lobby can choose: the stock games, the gallery's, one's own, and those on the room's shelf. */
export default function Chooser({ earlier, token, onChoose, onClose }: ChooserProps): ReactNode {
  const all = [...useShelves(), { value: 'room', label: t("This room's shelf") }];
  const shelves = onChoose ? all : all.slice(-2);
  const [asked, setShelf] = useState<string>();
  const shelf = shelves.find(({ value }) => value === asked)?.value ?? shelves[0]?.value ?? '';
  const [isBusy, setBusy] = useState(false);
  const offer = (words: string, work: () => unknown): ReactNode => (
    <Button
      size="small"
      disabled={isBusy}
      onClick={() => {
        setBusy(true);
        Promise.resolve(work())
          .catch(toastError)
          .finally(() => setBusy(false));
      }}
    >
      {words}
    </Button>
  );
  const choose = (content: string, words = t('Choose')): ReactNode => onChoose && offer(words, () => onChoose(content));
  const stockNames = Object.values<MadeGame>(stock).map(({ name }) => name);
  const others = onChoose ? earlier.filter(({ title }) => !stockNames.includes(title)) : [];
  // A game that is published as it stands is played as that, so that it can set records.
  const offerOwn = ({ draft, saved }: Own): ReactNode => {
    const { published } = saved ?? {};
    const isCurrent = published?.revision === draft.base?.revision && !hasUnsavedChanges(draft);
    if (onChoose && published && isCurrent && all.some(({ value }) => value === 'gallery'))
      return choose(published.hash);
    return offer(onChoose ? t('Put on the shelf, and choose') : t('Put on the shelf'), () =>
      shelve(token, maker.id, draft.game).then(onChoose ?? (() => setShelf('room'))),
    );
  };
  return (
    <Dialog title={onChoose ? t('Choose a game') : t('Bring a game')} onClose={onClose} wide>
      {others.length > 0 && (
        <fieldset className={layout.row} aria-label={t('Earlier in this room')}>
          <span className={layout.hint}>{t('Earlier in this room:')}</span>
          {others.map(({ hash, title }) => (
            <span key={hash} translate="no">
              {choose(hash, title)}
            </span>
          ))}
        </fieldset>
      )}
      <Tabs label={t('Games to show')} value={shelf} options={shelves} onChange={setShelf} />
      {shelf === 'stock' && <StockGames actions={(name) => choose(name)} />}
      {shelf === 'gallery' && <PublishedGames actions={({ hash }) => choose(hash)} />}
      {shelf === 'own' && (
        <>
          <OwnGames actions={offerOwn} />
          <a href={urlOf('/maker')} target="_blank" rel="noreferrer">
            {t('Make a game, in a new tab')}
          </a>
        </>
      )}
      {shelf === 'room' && (
        <RoomShelf token={token} isHost={onChoose !== undefined} actions={({ hash }) => choose(hash)} />
      )}
      <Actions>
        <Button onClick={onClose}>{t('Close')}</Button>
      </Actions>
    </Dialog>
  );
}
