import { findMode } from '@coinop/shared/engine/options';
import type { ClientMessage } from '@coinop/shared/protocol/client-messages';
import { limits } from '@coinop/shared/protocol/limits';
import { type Choices, subProtocols } from '@coinop/shared/protocol/room';
import type { ChatMessage, ResultMessage, RoomMessage, ServerMessage } from '@coinop/shared/protocol/server-messages';
import { useEffect, useEffectEvent, useState } from 'react';
import { rememberedLoadout, rememberLoadout } from '../state/player';
import { Store } from '../state/store';
import { toast } from '../ui/toasts';
import { baseUrl } from './address';
import { loadCabinet } from './catalogue';
import type { Door } from './door';
import { Link } from './link';
import { LiveMatch } from './live-match';
import { firstWords } from './rooms';
import { followBuild } from './upgrade';

export interface RoomState {
  room: RoomMessage | null;
  /** The running match. It stays for a moment after its end, so that the last blow is seen before the results. */
  match: LiveMatch | null;
  /** Of the last match, until the next one starts or the game or mode is changed. */
  result: ResultMessage | null;
  /** The id of the last match that this page saw running. */
  witnessed: string | null;
  chat: readonly ChatMessage[];
  /** Why the server is not saving, while it is not. */
  notSaving: string | null;
}

const lastLookMs = 1500;
const keptChatLines = 4 * limits.chatHistory;

function openSocket(path: string): WebSocket {
  return new WebSocket(new URL(path, baseUrl).href.replace(/^http/, 'ws'), subProtocols.packed);
}

/** A stay in one room: what the server has said so far, and the way to answer. */
export class Session {
  readonly state = new Store<RoomState>({
    room: null,
    match: null,
    result: null,
    witnessed: null,
    chat: [],
    notSaving: null,
  });
  readonly link: Link;
  /** The game and mode for which the server has this player's loadout. */
  private outfittedFor = '';
  private lastLook: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly door: Door) {
    this.link = new Link({
      admit: () => door.admit(),
      openSocket,
      onMessage: (message) => this.receive(message),
      onFrame: (frame) => this.state.get().match?.receive(frame),
      onBuild: followBuild,
    });
    this.link.state.subscribe(() => {
      if (this.link.state.get().is !== 'open') return;
      this.state.get().match?.reconnected();
      // Whatever still holds is said again after hello.
      this.state.patch({ notSaving: null });
    });
  }

  /** For what the player asks for: if it cannot go out, they are told. */
  readonly send = (message: ClientMessage): boolean => {
    const isSent = this.link.send(message);
    if (!isSent) toast('Not connected. Try again in a moment.', 'problem');
    return isSent;
  };

  /** Lays choices over the player's loadout, here and in the rooms to come. */
  readonly setLoadout = (choices: Choices): void => {
    const { room } = this.state.get();
    if (!room) return;
    rememberLoadout(room.game, choices);
    void this.outfit(room);
  };

  /** Gives up the place for good. */
  leave(): void {
    if (this.state.get().room?.you) this.link.send({ type: 'leave' });
    this.door.forget?.();
    this.close();
  }

  close(): void {
    clearTimeout(this.lastLook);
    this.link.close();
  }

  private receive(message: ServerMessage): void {
    const { chat } = this.state.get();
    switch (message.type) {
      case 'room':
        this.enter(message);
        break;
      case 'result':
        this.state.patch({ result: message });
        if (message.result === 'abandoned') this.state.patch({ match: null });
        break;
      case 'chat':
        if (chat.every(({ id }) => id !== message.id))
          this.state.patch({ chat: [...chat, message].slice(-keptChatLines) });
        break;
      case 'notice':
        // A restart has a screen of its own, when the socket closes.
        if (message.code === 'restarting') break;
        this.state.patch({ notSaving: message.code === 'not-saving' ? message.message : null });
        if (message.code === 'saving-again') toast(message.message);
        break;
      case 'error':
        // A predicted intent that is refused is put right by the next snapshot.
        if (message.seq === undefined) toast(message.message, 'problem');
        break;
      case 'snapshot':
      case 'beat':
        break;
    }
  }

  private enter(room: RoomMessage): void {
    let { match, result, witnessed, chat, room: before } = this.state.get();
    if (room.match && room.match.id !== match?.info.id) {
      clearTimeout(this.lastLook);
      match = new LiveMatch(room.match, (message) => this.link.send(message));
      witnessed = room.match.id;
    } else if (room.match && match) {
      match.info = room.match;
    } else if (before?.match) {
      this.lastLook = setTimeout(() => this.state.patch({ match: null }), lastLookMs);
    }
    const choice = `${room.game} ${room.mode}`;
    if (`${result?.game} ${result?.mode}` !== choice || (room.match && room.match.id !== result?.match)) result = null;
    // What the host has silenced leaves the screen too, and so do the names that people had typed.
    const isWiped = !room.policy.chat || (room.policy.generatedNames && before?.policy.generatedNames === false);
    chat = isWiped ? [] : chat.filter((line) => !room.members.some(({ id, muted }) => muted && id === line.member));
    this.state.patch({ room, match, result, witnessed, chat });
    this.door.note?.(room);
    if (room.you === null || room.match || choice === this.outfittedFor) return;
    this.outfittedFor = choice;
    void this.outfit(room);
  }

  /** Sends the remembered loadout, and then whatever was waiting for the room to be entered. */
  private async outfit({ game, mode: modeId, code }: RoomMessage): Promise<void> {
    const cabinet = await loadCabinet(game).catch(() => null);
    const mode = cabinet && findMode(cabinet.game, modeId);
    const { room } = this.state.get();
    if (!mode || room?.game !== game || room.mode !== modeId) return;
    const loadout = rememberedLoadout(game, mode);
    const isSent = Object.keys(loadout).length === 0 || this.link.send({ type: 'loadout', loadout });
    if (!isSent) this.outfittedFor = '';
    for (const message of firstWords.get(code ?? '') ?? []) this.link.send(message);
    firstWords.delete(code ?? '');
  }
}

/** A session that lasts as long as the component, or until `visit` changes. Null for the first render. */
export function useSession(createDoor: () => Door, visit?: unknown): Session | null {
  const [session, setSession] = useState<Session | null>(null);
  const create = useEffectEvent(() => new Session(createDoor()));
  useEffect(() => {
    const created = create();
    setSession(created);
    return () => created.close();
  }, [visit]);
  return session;
}
