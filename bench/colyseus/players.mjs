import { Client } from '@colyseus/sdk';

/** Two clients of Colyseus's own SDK in a new room, as `openTable` gives for Coinop. */
export async function openTable(url, createHands, changeEveryMs, tally) {
  const client = new Client(url);
  const host = await client.create('invaders');
  const rooms = [host, await client.joinById(host.roomId)];
  const timers = [];
  for (const room of rooms) {
    const hands = createHands();
    const press = ({ move, fire }) => room.sendBytes(0, Uint8Array.of(move + 1 + (fire ? 4 : 0)));
    room.reconnection.enabled = false;
    room.connection.transport.ws.addEventListener('message', ({ data }) => tally.received(data.byteLength));
    room.onStateChange(() => tally.snapshots++);
    room.onMessage('result', () => room === host && tally.matches++);
    timers.push(
      setTimeout(() => timers.push(setInterval(() => press(hands()), changeEveryMs)), Math.random() * changeEveryMs),
    );
    tally.clients++;
  }
  return () => {
    for (const timer of timers) clearInterval(timer);
    for (const room of rooms) void room.leave();
  };
}
