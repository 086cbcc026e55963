import { findMode } from '@coinop/shared/engine/options';
import type { ClientMessage } from '@coinop/shared/protocol/client-messages';
import { type Choices, type Device, subProtocols } from '@coinop/shared/protocol/room';
import type { RoomMessage, ServerMessage } from '@coinop/shared/protocol/server-messages';
import type { Link } from '@coinop/shared/room-client/link';
import { RoomClient, type RoomState } from '@coinop/shared/room-client/room-client';
import type { Cabinet } from '../cabinet/cabinet';
import { device } from '../input/device';
import { rememberedLoadout, rememberLoadout } from '../state/player';
import { Store } from '../state/store';
import { toast } from '../ui/toasts';
import { baseUrl } from './address';
import type { Admitter } from './admission';
import { profileSecret } from './api';
import { LiveMatch } from './live-match';
import { firstWords } from './rooms';
import { followBuild } from './upgrade';

export interface SessionState extends RoomState {
  /** The running match. It stays for a moment after its end, so that the last blow is seen before the results. */
  match: LiveMatch | null;
  /** The id of the last match that this page saw running. */
  witnessed: string | null;
}

const lastLookMs = 1500;

function openSocket(path: string): WebSocket {
  return new WebSocket(new URL(path, baseUrl).href.replace(/^http/, 'ws'), subProtocols.packed);
}

/** This page in one room: the room client, with the match that is on the screen and the player's loadout. */
export class Session {
  readonly state: Store<SessionState>;
  readonly link: Link;
  private readonly client: RoomClient;
  /** The game and mode for which the server has this player's loadout. */
  private outfittedFor = '';
  /** On this connection. */
  private reportedDevice: Device | null = null;
  private lastLook: ReturnType<typeof setTimeout> | undefined;
  private readonly subscriptions: (() => void)[];

  constructor(
    readonly admitter: Admitter,
    private readonly loadCabinet: (game: string) => Promise<Cabinet>,
  ) {
    this.client = new RoomClient({
      admit: () => admitter.admit(),
      openSocket,
      onMessage: (message) => this.receive(message),
      onFrame: (id, frame) => {
        const { match } = this.state.get();
        if (match?.info.id === id) match.receive(frame);
      },
      onBuild: followBuild,
    });
    this.link = this.client.link;
    this.state = new Store<SessionState>({ ...this.client.state.get(), match: null, witnessed: null });
    this.link.state.subscribe(() => {
      this.reportedDevice = null;
      if (this.link.state.get().is === 'open') this.state.get().match?.reconnected();
    });
    // When another tab moves or deletes the profile, joining again tells the room whose matches these are now.
    const followProfile = (): void => {
      if (this.link.state.get().is === 'open' && this.state.get().room?.you) admitter.admit().catch(() => {});
    };
    this.subscriptions = [profileSecret.subscribe(followProfile), device.subscribe(() => this.reportDevice())];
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
    this.admitter.forget?.();
    this.close();
  }

  close(): void {
    clearTimeout(this.lastLook);
    for (const stop of this.subscriptions) stop();
    this.link.close();
  }

  private receive(message: ServerMessage): void {
    if (message.type === 'room') this.enter(message);
    if (message.type === 'result' || message.type === 'chat' || message.type === 'notice') {
      const isAbandoned = message.type === 'result' && message.result === 'abandoned';
      this.state.patch({ ...this.client.state.get(), ...(isAbandoned && { match: null }) });
    }
    if (message.type === 'notice' && message.code === 'saving-again') toast(message.message);
    // A predicted intent that is refused is put right by the next snapshot.
    if (message.type === 'error' && message.seq === undefined) toast(message.message, 'problem');
  }

  private enter(room: RoomMessage): void {
    let { match, witnessed, room: before } = this.state.get();
    if (room.match && room.match.id !== match?.info.id) {
      clearTimeout(this.lastLook);
      match = new LiveMatch(room.match, room.yours, (message) => this.link.send(message), this.loadCabinet);
      witnessed = room.match.id;
    } else if (room.match && match) {
      match.info = room.match;
    } else if (before?.match) {
      this.lastLook = setTimeout(() => this.state.patch({ match: null }), lastLookMs);
    }
    this.state.patch({ ...this.client.state.get(), match, witnessed });
    const choice = `${room.game} ${room.mode}`;
    this.admitter.note?.(room);
    this.reportDevice();
    if (room.you === null || room.match || choice === this.outfittedFor) return;
    this.outfittedFor = choice;
    void this.outfit(room);
  }

  private reportDevice(): void {
    if (this.reportedDevice === device.get() || !this.state.get().room?.you) return;
    if (this.link.send({ type: 'device', device: device.get() })) this.reportedDevice = device.get();
  }

  /** Sends the remembered loadout, and then whatever was waiting for the room to be entered. */
  private async outfit({ game, mode: modeId, code }: RoomMessage): Promise<void> {
    const cabinet = await this.loadCabinet(game).catch(() => null);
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
