import { gameFrom, type MadeGame } from '../packages/shared/src/games/maker/file';
import { bothAxes } from '../packages/shared/src/games/maker/stock/starters';
import type { Load } from './measure';
import { invadersTable, openTable, request, type Table } from './players';
import { Subject } from './subject';

function coinopLoad(name: string, rooms: number, table: Table): Load {
  return {
    name,
    rooms,
    snapshotsPerSecond: 20,
    start: Subject.coinop,
    open: (url, tally) => openTable(url, table, tally),
  };
}

export function invadersLoad(rooms: number): Load {
  return coinopLoad('Coinop', rooms, invadersTable);
}

/** Objects that wander, and come back as themselves when they are shot. Nothing ends the game. */
export function crowdGame(objects: number): MadeGame {
  const agents = [1, 2, 3, 4].map((leaves) => ({
    spawn: { count: objects / 4 },
    leaves,
    motion: bothAxes({ speed: 3, wander: { enabled: true } }),
  }));
  return gameFrom({ agents, player: { objects: { die: 0, collect: 0 } }, level: { removed: { enabled: false } } });
}

/** Returns the hash to play it by. */
export async function publish(url: string, game: MadeGame): Promise<string> {
  const { secret } = await request<{ secret: string }>(url, 'POST', '/profiles', {});
  const { id } = await request<{ id: string }>(url, 'POST', '/maker/mine', { game }, secret);
  await request(url, 'PUT', `/maker/mine/${id}/publication`, { revision: 1, author: 'Bench', listed: false }, secret);
  return (await (await fetch(`${url}/api/v1/maker/games/${id}`)).json()).hash;
}

const anyWay = (): number => Math.floor(Math.random() * 3) - 1;

const madeGame: Load = {
  name: 'A made game, 200 objects, two players',
  rooms: 20,
  snapshotsPerSecond: 17.5,
  start: Subject.coinop,
  async open(url, tally) {
    const script = () => (): unknown => ({ x: anyWay(), y: anyWay(), fire: Math.random() < 0.5, aim: null });
    return openTable(
      url,
      { choice: { game: 'maker', content: await publish(url, crowdGame(200)) }, players: 2, script },
      tally,
    );
  },
};

export const otherLoads: Load[] = [
  coinopLoad('Action Blocks, nine players', 10, {
    choice: { game: 'blocks', mode: 'versus' },
    players: 9,
    script: () => 'bot',
  }),
  madeGame,
  coinopLoad('Invaders, 1,000 spectators', 1, { ...invadersTable, spectators: 1000 }),
  coinopLoad('Invaders, two hard bots', 100, {
    choice: { game: 'invaders' },
    players: 1,
    script: () => 'idle',
    bots: 2,
  }),
];
