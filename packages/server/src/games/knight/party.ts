import { once } from 'node:events';
import { at } from '@coinop/shared/engine/lists';
import { isStanding } from '@coinop/shared/games/knight/damage';
import { knight } from '@coinop/shared/games/knight/game';
import type { HeroKind } from '@coinop/shared/games/knight/heroes';
import { type QuestView, viewSchema } from '@coinop/shared/games/knight/schemas';
import type { Admission } from '@coinop/shared/protocol/routes';
import type { ResultMessage, RoomMessage, ServerMessage } from '@coinop/shared/protocol/server-messages';
import type { LinkState } from '@coinop/shared/room-client/link';
import { RoomClient } from '@coinop/shared/room-client/room-client';
import { Failure, messageOf } from '../../system/failure';
import type { Wish } from './alone';
import { askForPlace, openSocket } from './remote-arcade';
import { Screen } from './screen';
import type { Terminal } from './terminal';

export interface PartyWish {
  server: URL;
  /** Without one, a room is opened. */
  code: string | undefined;
  name: string;
  password: string | undefined;
  hero: HeroKind;
  choice: Wish;
}

/** How long a dropped line is tried again. */
const patienceMs = 60_000;
const otherVersion = new Failure('The server runs another version of Java Knight. Use the same release as it does.');

/** One quest in a room on a server. */
export class Party {
  private readonly client: RoomClient;
  private givingUp: NodeJS.Timeout | undefined;
  private room: RoomMessage | null = null;
  private quest: { id: string; screen: Screen } | null = null;
  /** The turn that this terminal may choose for now. */
  private open: { view: QuestView; seat: number } | null = null;
  private ending: ResultMessage | Failure | null = null;
  /** What the current question is about. When that changes, the question is withdrawn. */
  private topic = '';
  private change = new AbortController();

  private constructor(
    private readonly terminal: Terminal,
    private readonly wish: PartyWish,
    { code, token }: Admission,
  ) {
    const { server, name } = wish;
    this.client = new RoomClient({
      admit: async () => ({ ...(await askForPlace(server, `rooms/${code}/join`, { name, token })), person: true }),
      openSocket: (path) => openSocket(server, path),
      onMessage: (message) => this.hear(message),
      onBuild: (_build, isReadable) => isReadable || this.end(otherVersion),
    });
    this.client.link.state.subscribe(() => this.hearLink(this.client.link.state.get()));
  }

  /** A server that cannot be reached at the start is most likely mistyped, so it is not tried again. */
  static async play(terminal: Terminal, wish: PartyWish): Promise<void> {
    const { server, code, name, choice, password } = wish;
    const asking = code
      ? askForPlace(server, `rooms/${encodeURIComponent(code)}/join`, { name })
      : askForPlace(server, 'rooms', { name, game: knight.id, ...choice, password });
    const admission = await asking.catch((error: unknown) => Promise.reject(new Failure(messageOf(error))));
    await new Party(terminal, wish, admission).run();
  }

  private async run(): Promise<void> {
    const { client, terminal } = this;
    try {
      // Until the room has answered there would be no way to leave it.
      while (!this.room && !this.ending) await once(this.change.signal, 'abort');
      while (!this.ending) {
        const { signal } = this.change;
        await this.ask(signal);
        await terminal.idle(signal);
      }
    } finally {
      // A terminal keeps no token, so it gives its place up rather than leave the others waiting.
      client.send({ type: 'leave' });
      client.link.close();
      clearTimeout(this.givingUp);
    }
    if (this.ending instanceof Failure) throw this.ending;
    const { mode, result, reason, record } = this.ending;
    const recorded = mode === 'quest' ? `Won in ${record} turns.` : `${record} points.`;
    const note = result === 'abandoned' ? reason : record === null ? '' : recorded;
    terminal.print('', terminal.ink('bold', `THE END. ${note}`));
  }

  private hear(message: ServerMessage): void {
    const { terminal } = this;
    if (message.type === 'room') this.hearRoom(message);
    if (message.type === 'snapshot') this.hearSnapshot(message);
    if (message.type === 'result' && message.match === this.quest?.id) this.end(message);
    if (message.type === 'notice' || message.type === 'error') terminal.print(terminal.ink('harm', message.message));
    if (message.type === 'arcade' && message.notice) terminal.print(terminal.ink('harm', message.notice));
    // Whatever was refused is asked for again.
    if (message.type === 'error') this.askAgain();
    if (message.type === 'chat') terminal.print(terminal.ink('faint', `${message.name} says: ${message.text}`));
  }

  private hearLink(link: LinkState): void {
    if (link.is === 'ended') {
      this.end(new Failure(`The server closed the line: ${link.message}`));
    } else if (link.is === 'open') {
      clearTimeout(this.givingUp);
      this.givingUp = undefined;
    } else if (!this.givingUp) {
      this.givingUp = setTimeout(() => this.end(new Failure(`Nothing answers at ${this.wish.server}.`)), patienceMs);
      this.terminal.print(this.terminal.ink('harm', 'The line has dropped. Trying again…'));
      [this.room, this.open] = [null, null];
      this.turnTo('dropped');
    }
  }

  private async ask(signal: AbortSignal): Promise<void> {
    const { client, terminal, room, open } = this;
    if (open && this.quest) {
      const intent = await this.quest.screen.choose(open.view, open.seat, signal);
      if (intent) client.send({ type: 'intent', intent });
    } else if (room && !this.quest) {
      const players = room.members.filter(({ role }) => role === 'player').map(({ name }) => name);
      terminal.print('', terminal.ink('prize', `Room ${room.code}: ${players.join(', ')}`));
      if (room.host !== room.you) return terminal.print('Waiting for the host to begin.');
      terminal.print(
        `Friends join at ${this.wish.server}r/${room.code}`,
        '  1 Begin the quest',
        '  2 Add a bot companion',
      );
      const key = await terminal.ask([1, 2], signal);
      if (key !== null) client.send(key === 1 ? { type: 'start' } : { type: 'add-bot', level: 'hard' });
    }
  }

  private hearRoom(room: RoomMessage): void {
    const { match, members } = room;
    if (room.game !== knight.id) {
      this.end(new Failure(`That room is playing ${room.game}, not Java Knight.`));
      return;
    }
    if (!this.room && !match) this.client.send({ type: 'loadout', loadout: { hero: this.wish.hero } });
    if (match?.pause && !this.room?.match?.pause) this.terminal.print('The quest is paused.');
    this.room = room;
    if (match && match.id !== this.quest?.id) {
      this.quest = { id: match.id, screen: new Screen(this.terminal, match.seats) };
      const isSeated = match.seats.some(({ member }) => member === room.you);
      this.terminal.print('', isSeated ? 'The quest begins…' : 'This quest has no seat for you, so you are watching.');
    }
    if (!this.quest) this.turnTo(JSON.stringify([room.host, members.map(({ name, role }) => [name, role])]));
    else if (!this.open) this.turnTo('waiting');
  }

  private hearSnapshot({ seat, phase, view: views }: Extract<ServerMessage, { type: 'snapshot' }>): void {
    const view = viewSchema.safeParse(views.public).data;
    if (!view) {
      this.end(otherVersion);
      return;
    }
    this.quest?.screen.tell(view);
    if (seat === null) return;
    const { turn, stage } = view;
    const hero = at(view.heroes, seat);
    const isOver = stage === 'won' || stage === 'lost';
    const isDue = phase === 'playing' && !hero.choice && (isStanding(hero) || isOver);
    this.open = isDue && !isOver ? { view, seat } : null;
    const topic = isDue ? `turn ${turn} ${hero.drank} ${hero.gold} ${hero.relics}` : 'waiting';
    if (this.topic === topic) return;
    // The ending is already on the screen, and stays there.
    if (isDue && isOver) this.client.send({ type: 'intent', intent: { turn, action: 'finish' } });
    if (hero.choice && isStanding(hero) && !isOver)
      this.terminal.print(`Waiting for the others, ${view.secondsLeft} s at most.`);
    this.turnTo(topic);
  }

  private end(ending: ResultMessage | Failure): void {
    this.ending ??= ending;
    this.turnTo('end');
  }

  private turnTo(topic: string): void {
    if (topic !== this.topic) this.askAgain();
    this.topic = topic;
  }

  private askAgain(): void {
    this.change.abort();
    this.change = new AbortController();
  }
}
