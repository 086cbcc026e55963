import { t } from '@coinop/shared/i18n/translate';
import { type PoolEntry, poolEntrySchema } from '@coinop/shared/protocol/cup';
import { limits } from '@coinop/shared/protocol/limits';
import type { GameInfo } from '@coinop/shared/protocol/routes';
import type { RoomMessage } from '@coinop/shared/protocol/server-messages';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { useArcade } from '../../net/arcade';
import { loadContent, loadGames } from '../../net/catalogue';
import { useLoading } from '../../state/loading';
import { useStore } from '../../state/store';
import { stored } from '../../state/stored';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { toast, toastError } from '../../ui/toasts';
import { loadCabinet } from '../cabinets';
import { type RoomContext, tokenOf } from '../room/room-context';
import styles from './cup.module.css';

const poolGameSchema = z.object({ key: z.string(), title: z.string(), entry: poolEntrySchema });
type PoolGame = z.infer<typeof poolGameSchema>;

/** What this tab's host has added to the usual games, and the keys of those that they have left out. */
const changes = stored(
  'cup pool',
  z.object({ added: z.array(poolGameSchema), leftOut: z.array(z.string()) }),
  { added: [], leftOut: [] },
  'sessionStorage',
);

export interface Pool {
  games: PoolGame[];
  chosen: PoolGame[];
  /** The games that are played from content, to which more can be added. */
  makers: GameInfo[];
  error?: string;
}

function poolGameOf(game: GameInfo, entry: Omit<PoolEntry, 'game'>, contentTitle?: string): PoolGame {
  const stock = game.stock.find(({ name, hash }) => entry.content === name || entry.content === hash);
  const mode = game.modes.find(({ id }) => id === entry.mode);
  return {
    key: `${game.id} ${stock?.name ?? entry.content ?? entry.mode}`,
    title: stock?.title ?? contentTitle ?? `${game.title} · ${mode?.title}`,
    entry: { game: game.id, ...entry },
  };
}

/** The usual games, the made game that the room has chosen, and those that the host has added. */
export function usePool({ game: id, content }: RoomMessage): Pool {
  const { value: known = [], error } = useLoading('games', loadGames);
  const { hiddenCabinets } = useArcade();
  const infos = known.filter((game) => !hiddenCabinets.includes(game.id));
  const { added, leftOut } = useStore(changes);
  const own = infos.find((game) => game.id === id && !game.stock.some(({ hash }) => hash === content?.hash));
  const all = [
    ...infos.flatMap((game) => game.pool.map((entry) => poolGameOf(game, entry))),
    ...(own && content ? [poolGameOf(own, { content: content.hash }, content.title)] : []),
    ...added.filter(({ entry }) => infos.some((game) => game.id === entry.game)),
  ];
  const games = all.filter(({ key }, index) => all.findIndex((other) => other.key === key) === index);
  const chosen = games.filter(({ key }) => !leftOut.includes(key)).slice(-limits.cupPool);
  return { games, chosen, makers: infos.filter(({ stock, pool }) => stock.length > 0 && pool.length > 0), error };
}

export function PoolChooser({ context, pool }: { context: RoomContext; pool: Pool }): ReactNode {
  const { games, chosen, makers } = pool;
  const leaveOut = (out: PoolGame[]): void => changes.patch({ leftOut: out.map(({ key }) => key) });
  const toggle = (game: PoolGame): void => leaveOut(games.filter((each) => chosen.includes(each) === (each === game)));
  return (
    <div className={layout.stack}>
      <div className={styles.pool}>
        {games.map((game) => (
          <label key={game.key}>
            <input type="checkbox" checked={chosen.includes(game)} onChange={() => toggle(game)} />
            <Name>{game.title}</Name>
          </label>
        ))}
      </div>
      <div className={layout.row}>
        <Button size="small" onClick={() => leaveOut(chosen.length > 0 ? games : [])}>
          {chosen.length > 0 ? t('None') : t('All')}
        </Button>
        {makers.map((game) => (
          <AddContent key={game.id} context={context} info={game} />
        ))}
      </div>
    </div>
  );
}

function AddContent({ context, info }: { context: RoomContext; info: GameInfo }): ReactNode {
  const token = tokenOf(context);
  const { game, ContentPicker } = useLoading(info.id, () => loadCabinet(info.id)).value ?? {};
  if (!game || !ContentPicker || !token) return null;
  const add = async (content: string): Promise<void> => {
    const title = game.content?.title(await loadContent(game, { hash: content, title: '' }));
    const made = poolGameOf(info, { content }, title);
    const { added, leftOut } = changes.get();
    changes.set({ added: [...added, made], leftOut: leftOut.filter((key) => key !== made.key) });
    toast(t('{title} is in the pool.', { title: made.title }));
  };
  const choose = (content: string): void => void add(content).catch(toastError);
  return (
    <ContentPicker
      room={context.room.id}
      token={token}
      content={null}
      label={t('Add a made game')}
      disabled={false}
      choose={choose}
    />
  );
}
