import { expect, it, onTestFinished } from 'vitest';
import { RoomClient } from './room-client';

const choice = { game: 'g', mode: 'm', options: {}, content: null };
const switches = {
  autoHandicaps: false,
  audience: true,
  listed: false,
  locked: false,
  hideCode: false,
  chat: true,
  generatedNames: false,
  outsideBots: true,
};
const member = (id) => ({
  id,
  name: id,
  role: 'player',
  queued: false,
  ready: false,
  muted: false,
  bot: null,
  link: 'good',
  screen: null,
  loadout: {},
  points: 0,
  ...{ handicap: 0, cohost: false, benched: false, renamed: false },
});
const match = (id, heat) => ({ ...choice, id, heat, seats: [], pause: null });
const room = {
  ...{ type: 'room', build: 'b', id: 'r', code: 'C', watch: 'w', you: 'ann', yours: ['ann'], host: 'ann', viewers: 0 },
  ...{ ...choice, policy: { ...switches, seating: 'heats' }, members: ['ann', 'pest', 'leaver'].map(member) },
  ...{ screen: null, relayed: [], screens: [], following: [], finishes: [], cup: null, standings: [], picks: {} },
  ...{ match: match('second', 1), matches: [match('second', 1), match('third', 2)] },
};

async function connect() {
  const [socket, frames] = [{ send() {}, close() {} }, []];
  const client = new RoomClient({
    admit: async () => ({ token: 't', socket: '/ws' }),
    openSocket: () => socket,
    onMessage() {},
    onBuild() {},
    onFrame: (id) => frames.push(id),
  });
  onTestFinished(() => client.link.close());
  await Promise.resolve();
  const say = (...messages) => {
    for (const message of messages) socket.onmessage({ data: message.buffer ?? JSON.stringify(message) });
  };
  say(room, ...room.members.map(({ id }) => ({ type: 'chat', id, member: id, name: id, text: 'Hi' })));
  return { say, frames, speakers: () => client.state.get().chat.map((line) => line.member) };
}

it("drops a kicked member's lines, and keeps those of one who only left", async () => {
  const { say, speakers } = await connect();
  say({ type: 'patch', removed: ['pest', 'leaver'], silenced: ['pest'] });
  expect(speakers()).toEqual(['ann', 'leaver']);
});

it('drops the lines of whoever went while it was not connected', async () => {
  const { say, speakers } = await connect();
  say({ ...room, members: [member('ann')] }, { type: 'chat', id: 'ann', member: 'ann', name: 'ann', text: 'Hi' });
  expect(speakers()).toEqual(['ann']);
});

it('hands each frame to the match that it is of', async () => {
  const { say, frames } = await connect();
  say(Uint8Array.of(1, 2), Uint8Array.of(129, 2));
  expect(frames).toEqual(['second', 'third']);
});
