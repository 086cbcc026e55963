import { createRng } from '@coinop/shared/engine/rng';
import { createFoe } from '@coinop/shared/games/knight/combatants';
import { knight } from '@coinop/shared/games/knight/game';
import { describe, expect, it } from 'vitest';
import { TestArcade } from '../testing/test-arcade';

const viewOf = (client) => client.snapshot.view.public;

async function party(size, game = knight) {
  const arcade = await TestArcade.start({ seed: 'party' }, (each) => {
    each.games = [game];
  });
  const secrets = [];
  while (secrets.length < size) secrets.push(await arcade.profile());
  const all = [await arcade.create({ game: 'knight' }, secrets[0])];
  for (const secret of secrets.slice(1)) all.push(await arcade.join(all[0], {}, secret));
  await all[0].send({ type: 'start' });
  await arcade.pass(100);
  return { arcade, all, secrets };
}

function choose(client) {
  const { seat, view } = client.snapshot;
  const bot = knight.createBot('hard', createRng('choice'), seat);
  const [intent] = bot.think({ ...view, public: { ...view.public, secondsLeft: 0 } }, 0);
  return client.send({ type: 'intent', intent });
}

describe('a party in Java Knight', () => {
  /** The first hero has fallen in a fight with a Goblin. */
  const afterAFall = {
    ...knight,
    create(setup, seed) {
      const quest = knight.create(setup, seed);
      quest.heroes[0].hp = 0;
      const goblin = { ...createFoe('goblin', 2), hp: 900, maxHp: 900, victim: 1 };
      return { ...quest, stage: 'fight', foes: [goblin] };
    },
  };

  it.each(['idle', 'gone'])('goes on for a fallen hero whose partner is %s', async (state) => {
    const { arcade, all } = await party(2, afterAFall);
    if (state === 'gone') all[1].drop();
    await arcade.pass(1000);
    expect(viewOf(all[0]).secondsLeft).toBeGreaterThan(18);
    await arcade.pass(21_000);
    expect(viewOf(all[0]).turn).toBe(1);
  });

  it('hurries nobody for a fallen hero who is away', async () => {
    const { arcade, all } = await party(2, afterAFall);
    all[0].drop();
    await arcade.pass(60_000);
    expect(viewOf(all[1])).toMatchObject({ turn: 0, secondsLeft: null });
  });

  it('waits out two turns of an idle partner, then none, and again once they press a key', async () => {
    const { arcade, all } = await party(2);
    const [active, idle] = all;
    const secondsForATurn = async () => {
      const [{ turn }, fromMs] = [viewOf(active), arcade.clock.nowMs()];
      while (viewOf(active).turn === turn) await (viewOf(active).heroes[0].choice ? arcade.pass(100) : choose(active));
      return Math.round((arcade.clock.nowMs() - fromMs) / 10_000) * 10;
    };
    expect([await secondsForATurn(), await secondsForATurn(), await secondsForATurn()]).toEqual([20, 20, 0]);
    expect(idle.room.match.seats[1].control).toBe('stand-in');
    const { turn } = viewOf(active);
    await arcade.pass(60_000);
    expect(viewOf(active).turn, 'the bot does not play on by itself').toBe(turn);
    await idle.send({ type: 'probe', tick: 0, seq: 0 });
    expect([idle.room.match.seats[1].control, await secondsForATurn()]).toEqual(['player', 20]);
  });

  it('frees its room when two have quit and the third has closed the tab, whose run is kept', async () => {
    const { arcade, all, secrets } = await party(3);
    const [host, friend, third] = all;
    for (const each of all) await choose(each);
    for (const each of [host, friend]) await each.send({ type: 'quit' });
    third.drop();
    await host.send({ type: 'stop' }, { type: 'kick', member: third.room.you }, { type: 'start' });
    expect([host.all('error'), host.room.match.seats.length]).toEqual([[], 2]);
    const { runs } = (await arcade.call('GET', '/profile', undefined, secrets[2])).body;
    const back = await arcade.enter(arcade.call('POST', `/profile/runs/${runs[0].room}`, undefined, secrets[2]));
    expect(back.snapshot).toMatchObject({ seat: 2, phase: 'playing', view: { public: { turn: 1 } } });
  });
});

it.each(['quit', 'leave'])('a pause ends when its player renames themselves and sends %s', async (type) => {
  const arcade = await TestArcade.start();
  const host = await arcade.create();
  const guest = await arcade.join(host);
  await arcade.play(host);
  await guest.send({ type: 'name', name: 'Before' }, { type: 'pause', paused: true }, { type: 'name', name: 'After' });
  expect(host.room.match.pause).toEqual({ cause: 'player', by: 'After' });
  await guest.send({ type });
  expect([host.room.match.pause, host.snapshot.phase]).toEqual([null, 'countdown']);
});

it('an outside bot can run a room that every person has left, until one comes', async () => {
  const arcade = await TestArcade.start();
  const host = await arcade.create();
  const bot = await arcade.enter(arcade.askToJoin(host), 'json');
  await host.send({ type: 'leave' });
  expect(bot.room.host).toBe(bot.room.you);
  const person = await arcade.join(host);
  expect(bot.room.host).toBe(person.room.you);
});
