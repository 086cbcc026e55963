import { createRng } from '@coinop/shared/engine/rng';
import { knight } from '@coinop/shared/games/knight/game';
import { closeCodes } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TestArcade } from '../testing/test-arcade';

const roles = (client) => client.room.members.map(({ name, role, queued }) => `${name} ${queued ? 'queued' : role}`);
const short = { options: { ticks: 60 } };

describe('a room', () => {
  it('lets friends in by a code however it is typed, and shows everyone the same lobby', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create();
    const typed = encodeURIComponent(` ${host.ticket.code.toLowerCase().replace(/^.../, '$& ')}`);
    const guest = await arcade.enter(arcade.call('POST', `/rooms/${typed}/join`, { name: ' \u202e李明 ' }));
    await guest.send({ type: 'ready', ready: true }, { type: 'chat', text: '<b>hi</b>' });
    await host.send({ type: 'add-bot', level: 'hard' }, { type: 'choose', options: { ticks: 99 } });
    expect({ ...guest.room, you: host.room.you, yours: host.room.yours }).toEqual(host.room);
    expect(host.room).toMatchObject({ host: host.room.you, code: host.ticket.code, options: { ticks: 99 } });
    expect(host.room.members).toMatchObject([{ name: 'Host' }, { name: '李明', ready: true }, { bot: 'hard' }]);
    expect(host.last('chat')).toMatchObject({ name: '李明', text: '<b>hi</b>' });
  });

  it('keeps one code across rematches and games, with a late arrival watching and then playing', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create(short);
    await arcade.play(host);
    const late = await arcade.join(host);
    expect(late.snapshot).toMatchObject({ seat: null, phase: 'playing' });
    await arcade.pass(1500);
    expect(late.result).toMatchObject({ result: 'finished', saved: true, seats: [{ name: 'Host' }] });
    await arcade.play(host);
    expect(late.snapshot.seat).toBe(1);
    await arcade.pass(1500);
    await host.send({ type: 'choose', game: 'tally' }, { type: 'start' });
    expect(late.room).toMatchObject({ code: host.ticket.code, match: { game: 'tally' } });
    expect(host.all('error')).toEqual([]);
  });

  it('gives the last seat to one of two who race for it, and queues people when a smaller game is chosen', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create();
    await arcade.join(host, { name: 'B' });
    const answers = await Promise.all([arcade.askToJoin(host, { name: 'C' }), arcade.askToJoin(host, { name: 'C' })]);
    expect(answers.map(({ status, body }) => (body.message ? `${status} ${body.code}` : status)).sort()).toEqual([
      200,
      '409 room-full',
    ]);
    await arcade.enter(answers.find(({ status }) => status === 200));
    await host.send({ type: 'choose', game: 'tally' });
    expect(roles(host)).toEqual(['Host player', 'B player', 'C queued']);
    await host.send({ type: 'role', role: 'spectator' });
    expect(roles(host)).toEqual(['Host spectator', 'B player', 'C player']);
  });

  it('leaves each member one role after any order of start, spectate, leave, kick and join', async () => {
    const arcade = await TestArcade.start();
    const step = fc.tuple(
      fc.constantFrom('start', 'stop', 'spectator', 'player', 'leave', 'kick', 'join', 'join', 'quit'),
      fc.nat(5),
    );
    const property = fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 12 }), async (steps) => {
      const host = await arcade.create();
      let clients = [host];
      for (const [action, index] of steps) {
        const client = clients[index % clients.length];
        if (action === 'join') clients.push(await arcade.join(host, { role: 'spectator' }));
        else if (action === 'start' || action === 'stop') await host.send({ type: action });
        else if (action === 'kick') await host.send({ type: 'kick', member: client.room.you });
        else if (action === 'player' || action === 'spectator') await client.send({ type: 'role', role: action });
        else if (client !== host) await client.send({ type: action });
        await arcade.pass(100);
        clients = clients.filter(({ closeCode }) => closeCode === undefined);
        const { members, match } = host.room;
        expect(members.map(({ id }) => id)).toEqual(clients.map(({ room }) => room.you));
        expect(members.filter(({ role }) => role === 'player').length).toBeLessThanOrEqual(3);
        for (const each of match ? clients : []) {
          const seat = match.seats.findIndex(({ member, quit }) => member === each.room.you && !quit);
          expect(each.snapshot.seat).toBe(seat < 0 ? null : seat);
          if (seat >= 0) expect(each.me.role).toBe('player');
        }
        expect(clients.flatMap((each) => each.all('error')).filter(({ code }) => code !== 'not-allowed')).toEqual([]);
      }
      for (const client of clients) await client.send({ type: 'leave' });
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });

  it('keeps the host role through a reload, and passes it to a present person after 20 s', async () => {
    const arcade = await TestArcade.start();
    const first = await arcade.create();
    await first.send({ type: 'add-bot', level: 'easy' });
    const guest = await arcade.join(first);
    first.drop();
    await arcade.pass(19_000);
    const host = await arcade.rejoin(first);
    expect(guest.room.host).toBe(host.room.you);
    host.drop();
    await arcade.pass(20_500);
    expect(guest.room.host).toBe(guest.room.you);
  });

  it('gives a place to the newest socket, and the late close of the old one evicts nobody', async () => {
    const arcade = await TestArcade.start();
    const old = await arcade.create();
    await arcade.play(old);
    old.cut = true;
    const fresh = await arcade.rejoin(old);
    expect(old.closeCode).toBe(closeCodes.replaced);
    old.drop();
    await fresh.send({ type: 'intent', intent: { move: 1 } });
    await arcade.pass(500);
    expect(fresh.snapshot).toMatchObject({ seat: 0, phase: 'playing', view: { own: { move: 1 } } });
    expect(fresh.me.link).toBe('good');
  });

  it('keeps a kicked member out, by token and by profile, and a locked room refuses only newcomers', async () => {
    const arcade = await TestArcade.start();
    const [host, secret] = [await arcade.create(), await arcade.profile()];
    const [pest, friend] = [await arcade.join(host, {}, secret), await arcade.join(host)];
    await host.send({ type: 'kick', member: pest.room.you });
    expect(pest.closeCode).toBe(closeCodes.kicked);
    expect((await arcade.askToJoin(host, { token: pest.ticket.token })).body.code).toBe('kicked');
    expect((await arcade.askToJoin(host, {}, secret)).body.code).toBe('kicked');
    await host.send({ type: 'policy', locked: true });
    expect((await arcade.askToJoin(host)).body.code).toBe('room-locked');
    expect((await arcade.rejoin(friend)).room.you).toBe(friend.room.you);
  });

  it("refuses a host's message from anyone else, and names it", async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create();
    const guest = await arcade.join(host);
    const before = host.room;
    for (const message of [
      { type: 'start' },
      { type: 'kick', member: before.you },
      { type: 'policy', locked: true },
      { type: 'new-code' },
    ]) {
      await guest.send(message);
      expect(guest.error).toMatchObject({ code: 'not-allowed', message: `Only the host can send "${message.type}".` });
    }
    expect(host.room).toEqual(before);
  });

  it('changes its code, after which only a token gets in by the old one, and big screens are let go', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create();
    const [guest, screen] = [await arcade.join(host), await arcade.join(host, { screen: true })];
    expect(screen.room).toMatchObject({ code: host.ticket.code, you: null, members: { length: 2 } });
    await host.send({ type: 'new-code' });
    await arcade.pass(100);
    expect(host.room.code).not.toBe(host.ticket.code);
    expect(screen.closeCode).toBe(closeCodes.kicked);
    expect(JSON.stringify(screen.messages)).not.toContain(host.room.code);
    expect((await arcade.askToJoin(host)).status).toBe(404);
    expect((await arcade.askToJoin(host, { token: screen.ticket.token, screen: true })).status).toBe(404);
    expect((await arcade.rejoin(guest)).ticket.code).toBe(host.room.code);
  });

  it('lets the host mute, turn chat off and allow only generated names, and limits how fast people chat', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create();
    const guest = await arcade.join(host, { name: 'Rude' });
    const line = { type: 'chat', text: 'hello' };
    await guest.send(...Array(limits.chatLinesPerTenSeconds + 1).fill(line));
    expect(guest.error.code).toBe('rate-limited');
    await host.send({ type: 'mute', member: guest.room.you, muted: true });
    await guest.send(line);
    expect(guest.error.message).toMatch('muted');
    await host.send({ type: 'policy', chat: false, generatedNames: true }, line, { type: 'start' });
    expect(host.error.message).toMatch('chat off');
    expect(host.all('chat')).toHaveLength(limits.chatLinesPerTenSeconds);
    expect(JSON.stringify(host.room)).not.toContain('Rude');
  });

  it('badges a bot from outside, rates no match with one, and refuses them when the host says so', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create({ game: 'tally' });
    const bot = await arcade.enter(arcade.askToJoin(host), 'json');
    expect(bot.me.bot).toBe('outside');
    await host.send({ type: 'start' });
    await bot.send({ type: 'intent', intent: { turn: 'first' } });
    expect(bot.error).toMatchObject({ code: 'bad-intent', message: expect.stringMatching(/^intent\.turn: /) });
    while (!bot.result) await bot.send({ type: 'intent', intent: { turn: bot.snapshot.view.public.turn } });
    expect(bot.result).toMatchObject({ record: null, unrated: expect.stringMatching('bots') });
    await host.send({ type: 'policy', outsideBots: false });
    expect(bot.closeCode).toBe(closeCodes.kicked);
    const another = await arcade.enter(arcade.askToJoin(host), 'json');
    expect(another).toMatchObject({ closeCode: closeCodes.refused, error: { code: 'not-allowed' } });
    expect(host.room.members).toHaveLength(1);
  });

  it('expires when it has been empty for a while, and not before', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create();
    host.drop();
    await arcade.pass(limits.emptyRoomMinutes * 60_000 - 1000);
    expect(arcade.server.arcade.directory.size).toBe(1);
    await arcade.pass(2000);
    expect((await arcade.askToJoin(host)).body.code).toBe('room-not-found');
    expect(await arcade.db.selectFrom('rooms').selectAll().execute()).toEqual([]);
  });

  it('takes typed names out of the running match and its result when generated ones are turned on', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create(short);
    const [stays, leaves] = [await arcade.join(host, { name: 'Rude' }), await arcade.join(host, { name: 'Ruder' })];
    await host.send({ type: 'start' });
    await stays.send({ type: 'pause', paused: true });
    await leaves.send({ type: 'leave' });
    await host.send({ type: 'policy', generatedNames: true });
    expect(JSON.stringify(host.room)).not.toMatch('Rude');
    await host.send({ type: 'pause', paused: false });
    await arcade.pass(5000);
    expect(host.result.seats.map(({ name }) => name)).toEqual([
      host.me.name,
      stays.me.name,
      expect.not.stringMatching('Rude'),
    ]);
  });

  it("plays three real games to their ends on one code, and keeps the evening's score", async () => {
    const arcade = await TestArcade.start({ seed: 'evening' });
    const host = await arcade.create({ game: 'invaders' });
    const guest = await arcade.join(host);
    const play = async (choice, act = () => {}) => {
      await host.send({ type: 'choose', ...choice });
      await arcade.play(host);
      while (host.room.match) {
        act();
        await arcade.pass(1000);
      }
      expect(guest.result).toEqual(host.result);
      expect(host.result).toMatchObject({ game: choice.game, saved: true });
      expect((await arcade.call('GET', `/replays/${host.result.match}`)).status).toBe(200);
      return {
        places: host.result.seats.map(({ place }) => place),
        points: guest.room.members.map(({ points }) => points),
      };
    };

    const fire = () => guest.sendNow({ type: 'intent', intent: { move: 0, fire: true } });
    expect(await play({ game: 'invaders' }, fire)).toEqual({ places: [2, 1], points: [1, 2] });
    await host.send({ type: 'add-bot', level: 'easy' });
    expect(await play({ game: 'blocks', mode: 'versus' })).toEqual({ places: [3, 2, 1], points: [2, 4, 3] });
    const minds = [0, 1].map((seat) => knight.createBot('easy', createRng('evening'), seat));
    const quest = () => {
      for (const [seat, hero] of [host, guest].entries()) {
        for (const intent of minds[seat].think(hero.snapshot.view, 0)) hero.sendNow({ type: 'intent', intent });
      }
    };
    expect(await play({ game: 'knight', options: { short: true } }, quest)).toEqual({
      places: [1, 1, 1],
      points: [3, 5, 4],
    });
    expect(new Set(guest.all('room').map(({ code }) => code))).toEqual(new Set([host.ticket.code]));
  });
});

describe('watching', () => {
  it('joins mid-match, is counted, and never learns the code or gets a seat', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create({ listed: true });
    await arcade.create();
    await arcade.play(host);
    const watchers = [await arcade.watch(host), await arcade.watch(host, 'json')];
    await host.send({ type: 'chat', text: `The code is ${host.ticket.code}` }, { type: 'intent', intent: { move: 1 } });
    const { body: listed } = await arcade.call('GET', '/rooms');
    expect(host.room.viewers).toBe(2);
    expect(listed).toMatchObject([{ watch: host.ticket.watch, players: ['Host'], viewers: 2, playing: true }]);
    for (const watcher of watchers) {
      await watcher.send({ type: 'role', role: 'player' }, { type: 'intent', intent: { move: -1 } });
      expect(watcher.all('error').map(({ code }) => code)).toEqual(['not-allowed', 'not-allowed']);
      expect(watcher.snapshot).toMatchObject({ seat: null, view: { own: null, public: host.snapshot.view.public } });
      expect(JSON.stringify([watcher.messages, watcher.ticket, listed])).not.toContain(host.ticket.code);
      const { token } = watcher.ticket;
      expect((await arcade.askToJoin(host, { token })).body.code).toBe('bad-token');
      expect((await arcade.call('POST', '/rooms/NOCODE/join', { name: 'Sly', token })).status).toBe(404);
    }
  });

  it('skips a viewer who is backed up, sends a keyframe later, and cuts off one who never reads', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create();
    await arcade.play(host);
    await host.send({ type: 'intent', intent: { move: 1 } });
    const slow = await arcade.watch(host);
    const { tick } = slow.snapshot;
    slow.bufferedBytes = limits.backedUpBytes + 1;
    await arcade.pass(1000);
    expect(slow.snapshot.tick).toBe(tick);
    slow.bufferedBytes = 0;
    await arcade.pass(100);
    expect(slow.snapshot.view.public).toEqual(host.snapshot.view.public);
    slow.bufferedBytes = limits.stalledBytes + 1;
    await arcade.pass(500);
    expect(slow.closeCode).toBe(1006);
    expect(host.room.viewers).toBe(0);
  });
});
