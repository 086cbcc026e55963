import type { MadeGame } from '@coinop/shared/games/maker/file';
import { stock } from '@coinop/shared/games/maker/stock/stock';
import type { ContentRef } from '@coinop/shared/protocol/room';
import { type ReactNode, useState } from 'react';
import { playerName } from '../../../state/player';
import { Button } from '../../../ui/button';
import { Actions, Dialog } from '../../../ui/dialog';
import { Tabs } from '../../../ui/fields';
import layout from '../../../ui/layout.module.css';
import { toastError } from '../../../ui/toasts';
import { Workbench } from '../editor/workbench';
import { type Own, OwnGames, PublishedGames, StockGames, shelves } from './shelves';

export interface ChooserProps {
  /** What this room has held, the latest first. */
  earlier: readonly ContentRef[];
  onChoose(content: string): void;
  onClose(): void;
}

/** A room can only play what is published, so a game of one's own is published first, as it stands. */
async function publish({ draft }: Own): Promise<string> {
  const bench = new Workbench(draft);
  const fresh = await bench.publish(playerName.get(), false);
  if (!fresh) throw new Error(bench.get().failure ?? 'There is newer work on this game. Open it in the editor first.');
  return fresh.hash;
}

/** Every game that a lobby can choose: the stock games, the gallery's, and the host's own. */
export default function Chooser({ earlier, onChoose, onClose }: ChooserProps): ReactNode {
  const [shelf, setShelf] = useState<string>('stock');
  const [isBusy, setBusy] = useState(false);
  const choose = (find: () => string | Promise<string>, words = 'Choose'): ReactNode => (
    <Button
      size="small"
      disabled={isBusy}
      onClick={() => {
        setBusy(true);
        Promise.resolve(find())
          .then(onChoose, toastError)
          .finally(() => setBusy(false));
      }}
    >
      {words}
    </Button>
  );
  const stockNames = Object.values<MadeGame>(stock).map(({ name }) => name);
  const others = earlier.filter(({ title }) => !stockNames.includes(title));
  // A game that is published already is played as it was published: changing that is for the editor to ask about.
  const chooseOwn = (own: Own): ReactNode => {
    const hash = own.saved?.published?.hash;
    return hash ? choose(() => hash) : choose(() => publish(own), 'Publish by link, and choose');
  };
  return (
    <Dialog title="Choose a game" onClose={onClose} wide>
      {others.length > 0 && (
        <fieldset className={layout.row} aria-label="Earlier in this room">
          <span className={layout.hint}>Earlier in this room:</span>
          {others.map(({ hash, title }) => (
            <span key={hash} translate="no">
              {choose(() => hash, title)}
            </span>
          ))}
        </fieldset>
      )}
      <Tabs label="Games to show" value={shelf} options={shelves} onChange={setShelf} />
      {shelf === 'stock' && <StockGames actions={(name) => choose(() => name)} />}
      {shelf === 'gallery' && <PublishedGames actions={({ hash }) => choose(() => hash)} />}
      {shelf === 'own' && <OwnGames actions={chooseOwn} />}
      <Actions>
        <Button onClick={onClose}>Close</Button>
      </Actions>
    </Dialog>
  );
}
