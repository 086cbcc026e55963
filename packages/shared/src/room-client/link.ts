import { en } from '../i18n/translate';
import type { ClientMessage, Hello } from '../protocol/client-messages';
import { closeCodes, type Problem, wordsOfProblem } from '../protocol/errors';
import type { Ticket } from '../protocol/routes';
import { type ServerMessage, serverMessageSchema } from '../protocol/server-messages';
import { ApiError } from './api-error';
import { Store } from './store';

export type LinkState =
  | { is: 'connecting' | 'open' }
  /** It keeps trying in all three. `blocked` means that requests get through and sockets do not. */
  | { is: 'lost' | 'restarting' | 'blocked'; detail?: string }
  | ({ is: 'ended' } & Problem);

/** What a browser's WebSocket and that of the `ws` package have in common. */
export type LinkSocket = Pick<
  WebSocket,
  'binaryType' | 'onopen' | 'onmessage' | 'onclose' | 'onerror' | 'send' | 'close'
>;

export interface LinkPort {
  /** Asks where the room is, and for a place in it. */
  admit(): Promise<Ticket & Pick<Hello, 'tokens' | 'person'>>;
  openSocket(path: string): LinkSocket;
  onMessage(message: ServerMessage): void;
  onFrame(frame: Uint8Array): void;
  /** Hears the server's build, even from a message that this client cannot read. */
  onBuild(build: string, isReadable: boolean): void;
}

/** Silence is counted in small steps, so that a page that was frozen does not take that for the server's silence. */
const silence = { stepMs: 250, steps: 12 };
const retryMs = { first: 200, longest: 2000 };
/** On a link that has worked, so many sockets must fail in a row before the cause is more than bad luck. */
const failuresUntilBlocked = 3;
/** A bug in the server does not pass by itself. */
const maxServerErrors = 3;

export const endings = {
  [closeCodes.left]: { code: 'left', message: en('You are no longer in this room.') },
  [closeCodes.replaced]: { code: 'replaced', message: en('You are in this room in another tab or window.') },
  [closeCodes.kicked]: { code: 'kicked', message: en('The host removed you from this room.') },
} satisfies Record<number, Problem>;

/** A socket to one room that comes back by itself, always by asking again where the room is. */
export class Link {
  readonly state = new Store<LinkState>({ is: 'connecting' });
  private socket: LinkSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private silentSteps = 0;
  private attempts = 0;
  private failedSockets = 0;
  private serverErrors = 0;
  private hasWorked = false;
  private closed = false;
  private refusal: string | undefined;

  constructor(private readonly port: LinkPort) {
    void this.connect();
  }

  /** Says whether it went out. Nothing is saved for later, when it would be stale. */
  send(message: ClientMessage): boolean {
    if (this.state.get().is !== 'open' || !this.socket) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  close(): void {
    this.closed = true;
    this.dropSocket();
  }

  end({ code, message }: Problem): void {
    this.close();
    this.state.set({ is: 'ended', code, message });
  }

  private async connect(): Promise<void> {
    try {
      const ticket = await this.port.admit();
      if (!this.closed) this.open(ticket);
    } catch (error) {
      if (this.closed) return;
      const answered = error instanceof ApiError && error.status > 0;
      this.serverErrors = answered && error.code === 'internal' ? this.serverErrors + 1 : 0;
      if (answered && ((error.status < 500 && error.status !== 429) || this.serverErrors >= maxServerErrors))
        this.end(error);
      else this.retry({ is: 'lost', detail: answered ? error.message : undefined });
    }
  }

  private open({ socket: path, token, tokens, person }: Awaited<ReturnType<LinkPort['admit']>>): void {
    const socket = this.port.openSocket(path);
    this.socket = socket;
    this.silentSteps = this.serverErrors = 0;
    this.refusal = undefined;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      this.silentSteps = 0;
      socket.send(JSON.stringify({ type: 'hello', token, tokens, person, patches: true } satisfies Hello));
    };
    // A close always follows.
    socket.onerror = () => {};
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = ({ code, reason }) => this.lose(code, reason);
    this.timer = setInterval(() => ++this.silentSteps >= silence.steps && this.lose(null), silence.stepMs);
  }

  private receive(data: string | ArrayBuffer): void {
    this.silentSteps = 0;
    if (typeof data !== 'string') {
      this.port.onFrame(new Uint8Array(data));
      return;
    }
    const json = JSON.parse(data);
    const message = serverMessageSchema.safeParse(json).data;
    if (typeof json?.build === 'string') this.port.onBuild(json.build, message !== undefined);
    if (message?.type === 'room' && this.state.get().is !== 'open') {
      [this.attempts, this.failedSockets, this.hasWorked] = [0, 0, true];
      this.state.set({ is: 'open' });
    }
    if (message?.type === 'error' && this.state.get().is !== 'open') this.refusal = wordsOfProblem(message);
    else if (message) this.port.onMessage(message);
  }

  private lose(code: number | null, reason = ''): void {
    const ending = code === null ? undefined : (endings as Record<number, Problem>)[code];
    if (ending) this.end({ ...ending, message: reason || ending.message });
    else if (code === closeCodes.restarting) this.retry({ is: 'restarting' });
    else if (this.state.get().is === 'open' || code === closeCodes.moved) this.retry({ is: 'lost' });
    else {
      const isBlocked = ++this.failedSockets >= failuresUntilBlocked || !this.hasWorked;
      this.retry({ is: isBlocked ? 'blocked' : 'lost', detail: this.refusal });
    }
  }

  private retry(state: LinkState): void {
    this.dropSocket();
    // A server that said it would restart is still restarting while it does not answer.
    if (state.is !== 'lost' || this.state.get().is !== 'restarting') this.state.set(state);
    const waitMs = Math.min(retryMs.longest, retryMs.first * 2 ** this.attempts++);
    // Spread out, so that a whole room does not come back in one instant.
    this.timer = setTimeout(() => void this.connect(), waitMs * (0.5 + Math.random() / 2));
  }

  private dropSocket(): void {
    clearTimeout(this.timer);
    const { socket } = this;
    this.socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
