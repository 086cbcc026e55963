import { readReplay } from '@coinop/shared/replay/file';
import { call } from './http';
import { TestArcade } from './test-arcade';

export const adminPassword = 'correct horse';
/** It is won after a second. */
export const quickGame = {
  agents: [],
  level: { removed: { enabled: false }, timeout: { enabled: true, seconds: 1 }, last: 1 },
};

/** An arcade with its console on, and what a test of moderation does in it again and again. */
export async function operatedArcade(flags = {}) {
  const arcade = await TestArcade.start({ adminPassword, ...flags });
  const admin = (method: string, path: string, body?: unknown) =>
    arcade.call(method, `/admin${path}`, body, adminPassword);
  const get = (path: string, headers = {}) => call(arcade.url, 'GET', path, undefined, headers);

  /** Throws unless it is done, and lets every room tell of it. */
  async function act(method: string, path: string, body?: unknown): Promise<string> {
    const answer = await admin(method, path, body);
    if (answer.status !== 200) throw new Error(`${answer.status} ${answer.body.message}`);
    await arcade.pass(100);
    return answer.body.done;
  }

  const save = async (secret: string, game, remixOf?: string) =>
    (await arcade.call('POST', '/maker/mine', { game: { ...quickGame, ...game }, remixOf }, secret)).body.id;
  const offer = (secret: string, id: string, wish = {}) =>
    arcade.call('PUT', `/maker/mine/${id}/publication`, { revision: 1, author: 'Ada', listed: true, ...wish }, secret);

  return {
    arcade,
    admin,
    get,
    act,
    save,
    offer,
    hide: (kind: string, key: string) => act('POST', '/hide', { kind, key }),
    restore: (kind: string, key: string) => act('POST', '/restore', { kind, key }),
    setPolicy: (changes) => act('PATCH', '/policy', changes),

    async publish(name: string, { secret = '', game = {}, remixOf = undefined, ...wish } = {}) {
      const owner = secret || (await arcade.profile());
      const id = await save(owner, { name, ...game }, remixOf);
      return { id, secret: owner, ...(await offer(owner, id, wish)).body.published };
    },

    /** Plays a quick game to its end, and returns the match's id. */
    async finish(host): Promise<string> {
      await arcade.play(host);
      await arcade.pass(5000);
      return host.result.match;
    },

    titles: async () => (await get('/maker/games')).body.games.map(({ title }) => title),
    board: async (hash: string, players = 1) =>
      (await get(`/leaderboards/maker/play?content=${hash}&players=${players}`)).body.entries.map(({ names }) =>
        names.join(),
      ),
    replayNames: async (match: string) =>
      (await readReplay((await get(`/replays/${match}`)).bytes)).header.result.seats.map(({ name }) => name),
    preview: async (path: string) => new TextDecoder().decode((await get(`/preview?path=${path}`)).bytes),
  };
}
