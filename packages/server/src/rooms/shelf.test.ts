import { limits } from '@coinop/shared/protocol/limits';
import { describe, expect, it } from 'vitest';
import { operatedArcade, quickGame } from '../testing/operated-arcade';

async function setUp() {
  const operated = await operatedArcade();
  const { arcade } = operated;
  const teacher = await arcade.create({ name: 'Teacher', game: 'maker', listed: true });
  const pupil = await arcade.join(teacher, { name: 'Pia' });
  const bring = ({ ticket }, name: string, more = {}) =>
    arcade.call('POST', '/shelf', { game: 'maker', document: { ...quickGame, name, ...more } }, ticket.token);
  const shelf = async ({ ticket }) => (await arcade.call('GET', '/shelf', undefined, ticket.token)).body;
  const titles = async () => (await shelf(teacher)).map(({ title }) => title).sort();
  return { ...operated, teacher, pupil, bring, shelf, titles };
}

describe("a room's shelf", () => {
  it('holds games that only this room sees and plays, with the gallery closed and through a restart', async () => {
    const { arcade, setPolicy, teacher, pupil, bring, shelf, finish, get, preview } = await setUp();
    await setPolicy({ gallery: 'closed' });
    const { hash } = (await bring(pupil, 'Homework')).body;
    expect(await shelf(teacher)).toEqual([{ hash, title: 'Homework', game: 'maker', by: 'Pia', mine: false }]);
    const [stranger, watcher] = [await arcade.create({ game: 'maker' }), await arcade.watch(teacher)];
    await stranger.send({ type: 'choose', content: hash });
    expect([await shelf(stranger), stranger.error.code, (await shelf(watcher)).code]).toEqual([
      [],
      'not-found',
      'bad-token',
    ]);

    await teacher.send({ type: 'choose', content: hash });
    expect((await get(`/content/${hash}`)).body.name).toBe('Homework');
    await arcade.restart();
    const back = await arcade.rejoin(teacher);
    await arcade.rejoin(pupil);
    await finish(back);
    expect(back.result).toMatchObject({
      result: 'won',
      content: { hash },
      record: null,
      unrated: expect.stringMatching(/shelf/),
    });
    await setPolicy({ gallery: 'open' });
    const told = [await preview(`/w/${back.room.watch}`), await preview(`/replay/${back.result.match}`)];
    for (const path of ['/rooms', '/leaderboards', '/maker/games']) told.push((await get(path)).body);
    expect(JSON.stringify(told)).not.toContain('Homework');
  });

  it('seats no more than a game takes, though its mode is that of the last', async () => {
    const { teacher, pupil, bring } = await setUp();
    const { hash } = (await bring(pupil, 'Alone', { version: 2, together: { most: 1 } })).body;
    await teacher.send({ type: 'choose', content: hash }, { type: 'start' });
    expect([teacher.room.matches.length, pupil.me.role, pupil.me.queued]).toEqual([1, 'spectator', true]);
  });

  it('says so when the chosen game has been replaced by a newer one', async () => {
    const { teacher, pupil, bring } = await setUp();
    await teacher.send({ type: 'choose', content: (await bring(pupil, 'Homework')).body.hash });
    await bring(pupil, 'Homework', { lives: 9 });
    await teacher.send({ type: 'start' });
    expect(teacher.error.message).toMatch(/replaced or taken off the shelf/);
  });

  it('goes with its room', async () => {
    const { teacher, pupil, bring, get } = await setUp();
    const { hash } = (await bring(pupil, 'Homework')).body;
    for (const each of [pupil, teacher]) await each.send({ type: 'leave' });
    expect((await get(`/content/${hash}`)).status).toBe(404);
  });

  it("replaces a member's game of the same name or their oldest, and is bounded", async () => {
    const { arcade, teacher, pupil, bring, titles } = await setUp();
    for (const [lives, name] of ['A', 'B', 'B', 'C', 'D'].entries()) {
      await bring(pupil, name, { lives: lives + 1 });
      await arcade.pass(10);
    }
    expect(await titles()).toEqual(['B', 'C', 'D']);
    for (let count = 3; count < limits.shelfGames; count++) await bring(teacher, `Game ${count}`);
    expect((await bring(teacher, 'One more')).body.message).toMatch(/has its 64 games/);
    expect((await bring(pupil, 'D', { lives: 9 })).status).toBe(200);
    expect((await bring(pupil, 'Odd', { lives: -1 })).body.message).toMatch(/^document.lives/);
  });

  it("is the host's to keep in order, and the operator's", async () => {
    const { arcade, teacher, pupil, bring, titles, hide } = await setUp();
    const [theirs, rude] = [(await bring(teacher, 'Lesson')).body.hash, (await bring(pupil, 'Rude')).body.hash];
    const takeOff = ({ ticket }, hash: string) => arcade.call('DELETE', `/shelf/${hash}`, undefined, ticket.token);
    expect([(await takeOff(pupil, theirs)).status, (await takeOff(teacher, rude)).status]).toEqual([403, 204]);
    await bring(pupil, 'Rude');
    await teacher.send({ type: 'mute', member: pupil.me.id, muted: true });
    expect([await titles(), (await bring(pupil, 'Ruder')).status]).toEqual([['Lesson'], 403]);
    await teacher.send({ type: 'mute', member: pupil.me.id, muted: false }, { type: 'policy', shelf: false });
    expect((await bring(pupil, 'Ruder')).body.message).toMatch(/closed the shelf/);

    await teacher.send({ type: 'choose', content: rude });
    await hide('game', rude);
    expect([await titles(), teacher.room.content.hash === rude, (await bring(teacher, 'Rude')).status]).toEqual([
      ['Lesson'],
      false,
      403,
    ]);
  });
});
