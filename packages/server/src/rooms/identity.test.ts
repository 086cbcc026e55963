import { closeCodes } from '@coinop/shared/protocol/errors';
import { describe, expect, it } from 'vitest';
import { TestArcade } from '../testing/test-arcade';

const names = (client) => client.room.members.map(({ name }) => name);

async function hosted(request = {}) {
  const arcade = await TestArcade.start();
  const secret = await arcade.profile();
  return { arcade, secret, host: await arcade.create(request, secret) };
}

describe('a repeated join', () => {
  it('answers for the same member: at once, in a room locked since, and after a crash', async () => {
    const { arcade, host } = await hosted();
    const ask = async (requestId = 'first') => (await arcade.askToJoin(host, { requestId })).body;
    const [first, second] = await Promise.all([ask(), ask()]);
    await host.send({ type: 'policy', locked: true });
    await arcade.crash();
    expect([second, await ask(), (await ask('another')).code]).toEqual([first, first, 'room-locked']);
    expect(names(await arcade.rejoin(host))).toEqual(['Host', 'Guest']);
  });

  it('brings back nobody who has left or been kicked since', async () => {
    const { arcade, host } = await hosted();
    const [leaver, pest] = [await arcade.join(host, { requestId: 'a' }), await arcade.join(host, { requestId: 'b' })];
    await leaver.send({ type: 'leave' });
    await host.send({ type: 'kick', member: pest.room.you });
    const codeFor = async (requestId) => (await arcade.askToJoin(host, { requestId })).body.code;
    expect([await codeFor('a'), await codeFor('b'), names(host)]).toEqual(['conflict', 'kicked', ['Host']]);
  });
});

describe('names', () => {
  it('tell two Sams apart, however each came by the name, and stay as they are on a reload', async () => {
    const { arcade, host } = await hosted({ name: 'Sam' });
    const [second, third] = [await arcade.join(host, { name: 'sam' }), await arcade.join(host)];
    await third.send({ type: 'name', name: 'Sam' });
    await arcade.join(host, { name: 'sam', token: second.ticket.token });
    expect(names(host)).toEqual(['Sam', 'sam 2', 'Sam 3']);
  });

  it('follow a change made outside the room, and one made inside outlasts a join under the old name', async () => {
    const { arcade, host } = await hosted();
    const guest = await arcade.join(host, { name: 'Old' });
    await guest.send({ type: 'name', name: 'Inside' });
    const back = (name) => arcade.join(host, { name, token: guest.ticket.token });
    expect([(await back('Old')).me.name, (await back('Outside')).me.name]).toEqual(['Inside', 'Outside']);
  });

  it('and the chat are touched by no switch but that for generated names', async () => {
    const { arcade, host } = await hosted({ options: { ticks: 60 } });
    const leaver = await arcade.join(host, { name: 'Lee' });
    await arcade.play(host);
    await leaver.send({ type: 'leave' });
    await host.send({ type: 'policy', ...host.room.policy, locked: true });
    await arcade.pass(1000);
    expect(host.result.seats[1].name).toBe('Lee');

    await host.send({ type: 'policy', generatedNames: true }, { type: 'chat', text: 'Kept' });
    await host.send({ type: 'policy', ...host.room.policy, locked: false });
    expect((await arcade.join(host)).all('chat')).toMatchObject([{ text: 'Kept' }]);
  });
});

describe('whoever opened a room', () => {
  it('cannot be kicked or muted while away, and is its host again on return, also after a restart', async () => {
    const { arcade, host } = await hosted();
    const guest = await arcade.join(host);
    host.drop();
    await arcade.pass(21_000);
    await guest.send({ type: 'kick', member: host.room.you }, { type: 'mute', member: host.room.you, muted: true });
    expect([guest.room.host, guest.all('error').length]).toEqual([guest.room.you, 2]);
    await arcade.crash();
    await arcade.rejoin(guest);
    expect((await arcade.rejoin(host)).room.host).toBe(host.room.you);
  });

  it('is known by their profile after leaving, and gets past a lock', async () => {
    const { arcade, host, secret } = await hosted();
    const guest = await arcade.join(host);
    await host.send({ type: 'leave' });
    await guest.send({ type: 'policy', locked: true });
    const back = await arcade.join(host, {}, secret);
    expect(guest.room).toMatchObject({ host: back.room.you, policy: { locked: true } });
  });

  it('can let a big screen into a locked room with a new code, and no guest can', async () => {
    const { arcade, host } = await hosted();
    const guest = await arcade.join(host);
    await host.send({ type: 'policy', locked: true, hideCode: true }, { type: 'new-code' });
    const ask = (token) => arcade.call('POST', '/rooms/-/join', { name: 'TV', screen: true, token });
    const tv = await arcade.enter(ask((await ask(host.ticket.token)).body.token));
    expect([tv.room.you, tv.room.id, (await ask(guest.ticket.token)).status]).toEqual([null, host.room.id, 404]);
  });
});

describe('a mute', () => {
  it.each(['profile', 'token'])(
    'outlasts leaving and a crash for one known by their %s, and stops renaming',
    async (by) => {
      const { arcade, host: first } = await hosted();
      const secret = by === 'profile' ? await arcade.profile() : undefined;
      const pest = await arcade.join(first, { name: 'Pest' }, secret);
      await first.send({ type: 'mute', member: pest.room.you, muted: true });
      await pest.send({ type: 'name', name: 'You all smell' }, { type: 'leave' });
      await arcade.crash();
      const host = await arcade.rejoin(first);
      const comeBack = ({ ticket }) =>
        arcade.join(host, { name: 'Still rude', token: secret ? undefined : ticket.token }, secret);
      const back = await comeBack(pest);
      await back.send({ type: 'chat', text: 'Boo' });
      expect([pest.error.message, back.error.message]).toEqual(Array(2).fill('The host has muted you.'));
      expect([back.me.muted, names(host)]).toEqual([true, ['Host', 'Pest']]);

      await host.send({ type: 'mute', member: back.room.you, muted: false });
      await back.send({ type: 'leave' });
      expect((await comeBack(back)).me).toMatchObject({ muted: false, name: 'Still rude' });
    },
  );
});

describe('a kick', () => {
  it("takes the member's lines off the screens, and shuts them out of watching and of a second place's company", async () => {
    const { arcade, host } = await hosted();
    const secret = await arcade.profile();
    const [pest] = [await arcade.join(host, {}, secret), await arcade.join(host, { role: 'spectator' }, secret)];
    const reader = await arcade.enter(arcade.askToJoin(host), 'packed', { patches: true });
    await pest.send({ type: 'chat', text: 'Boo' });
    await host.send({ type: 'kick', member: pest.room.you });
    expect(reader.last('patch')).toMatchObject({ silenced: [pest.room.you], removed: [pest.room.you] });
    expect((await arcade.askToJoin(host, { role: 'spectator' }, secret)).body.code).toBe('kicked');
    expect((await arcade.call('POST', `/watch/${host.ticket.watch}`, {}, secret)).body.code).toBe('kicked');
  });

  it("of someone at the host's screen does not shut the host's browser out", async () => {
    const { arcade, host, secret } = await hosted();
    await host.send({ type: 'kick', member: (await arcade.join(host, {}, secret)).room.you });
    expect((await arcade.askToJoin(host, {}, secret)).status).toBe(200);
  });
});

it('a new watch key ends the old link and lets its watchers go', async () => {
  const { arcade, host } = await hosted();
  const watcher = await arcade.watch(host);
  await host.send({ type: 'new-watch-key' });
  expect(watcher.closeCode).toBe(closeCodes.kicked);
  expect(JSON.stringify(watcher.messages)).not.toContain(host.room.watch);
  const statusOf = async (key) => (await arcade.call('POST', `/watch/${key}`, {})).status;
  expect([await statusOf(host.ticket.watch), await statusOf(host.room.watch)]).toEqual([404, 200]);
  expect((await arcade.enter({ body: watcher.ticket })).error.code).toBe('bad-token');
});
