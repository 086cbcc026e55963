import { at } from '@coinop/shared/engine/lists';
import { LocalPlayers } from '@coinop/shared/netcode/local-players';
import type { MatchClient } from '@coinop/shared/netcode/match-client';
import type { PlayMessage } from '@coinop/shared/protocol/client-messages';
import type { MatchInfo } from '@coinop/shared/protocol/room';
import { isKeyframe } from '@coinop/shared/snapshot/frames';
import type { Cabinet } from '../cabinet/cabinet';
import { type Player, playerOf } from '../stage/player';
import { messageOf } from '../state/loading';
import { Store } from '../state/store';
import { loadContent } from './catalogue';

export type MatchLoad =
  | { is: 'loading' }
  | { is: 'ready'; cabinet: Cabinet; client: MatchClient; player: Player }
  | { is: 'failed'; message: string };

/** This page's end of one match. Frames may come before the game's code does, and wait for it. */
export class LiveMatch {
  readonly load = new Store<MatchLoad>({ is: 'loading' });
  private local: LocalPlayers | null = null;
  private waiting: { frame: Uint8Array; atMs: number }[] = [];

  constructor(
    /** As the room last told it. */
    public info: MatchInfo,
    private readonly members: readonly string[],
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
      if (load.is === 'ready') this.local?.receive(frame, performance.now());
    } catch (error) {
      this.fail(error);
    }
  }

  reconnected(): void {
    this.local?.reconnected();
  }

  private fail(error: unknown): void {
    this.load.set({ is: 'failed', message: messageOf(error) });
  }

  private async prepare(): Promise<void> {
    const { game, mode, options, seats, content } = this.info;
    const cabinet = await this.loadCabinet(game);
    const loadouts = seats.map(({ loadout }) => loadout);
    const setup = { mode, options, loadouts, content: await loadContent(cabinet.game, content) };
    const seated = seats.flatMap(({ member }, seat) => (this.members.includes(member) ? { member, seat } : []));
    this.local = new LocalPlayers(cabinet.game, setup, seated, (message, member) =>
      this.post(this.members.length > 1 ? { ...message, member } : message),
    );
    for (const { frame, atMs } of this.waiting.splice(0)) this.local.receive(frame, atMs);
    const { client, input } = at(this.local.players, 0);
    this.load.set({ is: 'ready', cabinet, client, player: playerOf(client, input) });
  }
}
