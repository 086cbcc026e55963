import { blocks } from '@coinop/shared/games/blocks/game';
import { knight } from '@coinop/shared/games/knight/game';
import { maker } from '@coinop/shared/games/maker/game';
import { limits } from '@coinop/shared/protocol/limits';
import { describe, expect, it } from 'vitest';
import { publishContents } from '../store/contents';
import { briefGame } from './testing/cabinets';
import { gather, heatsOf, tableOf } from './testing/runners';

const only = (...modes) => modes.map((mode) => ({ game: 'runner', mode }));

async function inCup(count: number, plan = {}, games = []) {
  const room = await gather(count, {}, games);
  const { host, waitFor, run } = room;
  await host.send({ type: 'cup', rounds: 3, seconds: 15, pool: only('contest'), ...plan });
  const reach = (phase: string) => waitFor(() => host.room.cup.phase === phase);
  const playRound = async (...order) => {
    await reach('play');
    await room.arcade.pass(200);
    await run(...order);
    await waitFor(() => host.room.cup.phase !== 'play');
  };
  return { ...room, reach, playRound };
}

describe('a cup', () => {
  it('runs itself to a podium with awards, and its last round counts double', async () => {
    const { host, people, playRound } = await inCup(3);
    const [a, b, c] = people;
    await playRound(a, b, c);
    expect(tableOf(host)).toEqual(['1 A 100', '2 B 55', '3 C 10']);
    await playRound(a, b, c);
    await playRound(c, b, a);
    expect(tableOf(host)).toEqual(['1 A 220', '1 B 220', '1 C 220']);
    const named = host.room.cup.awards.map(({ award, value, entrants }) => [
      award,
      value,
      host.room.standings.find(({ id }) => id === entrants[0]).name,
    ]);
    expect(named).toEqual([
      ['wins', 2, 'A'],
      ['seconds', 3, 'B'],
      ['comeback', 2, 'C'],
      ['steadiness', 55, 'B'],
    ]);
    await host.send({ type: 'start' });
    expect(host.room).toMatchObject({ cup: null, standings: [], match: { mode: 'contest' } });
  });

  it('goes from a result to play within 20 s, though nobody votes and one has gone', async () => {
    const { arcade, host, people, playRound, waitFor } = await inCup(3, { pool: only('solo') });
    await playRound(host);
    const resultAtMs = arcade.clock.nowMs();
    await waitFor(() => host.room.cup.phase === 'play');
    people[1].drop();
    await waitFor(() => host.snapshot.phase === 'playing');
    expect(arcade.clock.nowMs() - resultAtMs).toBeLessThan(19_750);
    await people[2].send({ type: 'pause', paused: true });
    expect(people[2].error.message).toBe('Only the host can send "pause".');
    await arcade.pass(15_500);
    expect(host.room.cup).toMatchObject({ round: 3, phase: 'vote' });
    expect(host.room.standings.map(({ rounds }) => rounds[1])).toEqual([78, 0, 78]);
  });

  it('plays what most have voted for, as soon as all have and the table has been seen', async () => {
    const { arcade, host, people } = await inCup(3, { pool: only('contest', 'solo', 'team') });
    const pick = host.room.cup.ballot.findIndex(({ mode }) => mode === 'team');
    for (const each of people) await each.send({ type: 'vote', pick: each === host ? (pick + 1) % 3 : pick });
    expect(host.room).toMatchObject({ picks: { [host.room.you]: (pick + 1) % 3 }, cup: { phase: 'vote' } });
    expect(host.room.cup.votes.toSorted()).toEqual([0, 1, 2]);
    expect(JSON.stringify(host.all('patch').at(-1))).not.toContain(people[2].room.you);
    await arcade.pass(6000);
    expect(host.room).toMatchObject({ mode: 'team', cup: { phase: 'card' } });
  });

  it('bounds votes, and takes them only from players while the vote is open', async () => {
    const { host, people, reach } = await inCup(3, { pool: only('contest', 'solo') });
    for (let count = 0; count <= limits.voteChanges + 1; count++) host.sendNow({ type: 'vote', pick: count % 2 });
    await host.send({ type: 'vote', pick: 2 });
    await people[1].send({ type: 'role', role: 'spectator' }, { type: 'vote', pick: 0 });
    await reach('card');
    await host.send({ type: 'vote', pick: 0 });
    expect([...host.all('error'), people[1].error].map(({ message }) => message)).toEqual([
      'You can change your vote 10 times.',
      'pick: the ballot ends at 1.',
      'No vote is open.',
      'Only players vote. Take a seat first.',
    ]);
  });

  it('offers a keyboard game to someone with no keyboard only if the host allows it, and what was played last', async () => {
    const { host, people, waitFor } = await gather(2, {}, [blocks]);
    const pool = [{ game: 'blocks' }, ...only('contest')];
    const games = () => host.room.cup.ballot.map(({ game }) => game).sort();
    await people[1].send({ type: 'device', device: 'touch' });
    await host.send({ type: 'cup', pool });
    expect(games()).toEqual(['runner']);
    await host.send({ type: 'stop' }, { type: 'policy', devices: true }, { type: 'cup', pool });
    expect(games()).toEqual(['blocks', 'runner']);

    await host.send({ type: 'stop' }, { type: 'cup', seconds: 15, pool: [...pool, ...only('solo', 'team')] });
    await waitFor(() => host.room.cup.round === 2);
    expect(host.room.cup.ballot).toHaveLength(3);
    expect(host.room.cup.ballot).not.toContainEqual(
      expect.objectContaining({ game: host.room.game, mode: host.room.mode }),
    );
  });

  it('lets the host pause it, skip a wait, drop a round and end it early', async () => {
    const { arcade, host, people, reach, playRound } = await inCup(2);
    await host.send({ type: 'pause', paused: true });
    await arcade.pass(30_000);
    expect(host.room.cup).toMatchObject({ phase: 'vote', paused: true, secondsLeft: 11 });
    await host.send({ type: 'skip', phase: 'vote' });
    await host.send({ type: 'skip', phase: 'card' }, { type: 'skip', phase: 'card' });
    await host.send({ type: 'pause', paused: true });
    expect(host.room.match.pause).toEqual({ cause: 'player', by: 'A' });
    await host.send({ type: 'skip', phase: 'play' });
    expect(host.room).toMatchObject({ matches: [], cup: { round: 1, phase: 'vote', paused: false } });
    await playRound(...people);
    await reach('play');
    await host.send({ type: 'choose', mode: 'solo' });
    expect(host.error.message).toBe('A cup is running. Wait for its end, or stop it.');
    await host.send({ type: 'stop' });
    expect(host.room).toMatchObject({ matches: [], cup: { round: 1, phase: 'over' } });
    expect(tableOf(host)).toEqual(['1 A 100', '2 B 10']);
  });

  it('seats a latecomer in the next round, keeps the points of whoever leaves, and forgets the kicked', async () => {
    const { host, people, arrive, reach, playRound } = await inCup(3, { rounds: 4 });
    const [a, b, c] = people;
    await playRound(b, a, c);
    await b.send({ type: 'leave' });
    await reach('play');
    const late = await arrive('Late');
    expect(heatsOf(late)).toEqual(['AC']);
    await playRound(a, c);
    await host.send({ type: 'kick', member: c.room.you });
    const back = await arrive('Bea', b.profile);
    await playRound(late, back, a);
    expect(host.room.standings.map(({ name, rounds }) => [name, rounds])).toEqual([
      ['A', [55, 100, 10]],
      ['Bea', [100, null, 55]],
      ['Late', [null, null, 100]],
    ]);
  });

  it.each(['vote', 'card', 'play'])('survives a crash in its %s, and waits for its players', async (phase) => {
    const { arcade, host, people, reach, playRound } = await inCup(2, { rounds: 2, pool: only('contest', 'solo') });
    await playRound(...people);
    await host.send({ type: 'vote', pick: 1 });
    await reach(phase);
    await arcade.pass(1000);
    const { cup, standings } = host.room;
    await arcade.crash();
    const watcher = await arcade.watch(host);
    await arcade.pass(60_000);
    expect(watcher.room).toMatchObject({ standings, cup: { ...cup, secondsLeft: watcher.room.cup.secondsLeft } });
    for (const each of people) await arcade.rejoin(each);
    await arcade.pass(36_000);
    expect(tableOf(watcher)).toEqual(['1 A 210', '2 B 120']);
  });

  it('drops a made game that is taken down, and refuses what it cannot play', async () => {
    const { arcade, host, people, waitFor } = await gather(2, {}, [maker, knight]);
    await publishContents(arcade.db, [briefGame]);
    await host.send(
      { type: 'cup', pool: [{ game: 'knight' }] },
      { type: 'cup', pool: [{ game: 'maker', content: 'gone' }] },
    );
    await host.send({ type: 'cup', seconds: 15, pool: [{ game: 'maker', content: briefGame.hash }, ...only('solo')] });
    expect(host.room.cup.ballot).toHaveLength(2);
    await waitFor(() => host.room.cup.phase === 'play');
    await arcade.db.deleteFrom('contents').execute();
    await waitFor(() => host.room.cup.round === 2);
    await arcade.pass(100);
    expect(host.room.cup.ballot).toMatchObject([{ mode: 'solo' }]);
    await people[1].send({ type: 'leave' });
    await host.send({ type: 'stop' }, { type: 'cup' });
    expect(host.all('error').map(({ message }) => message)).toEqual([
      'pool: Java Knight takes too long for a round of a cup.',
      'content: there is no such game. It may have been removed.',
      'A cup needs 2 players. Invite a friend or add a bot.',
    ]);
  });
});

describe('a tournament', () => {
  it('regroups by standing, and its final decides the first places while the others play on', async () => {
    const { host, people, reach, playRound } = await inCup(6, { kind: 'tournament', pool: only('contest') });
    const namesAt = (...places) =>
      host.room.standings.flatMap(({ name, place }) => (places.includes(place) ? name : [])).join('');
    await playRound(...people);
    await reach('play');
    const [top] = heatsOf(host);
    expect([...top.slice(0, 2)].sort().join('')).toBe(namesAt(1));
    expect(namesAt(3)).toContain(top[2]);
    await playRound(...people);
    await reach('card');
    const finalists = host.room.cup.finalists.map((line) => host.room.standings.find(({ id }) => id === line).name);
    await reach('play');
    expect(heatsOf(host).map(({ length }) => length)).toEqual([3, 3]);
    expect(heatsOf(host)[0]).toBe(finalists.join(''));
    await playRound(...people.toReversed());
    const table = tableOf(host).map((line) => line.split(' '));
    expect(table.slice(0, 3).map(([place, name]) => place + name)).toEqual(
      finalists
        .sort()
        .reverse()
        .map((name, index) => `${index + 1}${name}`),
    );
    expect(Number(table[3][2])).toBeGreaterThanOrEqual(Number(table[2][2]));
    expect(table[3][0]).toBe('4');
  });
});
