import { at } from '@coinop/shared/engine/lists';
import { isStanding } from '@coinop/shared/games/knight/damage';
import { knight } from '@coinop/shared/games/knight/game';
import type { HeroKind } from '@coinop/shared/games/knight/heroes';
import { type QuestView, viewSchema } from '@coinop/shared/games/knight/schemas';
import type { ResultMessage, RoomMessage, ServerMessage } from '@coinop/shared/protocol/server-messages';
import { Failure } from '../failure';
import { type Listener, RoomLink } from './room-link';
import { Screen } from './screen';
import type { Terminal } from './terminal';

export interface PartyWish {
  server: URL;
  /** Without one, a room is opened. */
  code: string | undefined;
  name: string;
  password: string | undefined;
  hero: HeroKind;
  short: boolean;
}

/** One quest in a room on a server. */
export class Party implements Listener {
  private readonly link: RoomLink;
  private room: RoomMessage | null = null;
  private quest: { id: string; screen: Screen } | null = null;
  /** The turn that this terminal may choose for now. */
  private open: { view: QuestView; seat: number } | null = null;
  private ending: ResultMessage | Failure | null = null;
  /** What the current question is about. When that changes, the question is withdrawn. */
  private topic = '';
  private change = new AbortController();
  private readonly chatIds = new Set<string>();

  constructor(
    private readonly terminal: Terminal,
    private readonly wish: PartyWish,
  ) {
    this.link = new RoomLink(wish.server, wish.name, this);
  }

  async play(): Promise<void> {
    const { link, terminal } = this;
    const { code, short, password } = this.wish;
    await (code ? link.join(code) : link.create({ game: knight.id, options: { short }, password }));
    try {
      while (!this.ending) {
        const { signal } = this.change;
        await this.ask(signal);
        await terminal.idle(signal);
      }
    } finally {
      link.leave();
    }
    if (this.ending instanceof Failure) throw this.ending;
    const { result, reason, record } = this.ending;
    const note = result === 'abandoned' ? reason : record === null ? '' : `Won in ${record} turns.`;
    terminal.print('', terminal.ink('bold', `THE END. ${note}`));
  }

  hear(message: ServerMessage): void {
    const { terminal } = this;
    if (message.type === 'room') this.hearRoom(message);
    if (message.type === 'snapshot') this.hearSnapshot(message);
    if (message.type === 'result' && message.match === this.quest?.id) this.end(message);
    if (message.type === 'notice' || message.type === 'error') terminal.print(terminal.ink('harm', message.message));
    // Whatever was refused is asked for again.
    if (message.type === 'error') this.askAgain();
    if (message.type === 'chat' && !this.chatIds.has(message.id)) {
      this.chatIds.add(message.id);
      terminal.print(terminal.ink('faint', `${message.name} says: ${message.text}`));
    }
  }

  dropped(): void {
    this.terminal.print(this.terminal.ink('harm', 'The line has dropped. Trying again…'));
    [this.room, this.open] = [null, null];
    this.turnTo('dropped');
  }

  failed(failure: Failure): void {
    this.end(failure);
  }

  private async ask(signal: AbortSignal): Promise<void> {
    const { link, terminal, room, open } = this;
    if (open && this.quest) {
      const intent = await this.quest.screen.choose(open.view, open.seat, signal);
      if (intent) link.send({ type: 'intent', intent });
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
      if (key !== null) link.send(key === 1 ? { type: 'start' } : { type: 'add-bot', level: 'hard' });
    }
  }

  private hearRoom(room: RoomMessage): void {
    const { match, members } = room;
    if (room.game !== knight.id) {
      this.end(new Failure(`That room is playing ${room.game}, not Java Knight.`));
      return;
    }
    if (!this.room && !match) this.link.send({ type: 'loadout', loadout: { hero: this.wish.hero } });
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
      this.end(new Failure('The server runs another version of Java Knight. Use the same release as it does.'));
      return;
    }
    this.quest?.screen.tell(view);
    if (seat === null) return;
    const { turn, stage } = view;
    const hero = at(view.heroes, seat);
    const isOver = stage === 'won' || stage === 'lost';
    const isDue = phase === 'playing' && !hero.choice && (isStanding(hero) || isOver);
    this.open = isDue && !isOver ? { view, seat } : null;
    const topic = isDue ? `turn ${turn} ${hero.drank}` : 'waiting';
    if (this.topic === topic) return;
    // The ending is already on the screen, and stays there.
    if (isDue && isOver) this.link.send({ type: 'intent', intent: { turn, action: 'finish' } });
    if (hero.choice && !isOver) this.terminal.print(`Waiting for the others, ${view.secondsLeft} s at most.`);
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
