import { limits } from '@coinop/shared/protocol/limits';
import { describe, expect, it } from 'vitest';
import { pruneReplays } from '../store/replays';
import { operatedArcade, quickGame } from '../testing/operated-arcade';
import { coinop } from '../testing/server-process';

describe('a hidden game', () => {
  it('leaves a live room, the gallery, boards, replays, embeds and previews, and stays away until restored', async () => {
    const { arcade, publish, finish, hide, restore, get, titles, board, preview, save, offer } = await operatedArcade();
    const { id, hash, secret } = await publish('Rude');
    const player = await arcade.profile();
    const host = await arcade.create({ game: 'maker', content: hash, listed: true }, player);
    const match = await finish(host);
    await host.send({ type: 'start' });
    const paths = [`/maker/games/${id}`, `/maker/games/${id}/embed`, `/content/${hash}`, `/replays/${match}`];
    const statuses = async () => (await Promise.all(paths.map((path) => get(path)))).map(({ status }) => status);
    async function expectGone() {
      expect([await titles(), await board(hash), await statuses()]).toEqual([[], [], [404, 404, 404, 404]]);
      const told = [(await get('/leaderboards')).body, (await get('/rooms')).body, await preview(`/maker/g/${id}`)];
      told.push(await preview(`/replay/${match}`), (await arcade.call('GET', '/profile', undefined, player)).body);
      expect(JSON.stringify(told)).not.toContain('Rude');
      expect((await arcade.call('POST', '/rooms', { name: 'Bo', game: 'maker', content: hash })).status).toBe(404);
    }

    await hide('game', id);
    expect(host.result).toMatchObject({ result: 'abandoned', reason: 'The operator has taken this game down.' });
    expect(JSON.stringify([host.room, host.result])).not.toContain('Rude');
    await expectGone();
    await host.send({ type: 'choose', content: hash }, { type: 'start' });
    expect(host.room.match.content.hash).not.toBe(hash);

    await arcade.call('DELETE', `/maker/mine/${id}/publication`, undefined, secret);
    const other = await arcade.profile();
    for (const again of [await offer(secret, id), await offer(other, await save(other, { name: 'Rude' }))])
      expect(again.body.message).toBe('The operator has hidden this game.');
    await arcade.call('POST', `/maker/mine/${id}/revisions`, { game: { name: 'Ruder' }, after: 1 }, secret);
    expect((await offer(secret, id, { revision: 2 })).status).toBe(403);
    expect((await arcade.call('GET', `/maker/mine/${id}`, undefined, secret)).body.review).toBe('hidden');
    await arcade.restart();
    await expectGone();

    await restore('game', id);
    await offer(secret, id);
    expect([await titles(), await board(hash), await statuses()]).toEqual([['Rude'], ['Host'], [200, 200, 200, 200]]);
  });

  it('takes along the replays of what its author has unpublished, by its id or by a hash', async () => {
    const { arcade, publish, finish, hide, get } = await operatedArcade();
    for (const by of ['id', 'hash']) {
      const game = await publish(`Rude ${by}`);
      const match = await finish(await arcade.create({ game: 'maker', content: game.hash }));
      await arcade.call('DELETE', `/maker/mine/${game.id}${by === 'id' ? '/publication' : ''}`, undefined, game.secret);
      expect((await get(`/replays/${match}`)).status).toBe(200);
      expect(await hide('game', game[by])).toContain(`Rude ${by}`);
      expect((await get(`/replays/${match}`)).status).toBe(404);
    }
  });

  it('is stopped in a room that comes back after it was hidden, and leaves a cup', async () => {
    const { arcade, publish, hide } = await operatedArcade({ databaseUrl: undefined });
    const [first, second] = [await publish('Rude'), await publish('Ruder')];
    const host = await arcade.create({ game: 'maker', content: first.hash });
    await host.send({ type: 'start' });
    expect(coinop(['maker', 'remove', first.id, '--data', arcade.data]).status).toBe(0);
    await arcade.crash();
    const back = await arcade.rejoin(host);
    expect([back.room.matches, back.result.result]).toEqual([[], 'abandoned']);

    const pool = [
      { game: 'maker', content: second.hash },
      { game: 'invaders', mode: 'endless' },
    ];
    await back.send({ type: 'add-bot', level: 'easy' }, { type: 'cup', pool });
    expect(back.room.cup.ballot).toHaveLength(2);
    await hide('game', second.hash);
    expect(back.room.cup.ballot.map(({ game }) => game)).toEqual(['invaders']);
  });

  it('takes no other game with it: not a stock game, nor the one that it began as a copy of', async () => {
    const { arcade, admin, publish, save, offer, hide, titles, get } = await operatedArcade();
    const nice = await publish('Nice');
    const secret = await arcade.profile();
    const id = await save(secret, { name: 'Nice' });
    await arcade.call('POST', `/maker/mine/${id}/revisions`, { game: { name: 'Rude' }, after: 1 }, secret);
    await offer(secret, id, { revision: 2 });
    const remix = await publish('Remix', { remixOf: id });
    const [{ hash }] = (await get('/games')).body.find((game) => game.id === 'maker').stock;
    const copy = (await arcade.call('POST', '/maker/mine', { game: (await get(`/content/${hash}`)).body }, secret)).body
      .id;
    await offer(secret, copy);
    await hide('game', id);
    await hide('game', copy);
    expect((await titles()).sort()).toEqual(['Nice', 'Remix']);
    expect((await get(`/maker/games/${remix.id}`)).body.remixOf).toBeNull();
    for (const content of [hash, nice.hash]) await arcade.create({ game: 'maker', content });
    expect((await admin('POST', '/hide', { kind: 'game', key: hash })).body.message).toBe(
      'That game comes with the arcade.',
    );
  });
});

describe('a hidden name', () => {
  it('gives way to one generated name everywhere, through a rematch and a restart, and comes back', async () => {
    const { arcade, publish, finish, hide, restore, get, board, replayNames, preview } = await operatedArcade();
    const { id, hash } = await publish('Quick', { author: 'Mr Rude' });
    const rude = await arcade.create({ name: 'Mr Rude', game: 'maker', content: hash, listed: true });
    const secret = await arcade.profile();
    const friend = await arcade.enter(arcade.askToJoin(rude, { name: 'Bo' }, secret), 'packed', { patches: true });
    const first = await finish(rude);
    await rude.send({ type: 'chat', text: 'hello' });

    await hide('name', 'mr. RUDE');
    const { name: mask, renamed } = rude.me;
    expect([mask, renamed]).toEqual([expect.stringMatching(/^[A-Z][a-z]+ [A-Z][a-z]+$/), true]);
    expect(friend.result.seats.map(({ name }) => name)).toEqual([mask, 'Bo']);
    expect(friend.last('patch').silenced).toEqual([rude.me.id]);
    friend.messages.length = 0;
    await rude.send({ type: 'name', name: 'MrRude' }, { type: 'chat', text: 'again' });
    expect(rude.error.message).toMatch(/does not allow that name/);
    await arcade.join(rude, { name: 'Mr Rude', role: 'spectator' });
    const second = await finish(rude);
    const told = [friend.messages, await preview(`/replay/${first}`), await preview(`/maker/g/${id}`)];
    for (const path of ['/rooms', '/maker/games', '/profile'])
      told.push((await arcade.call('GET', path, undefined, secret)).body);
    told.push((await arcade.call('POST', '/places', { tokens: [friend.ticket.token] })).body);
    expect(JSON.stringify(told)).not.toMatch(/rude/i);
    expect(JSON.stringify(told)).toContain(mask);

    await arcade.restart();
    const back = await arcade.join(rude, { token: rude.ticket.token, name: 'Mr Rude' });
    expect([back.me.name, await board(hash, 2), await replayNames(first)]).toEqual([
      mask,
      [`${mask},Bo`, `${mask},Bo`],
      [mask, 'Bo'],
    ]);
    await restore('name', 'Mr Rude');
    expect([back.me.name, back.me.renamed, await replayNames(second)]).toEqual(['Mr Rude', false, ['Mr Rude', 'Bo']]);
    expect([await board(hash, 2), (await get(`/maker/games/${id}`)).body.author]).toEqual([
      ['Mr Rude,Bo', 'Mr Rude,Bo'],
      'Mr Rude',
    ]);
  });
});

describe('a hidden record', () => {
  it('leaves its board with its replay, takes no shown replay its place, and comes back', async () => {
    const { arcade, admin, publish, finish, hide, restore, get, board } = await operatedArcade();
    const { hash } = await publish('Quick');
    const cheat = await finish(await arcade.create({ name: 'Cheat', game: 'maker', content: hash }));
    await hide('record', cheat);
    expect([(await get('/leaderboards')).body, (await get(`/replays/${cheat}`)).status]).toEqual([[], 404]);
    expect((await admin('GET', `/replays/${cheat}`)).status).toBe(200);
    await finish(await arcade.create({ name: 'Fair', game: 'maker', content: hash }));
    expect(await board(hash)).toEqual(['Fair']);
    for (const search of ['chEat', `https://arcade.example/replay/${cheat}`])
      expect((await admin('GET', `/records?search=${search}`)).body.rows).toMatchObject([
        { match: cheat, hidden: true },
      ]);
    await pruneReplays(arcade.db, 0, 10 ** 6);
    await restore('record', cheat);
    expect(await board(hash)).toEqual(['Cheat', 'Fair']);
  });
});

describe('a barred profile', () => {
  it('leaves its room and can do no more; its games and own matches go, and all comes back', async () => {
    const { arcade, admin, act, publish, finish, hide, restore, titles, board, offer } = await operatedArcade();
    const quick = await publish('Quick');
    const { id, secret } = await publish('Spam');
    const spammer = await arcade.create({ name: 'Spammer', game: 'maker', content: quick.hash }, secret);
    const alone = await finish(spammer);
    const friend = await arcade.join(spammer, { name: 'Bo' });
    await finish(spammer);
    const knight = await arcade.create({ game: 'knight' }, secret);
    await arcade.play(knight);
    const [{ profile }] = (await admin('GET', `/records?search=${alone}`)).body.rows[0].people;
    expect((await admin('DELETE', `/profiles/${profile}`)).status).toBe(403);

    await hide('profile', profile);
    expect([spammer.closeCode, knight.closeCode, friend.room.members.length]).toEqual([4002, 4002, 1]);
    expect([await titles(), await board(quick.hash), await board(quick.hash, 2)]).toEqual([
      ['Quick'],
      [],
      ['Spammer,Bo'],
    ]);
    const [run] = (await arcade.call('GET', '/profile', undefined, secret)).body.runs;
    const attempts = [
      await arcade.askToJoin(friend, {}, secret),
      await arcade.call('POST', '/rooms', { name: 'New', game: 'runner' }, secret),
      await arcade.call('POST', '/maker/mine', { game: quickGame }, secret),
      await arcade.call('POST', `/profile/runs/${run.room}`, undefined, secret),
      await arcade.call('POST', '/reports', { subject: { kind: 'name', key: 'Bo' } }, secret),
      await offer(secret, id),
    ];
    for (const { body } of attempts) expect(body.message).toMatch(/barred/);
    expect((await admin('POST', '/restore', { kind: 'game', key: id })).body.message).toMatch(
      /hidden with the profile/,
    );

    await restore('profile', profile);
    expect([(await titles()).sort(), await board(quick.hash)]).toEqual([['Quick', 'Spam'], ['Spammer']]);
    expect(
      (await arcade.enter(arcade.call('POST', `/profile/runs/${run.room}`, undefined, secret))).room.match.game,
    ).toBe('knight');

    await hide('profile', profile);
    await act('DELETE', `/profiles/${profile}`);
    await restore('profile', profile);
    expect([await titles(), await board(quick.hash), await board(quick.hash, 2)]).toEqual([
      ['Quick'],
      [],
      ['Deleted player,Bo'],
    ]);
  });
});

describe('the commands', () => {
  it('hide as the console does: in its log, for a live room within a second, and not for good', async () => {
    const { arcade, admin, publish, finish, restore, board } = await operatedArcade({ databaseUrl: undefined });
    const { id, hash } = await publish('Rude');
    const host = await arcade.create({ game: 'maker', content: hash });
    const match = await finish(host);
    const run = (...args: string[]) => coinop([...args, '--data', arcade.data]);
    expect(run('remove-record', match).stdout).toBe(`Removed match ${match}.\n`);
    expect(run('remove-record', match)).toMatchObject({ status: 1, stderr: expect.stringContaining('hidden already') });
    expect(run('maker', 'remove', id).stdout).toBe(`Removed game ${id}.\n`);
    await arcade.pass(1100);
    expect([host.room.content.hash === hash, host.error.message]).toEqual([
      false,
      'The operator has taken this game down.',
    ]);
    await restore('game', id);
    await restore('record', match);
    expect(await board(hash)).toEqual(['Host']);
    expect((await admin('GET', '/log')).body.rows.map(({ via, what }) => `${via}: ${what}`).reverse()).toEqual([
      `command: Hid the record “Host in Rude” (${match}).`,
      `command: Hid the game “Rude, by Ada” (${id}).`,
      `console: Restored the game “Rude, by Ada” (${id}).`,
      `console: Restored the record “Host in Rude” (${match}).`,
    ]);
  });
});

describe('reports', () => {
  it('queue by subject however it was named, and leave when it is hidden or they are dismissed', async () => {
    const { arcade, admin, act, publish, hide } = await operatedArcade();
    const { id, hash } = await publish('Rude');
    const report = (kind: string, key: string, note?: string) =>
      arcade.call('POST', '/reports', { subject: { kind, key }, note });
    await report('name', 'Mr Rude');
    await report('game', id, 'Look at level 2');
    await report('game', hash, '<script>');
    expect((await report('record', 'nothing')).status).toBe(404);
    expect((await report('profile', id)).status).toBe(400);
    const queue = async () => (await admin('GET', '/reports')).body.rows;
    const [game, name] = await queue();
    expect(game).toMatchObject({
      key: id,
      label: 'Rude, by Ada',
      count: 2,
      notes: expect.arrayContaining(['<script>', 'Look at level 2']),
    });
    expect((await admin('GET', '/status')).body.reports).toBe(2);
    await hide('game', id);
    await act('POST', '/dismiss', name);
    expect((await report('game', hash)).status).toBe(204);
    expect(await queue()).toEqual([]);
  });

  it('are bounded for an address, and for the arcade', async () => {
    const { arcade } = await operatedArcade();
    const report = (key: string) => arcade.call('POST', '/reports', { subject: { kind: 'name', key } });
    for (let count = 1; count < limits.reportsPerHour; count++)
      expect((await report(`Name ${count}`)).status).toBe(204);
    const rows = Array.from({ length: limits.waitingReports }, (_, at) => ({
      kind: 'name',
      key: `${at}`,
      label: '',
      at,
    }));
    await arcade.db.insertInto('reports').values(rows).execute();
    expect([(await report('Ann')).body.code, (await report('Bo')).body.code]).toEqual(['server-full', 'rate-limited']);
  });
});
