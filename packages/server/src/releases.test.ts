import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { invaders } from '@coinop/shared/games/invaders/game';
import { readReplay } from '@coinop/shared/replay/file';
import { expect, it } from 'vitest';
import { databaseFileIn } from './store/store';
import { FakeClock } from './testing/fake-clock';
import { TestArcade } from './testing/test-arcade';

const fixtures = new URL('../fixtures/', import.meta.url);
const releases = readdirSync(fixtures).flatMap((file) => /^(.+)\.db\.gz$/.exec(file)?.[1] ?? []);

it.each(releases)('a database of release %s opens whole', async (release) => {
  const read = (extension: string) => readFileSync(new URL(`${release}.${extension}`, fixtures));
  const { dateMs, secret, finished, made, running, run } = JSON.parse(String(read('json')));
  const arcade = await TestArcade.start({ databaseUrl: undefined }, (each) => {
    each.clock = new FakeClock(dateMs);
    writeFileSync(databaseFileIn(each.data), gunzipSync(read('db.gz')));
  });
  const get = async (path: string) => (await arcade.call('GET', path, undefined, secret)).body;

  const profile = await get('/profile');
  expect(profile).toMatchObject({
    matches: [{ ...finished, replay: true }],
    bests: [{ ...finished, replay: true }],
    runs: [{ room: run.room, game: 'knight', names: ['Ada'] }],
  });
  const { rulesVersion } = profile.bests[0];
  expect((await get(`/leaderboards/invaders/campaign?rulesVersion=${rulesVersion}`)).entries).toMatchObject([finished]);
  const { bytes } = await arcade.call('GET', `/replays/${finished.match}`);
  expect((await readReplay(bytes)).header.result).toMatchObject(finished);

  const { games } = await get('/maker/games');
  expect(games).toMatchObject([made]);
  const player = await arcade.create({ game: 'maker', content: games[0].hash });
  await arcade.play(player);
  expect([player.room.content.title, player.snapshot.phase]).toEqual([made.title, 'playing']);

  const hero = await arcade.enter(arcade.call('POST', `/profile/runs/${run.room}`, undefined, secret));
  expect(hero.snapshot).toMatchObject({ seat: 0, phase: 'playing', view: { public: run.view } });

  const pilot = await arcade.rejoin(running);
  if (invaders.rulesVersion === rulesVersion) {
    expect(pilot.room.match.id).toBe(running.match);
    expect(pilot.snapshot.tick).toBeGreaterThanOrEqual(running.tick);
    await arcade.pass(4000);
    expect(pilot.snapshot.tick).toBeGreaterThan(running.tick + 30);
  } else {
    expect(pilot.result).toMatchObject({ match: running.match, reason: expect.stringMatching('rules') });
  }
  expect(arcade.logs.filter(({ level }) => level >= 40)).toEqual([]);
});

it.each(['packed', 'json'])(
  'a %s client that asks for nothing new is sent only what the first release sent',
  async (format) => {
    const arcade = await TestArcade.start();
    const host = await arcade.create({ options: { ticks: 60 } });
    await host.send({ type: 'policy', seating: 'heats' });
    const old = await arcade.enter(arcade.askToJoin(host), format, { person: true });
    const [frames, accept] = [[], old.accept.bind(old)];
    old.accept = (data) => {
      if (typeof data !== 'string') frames.push(data[0]);
      accept(data);
    };
    const others = await arcade.joinTogether(host, ['A', 'B', 'C']);
    await others.send({ type: 'chat', text: 'Hello' });
    await host.send({ type: 'kick', member: others.room.you });
    await arcade.play(host);
    await old.send({ type: 'intent', intent: { move: 1 }, seq: 1 }, { type: 'start' });
    await arcade.pass(2500);

    expect(new Set(old.messages.map(({ type }) => type))).toEqual(
      new Set(['room', 'chat', 'snapshot', 'error', 'result', 'beat']),
    );
    expect(frames.filter((flags) => flags >= 2 ** 6)).toEqual([]);
    const { seat } = old.snapshot;
    expect([old.result.members[seat], old.result.seats[seat].place, old.snapshot.ack]).toEqual([old.room.you, 1, 1]);
    // A match is announced before its first snapshot, and its result comes before the room that is without it.
    const story = old.messages.flatMap(({ type, match }) =>
      type === 'room' ? (match ? 'match' : 'lobby') : /snapshot|result/.test(type) ? type : [],
    );
    expect(story.filter((each, index) => each !== story[index - 1])).toEqual([
      'lobby',
      'match',
      'snapshot',
      'result',
      'lobby',
    ]);
  },
);
