import type { Game } from '@coinop/shared/engine/game';
import { at } from '@coinop/shared/engine/lists';
import { en, phrase } from '@coinop/shared/i18n/translate';
import type { ChoiceChange } from '@coinop/shared/protocol/client-messages';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { Choice } from '@coinop/shared/protocol/room';
import { dateOf, dayMs, seedOfDay } from '../store/dailies';
import type { Moment } from '../store/moment';
import type { Db } from '../store/tables';
import { fingerprintOf, readTakeover } from '../store/takeovers';
import type { Clock } from '../system/clock';
import { randomSecret, sha256 } from '../system/secrets';
import { type Catalog, type Selection, withOpening } from './catalog';
import type { Opening } from './opening';

function challengeOf({ id, dailies, modes }: Game, day: string): ChoiceChange {
  const turns = dailies ?? [{ mode: modes[0].id }];
  return { game: id, ...at(turns, (Date.parse(day) / dayMs) % turns.length) };
}

/** Adds daily challenges and takeovers to what the catalog offers. */
export class Openings {
  constructor(
    private readonly db: Db,
    private readonly catalog: Catalog,
    private readonly clock: Clock,
  ) {}

  get today(): string {
    return dateOf(this.clock.dateMs());
  }

  /** As `Catalog.choose`. A challenge or a takeover stays chosen while nothing changes that it depends on. */
  async choose(current: Choice | null, change: ChoiceChange, room?: string): Promise<Selection> {
    const { catalog, today } = this;
    if (change.takeover) return this.chooseTakeover(change.takeover, room);
    if (change.daily) {
      const challenge = challengeOf(catalog.game(change.game ?? current?.game ?? ''), today);
      return withOpening(await catalog.choose(null, { ...challenge, options: change.options }, room), { daily: today });
    }
    const selection = await catalog.choose(current, change, room);
    if (!current || change.game || change.mode || change.content || change.daily === false) return selection;
    const { choice, game } = selection;
    const hasOtherOptions = Object.keys(choice.options).some(
      (name) => name !== game.devicesOption && choice.options[name] !== current.options[name],
    );
    return current.takeover && hasOtherOptions ? selection : withOpening(selection, current);
  }

  /** For a choice with `daily` or `takeover`. Throws `Refused`. */
  async open(choice: Choice, room: string): Promise<Opening> {
    if (choice.takeover) return { moment: (await this.read(choice.takeover.id)).moment };
    const { today } = this;
    const selection = choice.daily === today ? undefined : await this.choose(choice, { daily: true }, room);
    return { seed: sha256(`${await seedOfDay(this.db, today, randomSecret())} ${choice.game}`), selection };
  }

  private async chooseTakeover(id: string, room: string | undefined): Promise<Selection> {
    const { moment, seat } = await this.read(id);
    const { game, mode, options, content, loadouts, checkpoint } = moment;
    const selection = await this.catalog.choose(null, { game, mode, options, content: content?.hash }, room);
    if (selection.game.content && content?.fingerprint !== fingerprintOf(selection.document))
      throw new Refused('bad-request', en('This replay has been tampered with: it holds another game than it names.'));
    const atMs = Math.round((1000 * checkpoint.tick) / selection.game.ticksPerSecond);
    return withOpening(selection, { takeover: { id, seats: loadouts.length, seat, atMs } });
  }

  private async read(id: string): Promise<{ moment: Moment; seat: number }> {
    const found = await readTakeover(this.db, id);
    if (!found) {
      throw new Refused(
        'not-found',
        phrase('A moment of a replay is kept for {hours} hours. Open the replay and choose it again.', {
          hours: limits.takeoverHours,
        }),
      );
    }
    if (found.moment.rulesVersion !== this.catalog.find(found.moment.game)?.rulesVersion)
      throw new Refused('not-allowed', en('The rules have changed since this match, so it cannot be played on.'));
    return found;
  }
}
