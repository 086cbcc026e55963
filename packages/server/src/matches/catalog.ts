import type { Game, Mode } from '@coinop/shared/engine/game';
import { at } from '@coinop/shared/engine/lists';
import { findMode, withSeatsOf } from '@coinop/shared/engine/options';
import { phrase } from '@coinop/shared/i18n/translate';
import type { ChoiceChange } from '@coinop/shared/protocol/client-messages';
import type { PoolEntry } from '@coinop/shared/protocol/cup';
import { parseOrRefuse, Refused } from '@coinop/shared/protocol/errors';
import type { Choice } from '@coinop/shared/protocol/room';
import { type Content, contentOf } from '../store/contents';

/** A room's choice of game, with what it names looked up. */
export interface Selection {
  choice: Choice;
  game: Game;
  mode: Mode;
  /** The content itself, or null. */
  document: unknown;
  /** Only this room has it. */
  isShelved?: boolean;
}

export type Playable = Content & Pick<Selection, 'isShelved'>;

/** What is played, whatever its options. */
export function keyOf({ game, mode, content }: Choice): string {
  return `${game} ${mode} ${content?.hash}`;
}

/** A takeover has the seats of its replay, and bots fill those that are left. */
export function withOpening(selection: Selection, { daily, takeover }: Pick<Choice, 'daily' | 'takeover'>): Selection {
  const choice = { ...selection.choice, ...(daily && { daily }), ...(takeover && { takeover }) };
  const mode = takeover ? { ...selection.mode, minSeats: 1, maxSeats: takeover.seats } : selection.mode;
  return { ...selection, choice, mode };
}

/** The games on offer, and the content that they are played from. Given a `room`, it looks on that one's shelf too. */
export class Catalog {
  readonly stock: (Content & { name: string })[];

  constructor(
    readonly games: readonly Game[],
    private readonly readStored: (hash: string, room?: string) => Promise<Playable | undefined>,
  ) {
    this.stock = games.flatMap(({ id, content }) =>
      Object.entries(content?.stock ?? {}).map(([name, document]) => ({
        ...contentOf(id, content?.title(document) ?? name, document),
        name,
      })),
    );
  }

  find(id: string): Game | undefined {
    return this.games.find((game) => game.id === id);
  }

  game(id: string): Game {
    const game = this.find(id);
    if (!game) throw new Refused('bad-request', `game: there is no "${id}". Choose from ${names(this.games)}.`);
    return game;
  }

  mode(game: Game, id: string | undefined): Mode {
    const mode = findMode(game, id);
    if (!mode) throw new Refused('bad-request', `mode: ${game.id} has no "${id}". Choose from ${names(game.modes)}.`);
    return mode;
  }

  isStock(hash: string): boolean {
    return this.stock.some((content) => content.hash === hash);
  }

  /** One that is published, by its hash or by the name of a stock game. */
  async content(reference: string, room?: string): Promise<Playable | undefined> {
    return (
      this.stock.find(({ hash, name }) => hash === reference || name === reference) ?? this.readStored(reference, room)
    );
  }

  /** It is taken to be, if the database cannot say. */
  isPublished(hash: string, room: string): Promise<boolean> {
    return this.content(hash, room).then(Boolean, () => true);
  }

  /** Lays a change over the current choice, or refuses it with the field at fault. */
  async choose(current: Choice | null, change: ChoiceChange, room?: string): Promise<Selection> {
    const game = this.game(change.game ?? current?.game ?? '');
    const sameGame = current?.game === game.id ? current : null;
    // A wrong mode is named before a missing document is.
    const named = this.mode(game, change.mode ?? sameGame?.mode);
    const reference = change.content ?? sameGame?.content?.hash;
    if (reference && !game.content) throw new Refused('bad-request', `content: ${game.id} takes none.`);
    const found = reference ? await this.content(reference, room) : this.firstStock(game);
    const { content, document } = documentOf(game, found);
    const meant = !change.content || change.mode !== undefined ? undefined : game.content?.seating?.(document).mode;
    const mode = withSeatsOf(game, meant === undefined ? named : this.mode(game, meant), document);
    const kept = sameGame?.mode === mode.id ? sameGame.options : {};
    const options = parseOrRefuse(mode.options, { ...kept, ...change.options }, 'options');
    return {
      choice: { game: game.id, mode: mode.id, options, content },
      game,
      mode,
      document,
      isShelved: found?.isShelved,
    };
  }

  /** The same game, mode and options with a stock document. */
  stockInstead(choice: Choice): Selection {
    const game = this.game(choice.game);
    const { content, document } = documentOf(game, this.firstStock(game));
    const mode = withSeatsOf(game, this.mode(game, choice.mode), document);
    return { choice: { game: game.id, mode: mode.id, options: choice.options, content }, game, mode, document };
  }

  private firstStock({ id }: Game): Playable | undefined {
    return this.stock.find(({ game }) => game === id);
  }

  /** Looks up what a cup is to draw from, which by default is what each game offers. */
  async pool(entries: readonly PoolEntry[] | undefined, room: string): Promise<Selection[]> {
    const usual = this.games.flatMap(
      ({ id, shortRounds }) => shortRounds?.pool.map((each) => ({ game: id, ...each })) ?? [],
    );
    const selections = await Promise.all((entries ?? usual).map((entry) => this.choose(null, entry, room)));
    const unfit = selections.find(({ game }) => !game.shortRounds);
    if (unfit) throw new Refused('bad-request', `pool: ${unfit.game.title} takes too long for a round of a cup.`);
    return selections;
  }

  /** Those of a stored pool that this release and this database still offer. */
  async restorePool(choices: readonly Choice[], room: string): Promise<Selection[]> {
    const selections = await Promise.all(choices.map((choice) => this.restore(choice, room)));
    return selections.filter(({ choice }, index) => keyOf(choice) === keyOf(at(choices, index)));
  }

  /** A stored choice, or the nearest that this release and this database still offer. */
  async restore(choice: Choice, room: string): Promise<Selection> {
    const { game, mode, options, content } = choice;
    const wishes = [{ game, mode, options, content: content?.hash }, { game, mode, content: content?.hash }, { game }];
    for (const wish of wishes) {
      try {
        return withOpening(await this.choose(null, wish, room), wish === wishes[0] ? choice : {});
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
      }
    }
    return this.choose(null, { game: this.games[0]?.id });
  }
}

function documentOf(game: Game, found: Content | undefined): { content: Choice['content']; document: unknown } {
  if (!game.content) return { content: null, document: null };
  if (found?.game !== game.id)
    throw new Refused(
      'not-found',
      phrase('There is no such game. It may have been removed.'),
      'content: there is no such game. It may have been removed.',
    );
  return {
    content: { hash: found.hash, title: found.title },
    document: game.content.schema.parse(JSON.parse(found.data)),
  };
}

function names(things: readonly { id: string }[]): string {
  return things.map(({ id }) => id).join(', ');
}
