import type { Seat } from '@coinop/shared/engine/game';
import { termsOf } from '@coinop/shared/engine/options';
import { LocalPlayers } from '@coinop/shared/netcode/local-players';
import type { PlayMessage } from '@coinop/shared/protocol/client-messages';
import type { MatchInfo } from '@coinop/shared/protocol/room';
import type { PressMessage } from '@coinop/shared/protocol/server-messages';
import { isKeyframe, type Snapshot } from '@coinop/shared/snapshot/frames';
import type { Cabinet } from '../cabinet/cabinet';
import { allowsDevices } from '../input/device';
import { PressReceiver } from '../input/relay';
import { type Player, playerOf } from '../stage/player';
import { messageOf } from '../state/loading';
import { Store } from '../state/store';
import { loadContent } from './catalogue';

export type MatchLoad =
  | { is: 'loading' }
  | { is: 'ready'; cabinet: Cabinet; local: LocalPlayers; players: readonly Player[] }
  | { is: 'failed'; message: string };

/** This page's end of one match. Frames may come before the game's code does, and wait for it. */
export class LiveMatch {
  /** Once ready, it has a player for every seat. Only those whose frames come here can be played. */
  readonly load = new Store<MatchLoad>({ is: 'loading' });
  /** The newest snapshot of this page's first seat, for a controller, which draws no scene. */
  readonly snapshot = new Store<Snapshot | null>(null);
  private receivers: PressReceiver[] = [];
  private waiting: { frame: Uint8Array; atMs: number }[] = [];

  constructor(
    /** As the room last told it. */
    public info: MatchInfo,
    private readonly post: (message: PlayMessage) => void,
    private readonly loadCabinet: (game: string) => Promise<Cabinet>,
  ) {
    this.prepare().catch((error) => this.fail(error));
  }

  receive(frame: Uint8Array): void {
    const load = this.load.get();
    if (isKeyframe(frame)) this.waiting = [];
    if (load.is === 'loading') this.waiting.push({ frame, atMs: performance.now() });
    try {
      if (load.is === 'ready') this.snapshot.set(load.local.receive(frame, performance.now()));
    } catch (error) {
      this.fail(error);
    }
  }

  press({ member, held }: PressMessage): void {
    this.receivers[this.info.seats.findIndex((seat) => seat.member === member)]?.hear(held);
  }

  /** What was predicted no longer holds: the socket is new, or the seat has been played elsewhere. */
  restartPrediction(): void {
    const load = this.load.get();
    if (load.is === 'ready') load.local.reconnected();
  }

  private fail(error: unknown): void {
    this.load.set({ is: 'failed', message: messageOf(error) });
  }

  private async prepare(): Promise<void> {
    const { game, mode, options, seats, content } = this.info;
    const cabinet = await this.loadCabinet(game);
    const loadouts = seats.map(({ loadout }) => loadout);
    const setup = { mode, options, loadouts, content: await loadContent(cabinet.game, content), ...termsOf(this.info) };
    const post = (message: PlayMessage, seat: Seat | null): void =>
      this.post({ ...message, member: seats[seat ?? -1]?.member });
    const local = new LocalPlayers(cabinet.game, setup, post);
    const players = seats.map((_, seat) => playerOf(seat, local.playerAt(seat)));
    if (allowsDevices(cabinet, options)) this.receivers = players.map(({ controls }) => new PressReceiver(controls));
    for (const { frame, atMs } of this.waiting.splice(0)) this.snapshot.set(local.receive(frame, atMs));
    this.load.set({ is: 'ready', cabinet, local, players });
  }
}
