import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { closeCodes } from '../protocol/errors';
import { ApiError } from './api-error';
import { Link } from './link';

const policy = {
  autoHandicaps: false,
  audience: true,
  listed: false,
  locked: false,
  hideCode: false,
  chat: true,
  generatedNames: false,
  outsideBots: true,
  seating: 'fixed',
};
const choice = { game: 'g', mode: 'm', options: {}, content: null };
const room = {
  type: 'room',
  build: 'b',
  id: 'r',
  code: null,
  watch: 'w',
  you: null,
  yours: [],
  screen: null,
  relayed: [],
  screens: [],
  matches: [],
  ...{ following: [], finishes: [], cup: null, standings: [], picks: {} },
  host: null,
  policy,
  members: [],
  viewers: 0,
  match: null,
  ...choice,
};

class FakeSocket {
  sent = [];
  isClosed = false;
  constructor(readonly path: string) {}
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.isClosed = true;
  }
  say(message: unknown) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  accept() {
    this.onopen();
    this.say(room);
  }
  drop(code = 1006) {
    this.onclose?.({ code, reason: '' });
  }
}

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

async function connect() {
  const server = { refusal: null, admissions: 0, sockets: [], messages: [], builds: [] };
  const link = new Link({
    admit: async () => {
      server.admissions++;
      if (server.refusal) throw server.refusal;
      return { token: 'token', socket: `/ws/${server.admissions}` };
    },
    openSocket: (path) => server.sockets[server.sockets.push(new FakeSocket(path)) - 1],
    onMessage: (message) => server.messages.push(message),
    onFrame: () => {},
    onBuild: (build) => server.builds.push(build),
  });
  await pass(0);
  return { link, server, socket: () => server.sockets.at(-1), state: () => link.state.get().is };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('a link', () => {
  it('says hello first, and sends nothing until the room has answered', async () => {
    const { link, socket } = await connect();
    socket().onopen();
    expect(link.send({ type: 'start' })).toBe(false);
    socket().say(room);
    expect(link.send({ type: 'start' })).toBe(true);
    expect(socket().sent).toEqual([{ type: 'hello', token: 'token', patches: true }, { type: 'start' }]);
  });

  it('stays up on beats alone, and after 3 s of silence asks again where the room is', async () => {
    const { server, socket, state } = await connect();
    socket().accept();
    for (let second = 0; second < 60; second++) {
      await pass(1000);
      socket().say({ type: 'beat' });
    }
    await pass(2900);
    expect(state()).toBe('open');
    await pass(100);
    expect(state()).toBe('lost');
    await pass(200);
    expect(server.sockets.map(({ path, isClosed }) => [path, isClosed])).toEqual([
      ['/ws/1', true],
      ['/ws/2', false],
    ]);
  });

  it('takes no notice of the late close of a socket that it gave up', async () => {
    const { server, socket, state } = await connect();
    socket().accept();
    await pass(3200);
    socket().accept();
    server.sockets[0].drop(closeCodes.replaced);
    expect(state()).toBe('open');
  });

  it.each(['replaced', 'kicked', 'left'])('never comes back by itself after "%s"', async (code) => {
    const { link, server, socket } = await connect();
    socket().accept();
    socket().drop(closeCodes[code]);
    await pass(60_000);
    expect(link.state.get()).toMatchObject({ is: 'ended', code });
    expect(server.admissions).toBe(1);
  });

  it('shows a restart for as long as it lasts, and is back within 2 s of its end', async () => {
    const { server, socket, state } = await connect();
    socket().accept();
    server.refusal = new ApiError('unreachable', 'No answer.');
    socket().drop(closeCodes.restarting);
    await pass(60_000);
    expect(state()).toBe('restarting');
    expect(server.admissions).toBeLessThan(65);
    server.refusal = null;
    await pass(2000);
    socket().accept();
    expect(state()).toBe('open');
  });

  it.each([
    [404, 'ended'],
    [429, 'lost'],
    [503, 'lost'],
  ])('is, after a refusal with status %i, %s', async (status, expected) => {
    const { server, socket, state } = await connect();
    socket().accept();
    server.refusal = new ApiError('code', 'No.', status);
    socket().drop();
    await pass(1000);
    expect(state()).toBe(expected);
  });

  it('gives up on a server that answers with a bug three times running', async () => {
    const { link, server, socket } = await connect();
    socket().accept();
    server.refusal = new ApiError('internal', 'A bug.', 500);
    socket().drop();
    await pass(60_000);
    expect([link.state.get(), server.admissions]).toEqual([{ is: 'ended', code: 'internal', message: 'A bug.' }, 4]);
  });

  it('names a blocked socket within 5 s, whether it fails or hangs', async () => {
    const failing = await connect();
    failing.socket().drop();
    expect(failing.state()).toBe('blocked');
    const hanging = await connect();
    await pass(3000);
    expect(hanging.state()).toBe('blocked');
  });

  it('does not blame a proxy for one failed socket on a link that has worked', async () => {
    const { socket, state } = await connect();
    socket().accept();
    const states = [];
    for (let drops = 0; drops < 4; drops++) {
      socket().drop();
      states.push(state());
      await pass(2000);
    }
    expect(states).toEqual(['lost', 'lost', 'lost', 'blocked']);
  });

  it('hears the build of a message that it cannot read, and passes over the message', async () => {
    const { server, socket } = await connect();
    socket().say({ type: 'room', build: 'newer' });
    expect(server).toMatchObject({ builds: ['newer'], messages: [] });
  });

  it('opens nothing more once it is closed', async () => {
    const { link, server, socket } = await connect();
    socket().drop();
    link.close();
    await pass(10_000);
    expect(server.sockets).toHaveLength(1);
  });
});
