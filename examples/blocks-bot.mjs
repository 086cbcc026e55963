// Plays Action Blocks. Under env:  node blocks-bot.mjs coinop env blocks --mode sprint
//                     In a room:  node blocks-bot.mjs http://127.0.0.1:3000 CODE
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Your ideas go here. `rows` are lists of ten cells from the floor up, with the piece in them. Higher is better. */
function judge(rows) {
  const left = rows.filter((row) => row.includes(0));
  const heights = rows[0].map((_, x) => left.findLastIndex((row) => row[x]) + 1);
  const total = heights.reduce((sum, height) => sum + height);
  const holes = total - left.flat().filter(Boolean).length;
  const bumps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
  return -3 * total - 7 * holes - bumps;
}

/** Every straight drop of the falling piece, best first. */
function placements({ field, falling: { piece } }, shapes) {
  const found = [];
  for (const [turn, cells] of shapes[piece.shape].entries()) {
    for (let x = 0; x < 10; x++) {
      const fits = (y) =>
        cells.every(([dx, dy]) => x + dx >= 0 && x + dx < 10 && y + dy >= 0 && !field[(y + dy) * 10 + x + dx]);
      let y = 21;
      if (!fits(y)) continue;
      while (fits(y - 1)) y--;
      const rows = Array.from({ length: 24 }, (_, row) =>
        Array.from({ length: 10 }, (_, at) => field[row * 10 + at] ?? 0),
      );
      for (const [dx, dy] of cells) rows[y + dy][x + dx] = 1;
      found.push({ place: { x, turn, piece: piece.id }, value: judge(rows) });
    }
  }
  return found.sort((one, other) => other.value - one.value).map(({ place }) => ({ place }));
}

let plan = { key: '', left: [] };

/** One intent for each new piece. If that was refused, the next best. */
function decide({ board, placing }, shapes, wasRefused) {
  const key = `${board.startFrame} ${board.falling.piece.id}`;
  if (placing || board.endFrame !== null || (key === plan.key && !wasRefused)) return [];
  if (key !== plan.key) plan = { key, left: placements(board, shapes) };
  return plan.left.splice(0, 1);
}

async function playEnv(command, ...flags) {
  const env = spawn(command, flags, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: env.stdout })[Symbol.asyncIterator]();
  const ask = async (line) => {
    env.stdin.write(`${JSON.stringify(line)}\n`);
    return JSON.parse((await lines.next()).value ?? process.exit(1));
  };
  const { shapes } = (await ask({ type: 'schema' })).tables;
  let now = await ask({ type: 'reset', seed: '7' });
  while (!now.outcome) now = await ask({ type: 'step', intents: decide(now.view.own, shapes, now.errors.length > 0) });
  console.log(now.outcome.reason);
  env.stdin.end();
}

async function playRoom(arcade, code) {
  const { WebSocket } = await import('ws');
  const call = async (path, options) => (await fetch(`${arcade.replace(/\/$/, '')}/api/v1/${path}`, options)).json();
  const { shapes } = (await call('games/blocks/schema')).tables;
  const headers = { 'content-type': 'application/json' };
  const ticket = await call(`rooms/${code}/join`, { method: 'POST', headers, body: '{"name": "Blocks bot"}' });
  if (!ticket.token) throw new Error(ticket.message);
  const socket = new WebSocket(new URL(ticket.socket, arcade.replace(/^http/, 'ws')), 'coinop.v1.json');
  let wasRefused = false;
  socket.on('open', () => socket.send(JSON.stringify({ type: 'hello', token: ticket.token })));
  socket.on('message', (data) => {
    const { type, phase, view, reason } = JSON.parse(data);
    if (type === 'error') wasRefused = true;
    if (type === 'result') console.log(reason);
    if (type !== 'snapshot' || !view.own?.board) return;
    if (phase !== 'playing') plan.key = '';
    else
      for (const intent of decide(view.own, shapes, wasRefused))
        socket.send(JSON.stringify({ type: 'intent', intent }));
    wasRefused = false;
  });
}

const words = process.argv.slice(2);
if (words.length < 2)
  console.error('Usage: node blocks-bot.mjs coinop env blocks [FLAGS], or: node blocks-bot.mjs ADDRESS CODE');
else await (/^https?:/.test(words[0]) ? playRoom : playEnv)(...words);
