import { readReplay } from '@coinop/shared/replay/file';
import { readProof } from '@coinop/shared/replay/proof';
import { expect, it } from 'vitest';
import { dayMs } from '../store/dailies';
import { playTally } from '../testing/tally';
import { TestArcade } from '../testing/test-arcade';

async function playDaily(arcade, secret?, name = 'Ada') {
  const host = await arcade.create({ game: 'tally', daily: true, name }, secret);
  return { host, ...(await playTally(arcade, host)) };
}

async function seedOf(arcade, { match }) {
  return readProof((await readReplay((await arcade.call('GET', `/replays/${match}`)).bytes)).proof).seed;
}

const boardOf = async (arcade, query) =>
  (await arcade.call('GET', `/leaderboards/tally/roll${query}`)).body.entries.map(({ names }) => names[0]);

it('gives everyone one seed for a day, through a restart, and a board that no other match is on', async () => {
  const arcade = await TestArcade.start();
  const secret = await arcade.profile();
  const first = await playDaily(arcade, secret);
  await arcade.restart();
  const second = await playDaily(arcade, undefined, 'Bo');
  const usual = await playTally(arcade, await arcade.create({ game: 'tally', name: 'Cy' }));

  expect([first.daily, usual.daily]).toEqual(['2030-01-01', undefined]);
  expect(await seedOf(arcade, second)).toBe(await seedOf(arcade, first));
  expect(await seedOf(arcade, usual)).not.toBe(await seedOf(arcade, first));
  expect([await boardOf(arcade, '?daily=2030-01-01'), await boardOf(arcade, '')]).toEqual([['Ada', 'Bo'], ['Cy']]);
  expect((await arcade.call('GET', '/leaderboards')).body).toHaveLength(1);
  expect((await arcade.call('GET', '/profile', undefined, secret)).body.bests).toEqual([]);
});

it('changes at midnight UTC: a match counts for the day that it began on, and the next is of the new day', async () => {
  const arcade = await TestArcade.start({}, ({ clock }) => {
    clock.startDateMs = Date.UTC(2030, 0, 1, 23, 59, 58);
  });
  const host = await arcade.create({ game: 'tally', daily: true, name: 'Ada' });
  const blocks = await arcade.create({ game: 'blocks', daily: true });
  const modeBefore = blocks.room.mode;
  await host.send({ type: 'start' });
  expect(await arcade.db.selectFrom('daily_seeds').select('day').execute()).toEqual([{ day: '2030-01-01' }]);
  await arcade.pass(3000);
  const [late, next] = [await playTally(arcade, host), await playTally(arcade, host)];

  expect([late.daily, next.daily]).toEqual(['2030-01-01', '2030-01-02']);
  expect(await seedOf(arcade, next)).not.toBe(await seedOf(arcade, late));
  expect(await boardOf(arcade, '?daily=2030-01-02')).toEqual(['Ada']);
  await arcade.play(blocks);
  const { day, endsAt, challenges } = (await arcade.call('GET', '/daily')).body;
  expect([day, endsAt]).toEqual(['2030-01-02', Date.UTC(2030, 0, 3)]);
  expect(challenges).toContainEqual({ game: 'blocks', mode: blocks.room.match.mode, content: null });
  expect(blocks.room.match.mode).not.toBe(modeBefore);
});

it('is a mode for one player of every game on every day', async () => {
  const arcade = await TestArcade.start();
  for (let day = 0; day < 6; day++, arcade.clock.startDateMs += dayMs) {
    for (const { id } of arcade.games) {
      const { mode } = await arcade.arcade.openings.choose(null, { game: id, daily: true });
      expect([id, mode.minSeats, mode.isContest ?? false]).toEqual([id, 1, false]);
    }
  }
});

it('stays chosen through a change of options and a restart, and ends with another mode, also in patches', async () => {
  const arcade = await TestArcade.start();
  const before = await arcade.create({ game: 'knight', daily: true });
  await before.send({ type: 'choose', options: { difficulty: 2 } });
  await arcade.restart();
  const host = await arcade.enter(arcade.askToJoin(before, { token: before.ticket.token }), 'packed', {
    patches: true,
  });
  expect(host.room).toMatchObject({ daily: '2030-01-01', mode: 'expedition', options: { difficulty: 2 } });
  await host.send({ type: 'choose', mode: 'quest' });
  expect(host.room).toMatchObject({ daily: null, mode: 'quest' });
});

it('counts a streak of days, which a missed day ends', async () => {
  const arcade = await TestArcade.start();
  const secret = await arcade.profile();
  const progress = async () => (await arcade.call('GET', '/profile/progress', undefined, secret)).body;
  const seen = [];
  for (const plays of [2, 1, 1, 0, 0, 1]) {
    for (let play = 0; play < plays; play++) await playDaily(arcade, secret);
    seen.push((await progress()).streak.days);
    arcade.clock.startDateMs += dayMs;
  }
  expect(seen).toEqual([1, 2, 3, 3, 0, 1]);
  const { streak, achievements } = await progress();
  expect(streak.longest).toBe(3);
  expect(achievements.flatMap(({ id, earned }) => (earned ? id : []))).toEqual([
    'tally/twenty',
    'arcade/daily',
    'arcade/three-days',
  ]);
});
