// Opens JSON watchers in a process of their own, so that reading for them delays nobody who is being timed.
// Arguments: the socket's URL, the token, and how many. Each message to it is answered with the totals so far.
import { once } from 'node:events';
import { WebSocket } from 'ws';

const [url, token, count] = process.argv.slice(2);
const totals = { watchers: 0, snapshots: 0, bytes: 0 };
while (totals.watchers < Number(count)) {
  const batch = Array.from({ length: 50 }, async () => {
    const socket = new WebSocket(url, 'coinop.v1.json', { skipUTF8Validation: true });
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', token }));
    await once(socket, 'message');
    totals.watchers++;
    socket.on('close', () => totals.watchers--);
    socket.on('message', (data) => {
      totals.bytes += data.length;
      if (data.toString('latin1', 0, 20).includes('snapshot')) totals.snapshots++;
    });
  });
  await Promise.all(batch);
}
process.on('message', () => process.send(totals)).on('disconnect', () => process.exit());
process.send(totals);
