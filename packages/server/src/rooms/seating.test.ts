import { describe, expect, it } from 'vitest';
import { gather, heatsOf } from './testing/runners';

const brief = (mode: string) => ({ mode, options: { ticks: 60 } });

describe('seating', () => {
  it('by rotation gives the seats to whoever has waited longest', async () => {
    const { arcade, host, people, arrive } = await gather(7, brief('contest'));
    await host.send({ type: 'policy', seating: 'rotate' });
    const lineUps = [];
    for (let round = 0; round < 5; round++) {
      await host.send({ type: 'start' });
      lineUps.push(...heatsOf(host));
      if (round === 1) await arrive('H');
      if (round === 2) people[2].drop();
      await arcade.pass(4500);
    }
    expect(lineUps).toEqual(['ABC', 'DEF', 'ABG', 'DEH', 'ABF']);
  });

  it('in heats makes a race of a solo mode, with everyone in sight and points by place', async () => {
    const { arcade, host, people, run } = await gather(3, { mode: 'solo', options: { ticks: 180 } });
    const [a, b, c] = people;
    const old = await arcade.watch(host);
    await host.send({ type: 'policy', seating: 'heats' }, { type: 'start' });
    await run(c, a, b);
    await b.send({ type: 'pause', paused: true });
    await arcade.pass(1500);
    const [[ofA], [ofB], [ofC]] = host.last('progress').heats;
    expect(ofC > ofA && ofA > ofB).toBe(true);
    await arcade.pass(2000);
    expect(host.room.finishes.map(({ name }) => name).sort()).toEqual(['A', 'C']);
    await b.send({ type: 'pause', paused: false });
    await arcade.pass(7000);
    expect(host.room.members.map(({ points }) => points)).toEqual([2, 1, 3]);
    expect(old.messages.filter(({ type }) => type === 'progress' || type === 'audience')).toEqual([]);
  });

  it('by the host benches and seats anyone, and the bench holds', async () => {
    const { host, people } = await gather(4, brief('team'));
    const [, b, c, d] = people;
    const players = () => host.room.members.flatMap(({ name, role }) => (role === 'player' ? name : [])).join('');
    await host.send({ type: 'seat', member: d.room.you, role: 'player' });
    expect([players(), b.me.queued]).toEqual(['AD', true]);
    await host.send({ type: 'seat', member: d.room.you, role: 'spectator' });
    await d.send({ type: 'role', role: 'player' });
    expect([players(), d.error.message]).toEqual(['AB', 'The host has put you on the bench.']);
    await c.send({ type: 'seat', member: c.room.you, role: 'player' });
    expect(c.error.code).toBe('not-allowed');
  });
});

it('a co-host runs the room, cannot turn on the host, and is first to stand in', async () => {
  const { arcade, host, people } = await gather(3, brief('contest'));
  const [, b, c] = people;
  await host.send({ type: 'co-host', member: c.room.you, cohost: true });
  await c.send({ type: 'mute', member: b.room.you, muted: true }, { type: 'start' });
  expect(host.room).toMatchObject({ match: { mode: 'contest' }, members: [{}, { muted: true }, { cohost: true }] });
  await c.send({ type: 'kick', member: host.room.you }, { type: 'make-host', member: c.room.you });
  await c.send({ type: 'co-host', member: b.room.you, cohost: true });
  expect(c.all('error').map(({ message }) => message)).toEqual([
    'member: that is the host.',
    'A co-host cannot send "make-host".',
    'A co-host cannot send "co-host".',
  ]);
  host.drop();
  await arcade.pass(21_000);
  expect(b.room.host).toBe(c.room.you);
});

describe('a handicap', () => {
  it('is shown to all, goes into the match, and sets no record', async () => {
    const { arcade, host, people } = await gather(2, brief('contest'));
    await host.send({ type: 'handicap', member: host.room.you, handicap: 4 }, { type: 'start' });
    expect(people[1].room).toMatchObject({ members: [{ handicap: 4 }, { handicap: 0 }], match: { handicaps: [4, 0] } });
    await arcade.pass(4500);
    expect(host.result).toMatchObject({ record: null, unrated: 'A match with a handicap sets no record.' });
    await host.send({ type: 'choose', mode: 'team' }, { type: 'start' });
    expect(host.room.match).not.toHaveProperty('handicaps');
  });

  it('follows who beat whom, if the host wants, and not who quit', async () => {
    const { arcade, host, people, run } = await gather(2, brief('contest'));
    const [a, b] = people;
    await host.send({ type: 'policy', autoHandicaps: true });
    const seen = [];
    for (const winner of [a, a, a, b, null]) {
      await host.send({ type: 'start' });
      await arcade.pass(200);
      await (winner ? run(winner) : a.send({ type: 'quit' }));
      await arcade.pass(4500);
      seen.push(host.room.members.map(({ handicap }) => handicap).join(':'));
    }
    expect(seen).toEqual(['2:0', '4:0', '6:0', '3:0', '3:0']);
  });
});
