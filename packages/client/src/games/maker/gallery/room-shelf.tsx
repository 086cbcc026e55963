import type { MadeGame } from '@coinop/shared/games/maker/file';
import { maker } from '@coinop/shared/games/maker/game';
import { t } from '@coinop/shared/i18n/translate';
import type { Shelved } from '@coinop/shared/protocol/shelf';
import type { ReactNode } from 'react';
import { rich } from '../../../i18n/rich';
import { loadContent } from '../../../net/catalogue';
import { loadShelf, unshelve } from '../../../net/shelf';
import { useLoading } from '../../../state/loading';
import { Button } from '../../../ui/button';
import layout from '../../../ui/layout.module.css';
import { Name } from '../../../ui/name';
import { Loaded } from '../../../ui/notice';
import { toastError } from '../../../ui/toasts';
import styles from './gallery.module.css';
import { Tile } from './shelves';

const everyMs = 4000;

interface Props {
  token: string;
  isHost: boolean;
  actions(shelved: Shelved): ReactNode;
}

async function load(token: string): Promise<(Shelved & { made: MadeGame })[]> {
  const all = (await loadShelf(token)).filter(({ game }) => game === maker.id);
  // The oldest first, so that a new game moves no other from under a press.
  return Promise.all(
    all.reverse().map(async (each) => ({ ...each, made: (await loadContent(maker, each)) as MadeGame })),
  );
}

/** The games that this room's members have brought, which no other room sees. */
export function RoomShelf({ token, isHost, actions }: Props): ReactNode {
  const shelf = useLoading(token, () => load(token), everyMs);
  return (
    <section className={layout.stack} aria-label={t("This room's shelf")}>
      <Loaded from={shelf}>
        {(games) => (
          <>
            <p className={layout.hint}>
              {games.length === 0 && `${t('The shelf is empty.')} `}
              {t(
                'Everyone here can add to it under “Your games”. Only this room sees these games, and they set no records.',
              )}
            </p>
            <ul className={styles.tiles}>
              {games.map((each) => (
                <Tile key={each.hash} game={each.made} detail={rich('By {author}', { author: <Name>{each.by}</Name> })}>
                  {actions(each)}
                  {(isHost || each.mine) && (
                    <Button size="small" onClick={() => unshelve(token, each.hash).then(shelf.reload, toastError)}>
                      {t('Take off')}
                    </Button>
                  )}
                </Tile>
              ))}
            </ul>
          </>
        )}
      </Loaded>
    </section>
  );
}
