import { describe, expect, it } from 'vitest';
import { topOut } from '../testing/blocks-duel';
import { operatedArcade } from '../testing/operated-arcade';

async function room(names: string[], options = {}) {
  const { arcade, ...operator } = await operatedArcade();
  const [people, secrets] = [[], []];
  for (const name of names) {
    secrets.push(await arcade.profile());
    const secret = secrets.at(-1);
    people.push(
      await (people[0]
        ? arcade.join(people[0], { name }, secret)
        : arcade.create({ name, game: 'blocks', options }, secret)),
    );
  }
  const read = async (secret?) => (await arcade.call('GET', '/ratings/blocks/versus', undefined, secret)).body;
  const table = async () => (await read()).entries.map(({ name, matches }) => `${name} ${matches}`);
  async function play(...losers) {
    await arcade.play(people[0]);
    for (const loser of losers) await topOut(arcade, loser);
  }
  return { arcade, ...operator, people, secrets, read, table, play };
}

describe('ratings', () => {
  it('follow the places of each match, once, and tell a player their own', async () => {
    const { arcade, people, secrets, read, table, play } = await room(['Ann', 'Ben', 'Cho']);
    const [ann, , cho] = people;
    await play(cho, ann);
    await arcade.restart();
    expect(await table()).toEqual(['Ben 1', 'Ann 1', 'Cho 1']);
    const [winner, loser] = [(await read(secrets[1])).you, (await read(secrets[2])).you];
    expect(winner).toMatchObject({ place: 1, match: ann.result.match, change: winner.rating - 1000 });
    expect([winner.change > 0, loser.change < 0, loser.place]).toEqual([true, true, 3]);
    expect((await arcade.call('GET', '/leaderboards/blocks/versus?players=3')).body.entries).toHaveLength(1);
  });

  it('give more for beating someone who is better', async () => {
    const { people, secrets, read, play } = await room(['Ann', 'Ben']);
    for (let match = 0; match < 3; match++) await play(people[1]);
    const expected = (await read(secrets[0])).you.change;
    await play(people[0]);
    expect((await read(secrets[1])).you.change).toBeGreaterThan(1.5 * expected);
  });

  it('rate a team as one', async () => {
    const { people, read, play } = await room(['Ann', 'Ben', 'Cho', 'Dee'], { teams: 'two' });
    await play(people[1], people[0], people[2]);
    const ratings = Object.fromEntries((await read()).entries.map(({ name, rating }) => [name, rating]));
    expect([ratings.Ben === ratings.Dee, ratings.Ann === ratings.Cho, ratings.Ben > ratings.Ann]).toEqual([
      true,
      true,
      true,
    ]);
  });

  it('count quitting as a loss', async () => {
    const { arcade, people, table } = await room(['Ann', 'Ben']);
    await arcade.play(people[0]);
    await people[1].send({ type: 'quit' });
    await topOut(arcade, people[0]);
    expect(await table()).toEqual(['Ann 1', 'Ben 1']);
  });

  it.each([
    ['a bot', (_, [ann]) => ann.send({ type: 'add-bot', level: 'easy' })],
    ['a handicap', (_, [ann]) => ann.send({ type: 'handicap', member: ann.me.id, handicap: 1 })],
    [
      'one profile in two seats',
      (arcade, [ann, ben], [secret]) => arcade.askToJoin(ann, { token: ben.ticket.token, name: 'Ben' }, secret),
    ],
  ])('do not move in a match with %s', async (_, spoil) => {
    const { arcade, people, secrets, table, play } = await room(['Ann', 'Ben']);
    await spoil(arcade, people, secrets);
    await play(...people.toReversed());
    expect([people[0].result.result, await table()]).toEqual(['finished', []]);
  });

  it.each([
    ['is kicked', (arcade, [ann, ben]) => arcade.play(ann).then(() => ann.send({ type: 'kick', member: ben.me.id }))],
    ['was away at the start', (arcade, [ann, ben]) => arcade.pass(ben.drop() ?? 100).then(() => arcade.play(ann))],
  ])('do not move when someone %s', async (_, begin) => {
    const { arcade, people, table } = await room(['Ann', 'Ben']);
    await begin(arcade, people);
    await topOut(arcade, people[0]);
    expect([people[0].result.result, await table()]).toEqual(['finished', []]);
  });

  it('count a seat that places pieces as last, and its opponent as the winner', async () => {
    const { arcade, people, table } = await room(['Ann', 'Ben']);
    await arcade.play(people[0]);
    await people[0].send({ type: 'intent', intent: { place: { x: 1, turn: 0 } } });
    await topOut(arcade, people[1]);
    expect([people[0].result.seats[0].place, await table()]).toEqual([1, ['Ben 1', 'Ann 1']]);
  });

  it('leave someone who quits a team no better off than if it had lost', async () => {
    const { arcade, people, read } = await room(['Ann', 'Ben', 'Cho', 'Dee'], { teams: 'two' });
    await arcade.play(people[0]);
    await people[0].send({ type: 'quit' });
    for (const loser of [people[1], people[3]]) await topOut(arcade, loser);
    const ratings = Object.fromEntries((await read()).entries.map(({ name, rating }) => [name, rating]));
    expect([ratings.Ann === ratings.Ben, ratings.Cho > 1000, ratings.Ann < 1000]).toEqual([true, true, true]);
  });

  it('mask a hidden name, leave out a barred profile, and go with a deleted one', async () => {
    const { arcade, people, secrets, table, play, hide } = await room(['Ann', 'Ben', 'Cho']);
    await play(people[2], people[1]);
    await hide('name', 'Ann');
    await hide(
      'profile',
      (await arcade.db.selectFrom('ratings').selectAll().where('name', '=', 'Ben').executeTakeFirst()).profile_id,
    );
    await arcade.call('DELETE', '/profile', undefined, secrets[2]);
    expect(await table()).toEqual([expect.not.stringMatching(/Ann|Ben|Cho/)]);
  });
});
