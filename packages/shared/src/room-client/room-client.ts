import type { ClientMessage } from '../protocol/client-messages';
import { limits } from '../protocol/limits';
import { applyPatch } from '../protocol/patches';
import type { ChatMessage, PatchMessage, ResultMessage, RoomMessage, ServerMessage } from '../protocol/server-messages';
import { heatOf } from '../snapshot/frames';
import { Link, type LinkPort } from './link';
import { Store } from './store';

export interface RoomState {
  room: RoomMessage | null;
  /** Of the last match, until the next one starts or the game or mode is changed. */
  result: ResultMessage | null;
  chat: readonly ChatMessage[];
  /** Why the server is not saving, while it is not. */
  notSaving: string | null;
}

export interface RoomClientPort extends Omit<LinkPort, 'onMessage' | 'onFrame'> {
  /** Hears each message once `state` has taken it in. A patch is heard as the whole room that it makes. */
  onMessage(message: Exclude<ServerMessage, PatchMessage>): void;
  onFrame?(match: string, frame: Uint8Array): void;
}

const keptChatLines = 4 * limits.chatHistory;

/** A client's end of a room, for the page and the terminal alike: it stays connected, and keeps what the server has said. */
export class RoomClient {
  readonly state = new Store<RoomState>({ room: null, result: null, chat: [], notSaving: null });
  readonly link: Link;

  constructor(private readonly port: RoomClientPort) {
    this.link = new Link({
      ...port,
      onMessage: (message) => this.receive(message),
      onFrame: (frame) => this.receiveFrame(frame),
    });
  }

  /** Says whether it went out. */
  send(message: ClientMessage): boolean {
    return this.link.send(message);
  }

  private receiveFrame(frame: Uint8Array): void {
    const [{ room }, heat] = [this.state.get(), heatOf(frame)];
    const match = heat === null ? room?.match : room?.matches.find((each) => each.heat === heat);
    if (match) this.port.onFrame?.(match.id, frame);
  }

  private receive(message: ServerMessage): void {
    const { state } = this;
    const { room, chat } = state.get();
    switch (message.type) {
      case 'room':
        // Only `hello` is answered with one. Whoever has gone since the last may have been kicked.
        state.patch({ notSaving: null });
        this.enter(message, (id) => message.members.every((member) => member.id !== id));
        return;
      case 'patch':
        if (room) this.enter(applyPatch(room, message), (id) => message.silenced?.includes(id) ?? false);
        return;
      case 'result':
        state.patch({ result: message });
        break;
      case 'chat':
        if (chat.some(({ id }) => id === message.id)) return;
        state.patch({ chat: [...chat, message].slice(-keptChatLines) });
        break;
      case 'notice':
        if (message.code !== 'restarting')
          state.patch({ notSaving: message.code === 'not-saving' ? message.message : null });
        break;
      default:
    }
    this.port.onMessage(message);
  }

  private enter(room: RoomMessage, isSilenced: (member: string) => boolean): void {
    const { room: before, result, chat } = this.state.get();
    const isOutdated =
      result?.game !== room.game || result.mode !== room.mode || (room.match && room.match.id !== result.match);
    // What the host has silenced leaves the screen too, and so do the names that people had typed.
    const isWiped = !room.policy.chat || (room.policy.generatedNames && before?.policy.generatedNames === false);
    const muted = new Set(room.members.flatMap(({ id, muted }) => (muted ? id : [])));
    const kept = isWiped ? [] : chat.filter(({ member }) => !muted.has(member) && !isSilenced(member));
    this.state.patch({ room, result: isOutdated ? null : result, chat: kept });
    this.port.onMessage(room);
  }
}
