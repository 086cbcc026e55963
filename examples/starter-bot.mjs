// Joins an Invaders room by its code and plays. Usage: node starter-bot.mjs http://127.0.0.1:3000 CODE
import { WebSocket } from 'ws';

const [arcade, code] = process.argv.slice(2);
if (!code) stop('Usage: node starter-bot.mjs ADDRESS CODE');

const cellWidth = 16;
const alienWidth = 12;

/** Your ideas go here. This one gets under the nearest column of aliens and keeps firing. */
function decide({ pack, ships }, seat) {
  const { x } = ships[seat];
  const columns = pack.rows.reduce((all, row) => all | row, 0);
  let gap = Infinity;
  for (let column = 0; columns >> column > 0; column++) {
    const distance = pack.x + column * cellWidth + alienWidth / 2 - x;
    if (columns & (1 << column) && Math.abs(distance) < Math.abs(gap)) gap = distance;
  }
  return { move: Math.abs(gap) < 4 || gap === Infinity ? 0 : Math.sign(gap), fire: true };
}

/** With a token, `join` gives the same seat back. */
async function play(token) {
  const answer = await fetch(`${arcade.replace(/\/$/, '')}/api/v1/rooms/${code}/join`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'Starter', token }),
  }).catch(() => null);
  if (token && (!answer || answer.status >= 500)) return void setTimeout(play, 1000, token);
  if (!answer) stop(`Nothing answers at ${arcade}.`);
  const ticket = await answer.json();
  if (!answer.ok) stop(ticket.message);

  const socket = new WebSocket(new URL(ticket.socket, arcade.replace(/^http/, 'ws')), 'coinop.v1.json');
  const send = (message) => socket.send(JSON.stringify(message));
  let game = '';
  let held = '';

  socket.on('open', () => send({ type: 'hello', token: ticket.token }));
  socket.on('error', (error) => console.error(error.message));
  socket.on('close', (closeCode, reason) => {
    if ([1000, 4000, 4001, 4002].includes(closeCode)) stop(String(reason));
    setTimeout(play, 1000, ticket.token);
  });
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    if (message.type === 'room') [game, held] = [message.game, ''];
    if (message.type === 'error') console.error(message.message);
    if (message.type === 'result') console.log(message.reason);
    if (message.type !== 'snapshot' || message.phase !== 'playing' || message.seat === null || game !== 'invaders')
      return;
    // An intent is held until the next one, so only a change needs sending.
    const intent = decide(message.view.public, message.seat);
    if (JSON.stringify(intent) !== held) send({ type: 'intent', intent });
    held = JSON.stringify(intent);
  });
}

function stop(reason) {
  console.error(reason);
  process.exit(1);
}

await play();
