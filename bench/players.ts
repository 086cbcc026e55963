import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Bot } from '../packages/shared/src/engine/game';
import { setupFor } from '../packages/shared/src/engine/options';
import { createRng } from '../packages/shared/src/engine/rng';
import { games } from '../packages/shared/src/games/registry';
import type { ClientMessage } from '../packages/shared/src/protocol/client-messages';
import { applyPatch } from '../packages/shared/src/protocol/patches';
import type { Admission, CreateRoom, Ticket } from '../packages/shared/src/protocol/routes';
import type { RoomMessage, ServerMessage } from '../packages/shared/src/protocol/server-messages';
import { codecFor, type Snapshot } from '../packages/shared/src/snapshot/frames';

/** What the load's clients have seen, which shows whether the server kept up. */
export class Tally {
  clients = 0;
  snapshots = 0;
  matches = 0;
  /** As they came over the wire, with two or four bytes of WebSocket framing for each message. */
  bytes = 0;

  received(length: number): void {
    this.bytes += length + (length < 126 ? 2 : 4);
  }
}

export const changeEveryMs = 125;
/** What a browser on a good link would stamp an intent with. */
const leadTicks = 5;

export class Refusal extends Error {}

export async function request<Answer>(
  url: string,
  method: string,
  path: string,
  body: object,
  secret?: string,
): Promise<Answer> {
  const headers = { 'content-type': 'application/json', ...(secret ? { authorization: `Bearer ${secret}` } : {}) };
  const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.message);
  return answer;
}

/** How a seat is played: by a new intent eight times a second, by the game's own bot over the socket, or not at all. */
export type InputScript = (() => unknown) | 'bot' | 'idle';

/** A socket client that speaks as the page does. As host, it starts a rematch after each result. */
export class Player {
  /** Hears each snapshot that it unpacks. */
  onSnapshot: (snapshot: Snapshot) => void = () => {};
  room: RoomMessage | null = null;
  private unpack: ((frame: Uint8Array) => Snapshot) | null = null;
  private snapshot: Snapshot | null = null;
  private bot: Bot | null = null;
  private timer: NodeJS.Timeout | undefined;
  private seq = 0;

  private constructor(
    private readonly socket: WebSocket,
    private readonly script: InputScript,
    private readonly tally: Tally,
  ) {}

  static async enter(url: string, ticket: Ticket, script: InputScript, tally: Tally): Promise<Player> {
    const socket = new WebSocket(new URL(ticket.socket, url.replace(/^http/, 'ws')), 'coinop.v1');
    const player = new Player(socket, script, tally);
    socket.on('message', (data: Buffer, isBinary) =>
      isBinary ? player.see(data) : player.hear(JSON.parse(String(data))),
    );
    socket.on('message', (data: Buffer) => tally.received(data.length));
    await once(socket, 'open');
    player.send({ type: 'hello', token: ticket.token, patches: true });
    await once(socket, 'message');
    tally.clients++;
    // Each on a beat of its own, since real players' messages do not arrive together.
    if (typeof script === 'function') {
      player.timer = setTimeout(() => {
        player.timer = setInterval(() => player.press(script()), changeEveryMs);
      }, Math.random() * changeEveryMs);
    }
    return player;
  }

  send(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  leave(): void {
    clearInterval(this.timer);
    this.send({ type: 'leave' });
    this.socket.close();
    this.tally.clients--;
  }

  private press(intent: unknown): void {
    if (!this.snapshot || this.snapshot.phase === 'over') return;
    const { tick, epoch, phase } = this.snapshot;
    // In the countdown a page only has its clock timed.
    if (phase === 'playing') this.send({ type: 'intent', intent, tick: tick + leadTicks, epoch, seq: ++this.seq });
    else this.send({ type: 'probe', tick, seq: ++this.seq });
  }

  private hear(message: ServerMessage): void {
    if (
      message.type === 'result' &&
      message.result !== 'abandoned' &&
      this.room?.host === this.room?.you &&
      !this.room?.cup
    ) {
      this.tally.matches++;
      this.send({ type: 'start' });
    }
    const room = message.type === 'patch' && this.room ? applyPatch(this.room, message) : message;
    if (room.type !== 'room') return;
    const { match, you } = room;
    const game = games.find(({ id }) => id === match?.game);
    if (game && match && match.id !== this.room?.match?.id) {
      const seat = match.seats.findIndex(({ member }) => member === you);
      this.unpack = codecFor(game).createUnpacker();
      this.bot =
        this.script === 'bot'
          ? game.createBot(
              'hard',
              createRng(match.id, `${seat}`),
              seat,
              setupFor(game, { mode: match.mode, seats: match.seats.length }),
            )
          : null;
    }
    this.room = room;
  }

  private see(frame: Uint8Array): void {
    this.tally.snapshots++;
    if (this.script === 'idle' || !this.unpack) return;
    this.snapshot = this.unpack(frame);
    this.onSnapshot(this.snapshot);
    const { view, tick, phase } = this.snapshot;
    if (phase === 'playing' && view.own)
      for (const intent of this.bot?.think(view, tick) ?? []) this.send({ type: 'intent', intent });
  }
}

export interface Table {
  choice: Omit<CreateRoom, 'name'>;
  players: number;
  script(): InputScript;
  /** With bots, the host only watches. */
  bots?: number;
  spectators?: number;
}

/** Opens a room and starts its match. Returns how to leave it. */
export async function openTable(url: string, table: Table, tally: Tally): Promise<() => void> {
  const admission = await request<Admission>(url, 'POST', '/rooms', { name: 'Host', ...table.choice });
  const host = await Player.enter(url, admission, table.script(), tally);
  const everyone = [host];
  while (everyone.length < table.players) {
    const ticket = await request<Ticket>(url, 'POST', `/rooms/${admission.code}/join`, {
      name: `Guest ${everyone.length}`,
    });
    everyone.push(await Player.enter(url, ticket, table.script(), tally));
  }
  if (table.bots) host.send({ type: 'role', role: 'spectator' });
  for (let bot = 0; bot < (table.bots ?? 0); bot++) host.send({ type: 'add-bot', level: 'hard' });
  host.send({ type: 'start' });
  for (let spectator = 0; spectator < (table.spectators ?? 0); spectator++) {
    everyone.push(
      await Player.enter(url, await request<Ticket>(url, 'POST', `/watch/${admission.watch}`, {}), 'idle', tally),
    );
  }
  return () => {
    for (const player of everyone) player.leave();
  };
}

/** Walks at random through the six things that an Invaders player can be doing, never the same twice running. */
export function invadersScript(): () => { move: number; fire: boolean } {
  let choice = 0;
  return () => {
    choice = (choice + 1 + Math.floor(Math.random() * 5)) % 6;
    return { move: (choice % 3) - 1, fire: choice >= 3 };
  };
}

export const invadersTable: Table = { choice: { game: 'invaders' }, players: 2, script: invadersScript };
