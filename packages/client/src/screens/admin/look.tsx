import { documentSchema } from '@coinop/shared/protocol/admin';
import { type ReactNode, useState } from 'react';
import { LocalPlay } from '../../stage/local-play';
import { useLoading } from '../../state/loading';
import { Store } from '../../state/store';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { Loaded } from '../../ui/notice';
import { toastError } from '../../ui/toasts';
import { loadCabinet } from '../cabinets';
import { type Opened, open } from '../replay/open';
import { ActionButton } from './actions';
import styles from './admin.module.css';
import { read, readFile } from './requests';

/** The replay that has taken the console's place, if one has. */
export const shownReplay = new Store<Opened | null>(null);

/** A button that shows a made game or a replay, even one that players cannot see. */
export function Look({ kind, id }: { kind: 'game' | 'record'; id: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const watch = async (): Promise<void> => shownReplay.set(await open(await readFile('GET', `/replays/${id}`)));
  return (
    <>
      <ActionButton run={async () => (kind === 'game' ? setOpen(true) : watch().catch(toastError))}>Look</ActionButton>
      {isOpen && (
        <Dialog title="Made game" wide onClose={close}>
          <MadeGame id={id} />
          <Button data-first onClick={close}>
            Close
          </Button>
        </Dialog>
      )}
    </>
  );
}

function MadeGame({ id }: { id: string }): ReactNode {
  const loading = useLoading(id, async () => {
    const { game, document } = await read(`/games/${id}`, documentSchema);
    const cabinet = await loadCabinet(game);
    const rules = cabinet.game.content;
    const content = rules?.schema.parse(document);
    const { mode, minSeats = 1 } = rules?.seating?.(content) ?? {};
    const bots = Array.from({ length: minSeats }, () => 'normal' as const);
    return { cabinet, wish: { mode, content, bots }, words: [...new Set(rules?.words(content))] };
  });
  return (
    <Loaded from={loading}>
      {({ cabinet, wish, words }) => (
        <>
          <div className={styles.picture}>
            <LocalPlay cabinet={cabinet} wish={wish} />
          </div>
          <p className={layout.hint}>Bots are playing. These are all the words in it:</p>
          <ul className={styles.typed} aria-label="Its words">
            {words.map((line) => (
              <li key={line}>
                <Name>{line}</Name>
              </li>
            ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}
