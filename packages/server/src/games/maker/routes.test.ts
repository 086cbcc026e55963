import { exportGame, gameFrom } from '@coinop/shared/games/maker/file';
import { limits } from '@coinop/shared/protocol/limits';
import { describe, expect, it } from 'vitest';
import { coinop } from '../../testing/server-process';
import { TestArcade } from '../../testing/test-arcade';

/** It is won after a second, with 100 points. */
const quick = { agents: [], level: { removed: { enabled: false }, timeout: { enabled: true, seconds: 1 }, last: 1 } };

async function setUp() {
  const arcade = await TestArcade.start();
  const [ada, bo] = [await arcade.profile(), await arcade.profile()];
  const mine = (method: string, path = '', body?: unknown, secret = ada) =>
    arcade.call(method, `/maker/mine${path}`, body, secret);
  const save = async (name: string, secret = ada, remixOf?: string) =>
    (await mine('POST', '', { game: { ...quick, name }, remixOf }, secret)).body.id;
  const revise = (id: string, name: string, after: number) =>
    mine('POST', `/${id}/revisions`, { game: { ...quick, name }, after });
  const publish = async (id: string, wish = {}, secret = ada) =>
    (await mine('PUT', `/${id}/publication`, { revision: 1, author: 'Ada', listed: true, ...wish }, secret)).body
      .published;
  const get = (path: string) => arcade.call('GET', path);
  const titles = async (query = '') => (await get(`/maker/games${query}`)).body.games.map(({ title }) => title);
  return { arcade, ada, bo, mine, save, revise, publish, get, titles };
}

describe('made games', () => {
  it('lets one of two saves after the same revision through, and keeps earlier revisions', async () => {
    const { mine, save, revise } = await setUp();
    const id = await save('One');
    const answers = await Promise.all([revise(id, 'Two', 1), revise(id, 'Two', 1)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await revise(id, 'Stale', 1)).body.code).toBe('conflict');
    const { body } = await mine('GET', `/${id}/revisions`);
    expect(body.map(({ revision, game }) => `${revision} ${game.name}`)).toEqual(['2 Two', '1 One']);
  });

  it('keeps the last 50 revisions and the published one', async () => {
    const { mine, save, revise, publish } = await setUp();
    const id = await save('One');
    await publish(id);
    for (let after = 1; after < 53; after++) await revise(id, 'Later', after);
    const kept = (await mine('GET', `/${id}/revisions`)).body.map(({ revision }) => revision);
    expect([kept.length, ...kept.slice(-2)]).toEqual([51, 4, 1]);
  });

  it('lets only the owner’s profile read, change, publish or delete a game', async () => {
    const { arcade, bo, mine, save, get } = await setUp();
    const id = await save('Private');
    const attempts = [
      ['GET', `/${id}`],
      ['GET', `/${id}/revisions`],
      ['POST', `/${id}/revisions`, { game: {}, after: 1 }],
      ['PUT', `/${id}/publication`, { revision: 1, author: 'Bo', listed: true }],
      ['DELETE', `/${id}/publication`],
      ['DELETE', `/${id}`],
    ];
    for (const [method, path, body] of attempts) {
      expect((await mine(method, path, body, bo)).status).toBe(404);
      expect((await arcade.call(method, `/maker/mine${path}`, body)).status).toBe(401);
    }
    expect((await get(`/maker/games/${id}`)).status).toBe(404);
    expect((await mine('GET', '', undefined, bo)).body).toEqual([]);
    expect((await mine('GET')).body).toMatchObject([{ id, revision: 1, published: null }]);
  });

  it('plays a published revision in a room, with a leaderboard of its own, until the host removes it', async () => {
    const { arcade, save, revise, publish, get } = await setUp();
    const id = await save('First');
    const first = await publish(id);
    await revise(id, 'Second', 1);
    expect((await get(`/maker/games/${id}`)).body).toMatchObject({ title: 'First', revision: 1, mine: false });
    const second = await publish(id, { revision: 2 });
    await arcade.play(await arcade.create({ game: 'maker', content: first.hash }));
    await arcade.pass(6000);
    const records = async ({ hash }) =>
      (await get(`/leaderboards/maker/play?content=${hash}`)).body.entries.map(({ record }) => record);
    expect([await records(first), await records(second)]).toEqual([[100], []]);

    const { databaseUrl } = arcade.arcade.settings;
    const remove = () =>
      coinop(['maker', 'remove', `${arcade.url}/maker/g/${id}`, '--data', arcade.data], {
        env: databaseUrl && { DATABASE_URL: databaseUrl },
      });
    expect(remove()).toMatchObject({ status: 0, stdout: `Removed game ${id}.\n` });
    expect([(await get(`/maker/games/${id}`)).status, (await get(`/content/${first.hash}`)).status]).toEqual([
      404, 404,
    ]);
    expect((await get('/leaderboards')).body).toEqual([]);
    expect(remove()).toMatchObject({ status: 1, stderr: expect.stringContaining('no made game') });
  });

  it('lists only what is listed, newest first, by pages and by search', async () => {
    const { arcade, save, publish, get, titles } = await setUp();
    await publish(await save('By link'), { listed: false });
    for (const name of ['Éclair 100%', ...'abcdefghijkl']) {
      arcade.clock.advance(1);
      await publish(await save(name));
    }
    expect([(await titles()).join(''), await titles('?page=2')]).toEqual(['lkjihgfedcba', ['Éclair 100%']]);
    expect((await get('/maker/games')).body.more).toBe(true);
    expect([await titles('?search=ECLAIR'), await titles('?search=%25'), await titles('?search=link%00')]).toEqual([
      ['Éclair 100%'],
      ['Éclair 100%'],
      [],
    ]);
  });

  it('credits a remix, also after the original’s profile is deleted with all its games', async () => {
    const { arcade, ada, bo, save, publish, get, titles } = await setUp();
    const [original, other] = [await save('Same'), await save('Other')];
    const [shared, lone] = [await publish(original), await publish(other)];
    const remix = await save('Same', bo, original);
    expect((await publish(remix, { author: 'Bo' }, bo)).remixOf).toEqual({
      id: original,
      title: 'Same',
      author: 'Ada',
    });

    expect((await arcade.call('DELETE', '/profile', undefined, ada)).status).toBe(204);
    expect(await titles()).toEqual(['Same']);
    expect(await arcade.db.selectFrom('made_revisions').select('game_id').execute()).toEqual([{ game_id: remix }]);
    expect((await get(`/maker/games/${remix}`)).body.remixOf).toEqual({ id: null, title: 'Same', author: 'Ada' });
    // The remix is the very same document, so that one must stay.
    expect([(await get(`/content/${shared.hash}`)).status, (await get(`/content/${lone.hash}`)).status]).toEqual([
      200, 404,
    ]);
  });

  it('keeps the credit in a remix whose original has gone before the first save, and links to no unlisted original', async () => {
    const { bo, mine, save, publish } = await setUp();
    const game = { version: 2, credit: { title: 'Gone', author: 'Cy' } };
    expect((await mine('POST', '', { game, remixOf: 'unpublished' })).body.remixOf).toEqual({
      id: null,
      ...game.credit,
    });
    const secret = await save('Secret');
    await publish(secret, { listed: false });
    expect((await publish(await save('Loud', bo, secret), {}, bo)).remixOf).toEqual({
      id: null,
      title: 'Secret',
      author: 'Ada',
    });
  });

  it('lists the most played first, counting every revision', async () => {
    const { arcade, save, revise, publish, get, titles } = await setUp();
    const old = await save('Old');
    await arcade.play(await arcade.create({ game: 'maker', content: (await publish(old)).hash }));
    await revise(old, 'Older', 1);
    await arcade.play(await arcade.create({ game: 'maker', content: (await publish(old, { revision: 2 })).hash }));
    await arcade.pass(6000);
    await publish(await save('New'));
    expect([await titles(), await titles('?order=most-played')]).toEqual([
      ['New', 'Older'],
      ['Older', 'New'],
    ]);
    expect((await get(`/maker/games/${old}`)).body.plays).toBe(2);
  });

  it('gives a room the mode and the seats of its game', async () => {
    const host = await (await setUp()).arcade.create({ game: 'maker', content: 'tanks' });
    await host.send({ type: 'start' });
    expect([host.room.mode, host.error.message]).toEqual(['versus', expect.stringMatching('2 players')]);
    for (let bots = 0; bots < 7; bots++) await host.send({ type: 'add-bot', level: 'easy' });
    expect(host.room.members).toHaveLength(8);
    await host.send({ type: 'choose', content: 'crates' });
    expect([host.room.mode, host.room.members.length]).toEqual(['play', 1]);
  });

  it('takes a game off its link when it is unpublished or deleted', async () => {
    const { mine, save, publish, get } = await setUp();
    for (const path of ['/publication', '']) {
      const id = await save('Brief');
      const { hash } = await publish(id);
      await mine('DELETE', `/${id}${path}`);
      expect([(await get(`/maker/games/${id}`)).status, (await get(`/content/${hash}`)).status]).toEqual([404, 404]);
    }
    expect((await mine('GET')).body).toHaveLength(1);
  });

  it('lets a running match of an unpublished game be joined and finished, and starts no other', async () => {
    const { arcade, mine, save, publish, get } = await setUp();
    const id = await save('Brief');
    const { hash } = await publish(id);
    const host = await arcade.create({ game: 'maker', content: hash });
    await host.send({ type: 'start' });
    await mine('DELETE', `/${id}/publication`);
    expect((await get(`/content/${hash}`)).body.name).toBe('Brief');
    await arcade.pass(9000);
    expect([host.result.result, (await get(`/content/${hash}`)).status]).toEqual(['won', 404]);

    await host.send({ type: 'start' });
    expect([host.error.message, host.room.match]).toEqual([expect.stringMatching('taken down'), null]);
    await host.send({ type: 'start' });
    expect((await get(`/content/${host.room.match.content.hash}`)).status).toBe(200);
  });

  it('keeps so many published revisions, and the leaderboard of a withdrawn one for a while', async () => {
    const { arcade, save, revise, publish, get } = await setUp();
    const id = await save('Revision 1');
    const { hash } = await publish(id);
    await arcade.play(await arcade.create({ game: 'maker', content: hash }));
    await arcade.pass(6000);
    const publishMore = async (from, to) => {
      for (let revision = from; revision <= to; revision++) {
        await arcade.pass(1);
        await revise(id, `Revision ${revision}`, revision - 1);
        await publish(id, { revision });
      }
    };
    const shown = async () => [
      (await get(`/content/${hash}`)).status,
      (await get(`/leaderboards/maker/play?content=${hash}`)).body.entries.length,
      (await get('/leaderboards')).body.length,
    ];
    await publishMore(2, limits.publishedRevisions);
    expect(await shown()).toEqual([200, 1, 1]);
    await publishMore(limits.publishedRevisions + 1, limits.publishedRevisions + 1);
    expect(await shown()).toEqual([404, 0, 0]);
    await publish(id, { revision: 1 });
    expect(await shown()).toEqual([200, 1, 1]);

    await publishMore(limits.publishedRevisions + 2, 2 * limits.publishedRevisions + 1);
    arcade.clock.startDateMs += limits.withdrawnBoardDays * 86_400_000;
    await arcade.pass(31_000);
    const count = async (table) => (await arcade.db.selectFrom(table).selectAll().execute()).length;
    const stock = arcade.arcade.catalog.stock.length;
    expect([await count('boards'), (await count('contents')) - stock]).toEqual([0, limits.publishedRevisions]);
  });

  it('refuses a wrong field by its name, a game past the size limit, and a 101st game', async () => {
    const { mine, save } = await setUp();
    expect((await mine('POST', '', { game: { agents: [{ score: 'x' }] } })).body.message).toMatch(
      /^game\.agents\.0\.score/,
    );
    expect((await mine('POST', '', { game: { name: 'x'.repeat(512 * 1024) } })).status).toBe(413);
    for (let count = 0; count < 100; count++) await save('Many');
    expect((await mine('POST', '', { game: {} })).body.message).toMatch(/can keep 100 games/);
  });

  it('serves a JSON Schema whose defaults are the file’s', async () => {
    const { body } = await (await setUp()).get('/maker/schema.json');
    expect(Object.keys(body.properties)).toEqual(Object.keys(JSON.parse(exportGame(gameFrom({})))));
    expect(body.properties.agents).toMatchObject({ maxItems: 5, items: { properties: { score: { default: 5 } } } });
  });
});
