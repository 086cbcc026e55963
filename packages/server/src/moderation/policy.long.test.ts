import { createRng } from '@coinop/shared/engine/rng';
import { maker } from '@coinop/shared/games/maker/game';
import { generateName, isGeneratedName } from '@coinop/shared/protocol/names';
import { describe, expect, it } from 'vitest';
import { call } from '../testing/http';
import { operatedArcade } from '../testing/operated-arcade';
import { isRude } from './word-filter';

describe('the gallery', () => {
  it('behind the password shows and takes nothing without it', async () => {
    const { arcade, publish, finish, setPolicy, get, save, offer, preview } = await operatedArcade({ password: 'Tür' });
    const { id, hash, secret } = await publish('Ours');
    const host = await arcade.create({ game: 'maker', content: hash, password: 'Tür' });
    await finish(host);
    expect((await get('/maker/games')).status).toBe(200);
    await setPolicy({ gallery: 'password' });
    const right = { 'x-coinop-password': Buffer.from('Tür').toString('latin1') };
    for (const path of ['/maker/games', `/maker/games/${id}`, `/maker/games/${id}/embed`]) {
      const answers = [await get(path), await get(path, { 'x-coinop-password': 'Tur' }), await get(path, right)];
      expect(answers.map(({ status }) => status)).toEqual([401, 401, 200]);
    }
    expect([(await get('/leaderboards')).body, (await get('/leaderboards', right)).body.length]).toEqual([[], 1]);
    expect(await preview(`/maker/g/${id}`)).not.toContain('Ours');
    const next = await save(secret, { name: 'Next' });
    expect((await offer(secret, next)).body.code).toBe('bad-password');
    const wish = { revision: 1, author: 'Ada', listed: true };
    expect(
      (
        await call(arcade.url, 'PUT', `/maker/mine/${next}/publication`, wish, {
          ...right,
          authorization: `Bearer ${secret}`,
        })
      ).status,
    ).toBe(200);
    // A guest in the room has no password.
    expect((await get(`/content/${hash}`)).status).toBe(200);

    arcade.flags.password = undefined;
    await arcade.restart();
    expect((await get('/maker/games', { 'x-coinop-password': '' })).status).toBe(403);
  });

  it('by approval publishes only what the operator has looked at', async () => {
    const { arcade, admin, act, publish, setPolicy, offer, titles, get } = await operatedArcade();
    await setPolicy({ gallery: 'approval' });
    const { id, secret } = await publish('First');
    const mine = async () => (await arcade.call('GET', `/maker/mine/${id}`, undefined, secret)).body;
    const waiting = async () => (await admin('GET', '/games?show=waiting')).body.rows;
    const [first] = await waiting();
    expect([await titles(), await mine(), (await get(`/content/${first.hash}`)).status]).toMatchObject([
      [],
      { published: null, review: 'waiting' },
      404,
    ]);
    expect((await admin('GET', `/games/${first.hash}`)).body.document.name).toBe('First');
    await act('POST', `/games/${id}/review`, { hash: first.hash, approved: true });
    await offer(secret, id, { listed: true });
    expect([await titles(), (await mine()).review]).toEqual([['First'], undefined]);

    for (const [index, name] of ['Second', 'Rude'].entries()) {
      await arcade.call('POST', `/maker/mine/${id}/revisions`, { game: { name }, after: index + 1 }, secret);
      const [looked] = await waiting();
      await offer(secret, id, { revision: index + 2 });
      if (looked)
        expect((await admin('POST', `/games/${id}/review`, { hash: looked.hash, approved: true })).status).toBe(409);
    }
    expect([await titles(), (await admin('GET', '/status')).body.waiting]).toEqual([['First'], 1]);
    await act('POST', `/games/${id}/review`, { hash: (await waiting())[0].hash, approved: false });
    expect([await titles(), await waiting(), (await mine()).review]).toEqual([['First'], [], 'declined']);
  });

  it('closed shows, takes and starts nothing, and loses nothing', async () => {
    const { arcade, publish, setPolicy, get, offer, titles } = await operatedArcade();
    const { id, hash, secret } = await publish('Ours');
    const host = await arcade.create({ game: 'maker', content: hash });
    await setPolicy({ gallery: 'closed' });
    for (const { body } of [await get('/maker/games'), await get(`/maker/games/${id}/embed`), await offer(secret, id)])
      expect(body.message).toMatch(/gallery is closed/);
    await host.send({ type: 'start' });
    expect([host.room.matches, host.error.code]).toEqual([[], 'not-found']);
    await setPolicy({ gallery: 'open' });
    expect(await titles()).toEqual(['Ours']);
  });
});

describe('the word filter', () => {
  it('is off at first, and then covers names, titles and chat, old and new', async () => {
    const { arcade, publish, finish, setPolicy, titles, board, save, offer } = await operatedArcade();
    const [quick, rude] = [await publish('Quick'), await publish('Sh1t storm')];
    const host = await arcade.create({ name: 'Fuuck', game: 'maker', content: quick.hash });
    await finish(host);
    expect(await board(quick.hash)).toEqual(['Fuuck']);
    await setPolicy({ wordFilter: true });
    await host.send({ type: 'chat', text: 'Oh shit, Scunthorpe' }, { type: 'choose', content: rude.hash });
    expect([host.last('chat').text, host.error.code]).toEqual(['Oh ****, Scunthorpe', 'not-found']);
    expect([await titles(), await board(quick.hash), isGeneratedName(host.me.name)]).toEqual([
      ['Quick'],
      [host.me.name],
      true,
    ]);
    const { secret } = quick;
    const refusals = [
      await offer(secret, await save(secret, { name: 'Shit' })),
      await offer(secret, await save(secret, { about: 'Shit' })),
      await offer(secret, quick.id, { author: 'Shit' }),
    ];
    expect(refusals.map(({ body }) => body.message.split(':')[0])).toEqual(['name', 'about', 'author']);
  });

  it('lets every generated name and stock game through', () => {
    const rng = createRng('names');
    const names = new Set(Array.from({ length: 12_000 }, () => generateName(rng)));
    expect(names.size).toBe(900);
    const words = Object.values(maker.content.stock).flatMap((game) => maker.content.words(game));
    expect(words).toContain('Tanks');
    expect([...names, ...words].filter(isRude)).toEqual([]);
  });
});

describe('the rest of the policy', () => {
  it('can allow only generated names, in rooms and in what was stored before', async () => {
    const { arcade, publish, finish, setPolicy, board, get } = await operatedArcade();
    const { id, hash } = await publish('Quick');
    const host = await arcade.create({ name: 'Ann Smith', game: 'maker', content: hash });
    await finish(host);
    await setPolicy({ generatedNames: true });
    await host.send({ type: 'policy', generatedNames: false });
    expect(host.error.message).toMatch(/allows no others/);
    const later = await arcade.create({ name: 'Bo Jones' });
    const names = [
      host.me.name,
      host.result.seats[0].name,
      later.me.name,
      ...(await board(hash)),
      (await get(`/maker/games/${id}`)).body.author,
    ];
    expect(names.filter(isGeneratedName)).toHaveLength(5);
  });

  it('can switch cabinets off, which ends no match and no saved run', async () => {
    const { arcade, setPolicy } = await operatedArcade();
    const [knight, lobby] = [
      await arcade.create({ game: 'knight' }),
      await arcade.create({ game: 'blocks', mode: 'sprint' }),
    ];
    await arcade.play(knight);
    await setPolicy({ hiddenCabinets: ['knight', 'blocks'] });
    await lobby.send({ type: 'start' }, { type: 'choose', game: 'knight' });
    const refusals = [
      ...lobby.all('error'),
      (await arcade.call('POST', '/rooms', { name: 'Bo', game: 'blocks' })).body,
    ];
    expect(refusals.filter(({ message }) => /switched off/.test(message))).toHaveLength(3);
    await lobby.send({ type: 'choose', game: 'invaders' }, { type: 'add-bot', level: 'easy' });
    await lobby.send({ type: 'cup', pool: [{ game: 'blocks' }, { game: 'invaders', mode: 'endless' }] });
    expect(lobby.room.cup.ballot.map(({ game }) => game)).toEqual(['invaders']);
    await arcade.restart();
    expect((await arcade.rejoin(knight)).room).toMatchObject({ game: 'knight', match: { game: 'knight' } });
  });

  it('is refused with the field at fault, and otherwise kept and shown', async () => {
    const { arcade, admin, setPolicy, get, preview } = await operatedArcade();
    const wrong = [
      { gallery: 'password' },
      { rulesLink: 'javascript:alert(1)' },
      { hiddenCabinets: ['pinball'] },
      { hiddenCabinets: arcade.games.map(({ id }) => id) },
      { name: ' ' },
    ];
    const answers = await Promise.all(wrong.map((changes) => admin('PATCH', '/policy', changes)));
    expect(answers.map(({ body }) => body.message.split(':')[0])).toEqual([
      'gallery',
      'rulesLink',
      'game',
      'hiddenCabinets',
      'name',
    ]);
    expect((await admin('PATCH', '/policy', { galery: 'closed' })).body.message).toContain('galery');
    const words = { name: 'Class "4b"', rules: 'Be kind.', rulesLink: 'https://school.example/rules' };
    await setPolicy(words);
    await arcade.restart();
    expect((await get('/server')).body.arcade).toMatchObject({ ...words, gallery: 'open', takesReports: true });
    expect(await preview('/')).toContain('Play together on Class &quot;4b&quot;');
  });
});
