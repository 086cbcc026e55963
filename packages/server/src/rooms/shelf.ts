import { en, phrase } from '@coinop/shared/i18n/translate';
import { parseOrRefuse, Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { idSchema } from '@coinop/shared/protocol/room';
import type { Shelved } from '@coinop/shared/protocol/shelf';
import type { Catalog } from '../matches/catalog';
import type { Moderation } from '../moderation/moderation';
import type { Quota } from '../moderation/quota';
import { insertNew } from '../store/bulk';
import { contentOf } from '../store/contents';
import { readRooms } from '../store/rooms';
import { deleteShelved, readShelf, type ShelfRow } from '../store/shelves';
import type { Db } from '../store/tables';
import type { Clock } from '../system/clock';
import { refuseMuted } from './machine/chat';
import { shownName } from './machine/names';
import { findMute } from './machine/sanctions';
import { findMember, runsRoom } from './machine/state';
import { identify, roomIdOf } from './machine/tokens';
import type { Member, RoomRecord } from './room-record';
import { readRoomRecord } from './stored-room';

export interface ShelfParts {
  db: Db;
  clock: Clock;
  catalog: Catalog;
  moderation: Pick<Moderation, 'restrictions'>;
  quota: Pick<Quota, 'admit'>;
}

/** A room's shelf, as one of its members uses it. It goes by what the room last stored, so any process can answer. */
export class Shelf {
  private constructor(
    private readonly parts: ShelfParts,
    private readonly record: RoomRecord,
    private readonly member: Member,
  ) {}

  static async open(parts: ShelfParts, token = ''): Promise<Shelf> {
    const [data = ''] = await readRooms(
      parts.db,
      [roomIdOf(token)].filter((id) => idSchema.safeParse(id).success),
    );
    const record = await readRoomRecord(data, async () => undefined);
    const member = record && identify(record, token)?.member;
    if (!record || !member)
      throw new Refused('bad-token', 'This needs the token of a member of an open room, as "Authorization: Bearer …".');
    return new Shelf(parts, record, member);
  }

  async list(): Promise<Shelved[]> {
    const { record, parts } = this;
    const { restrictions } = parts.moderation;
    const rows = (await readShelf(parts.db, record.id)).filter((row) => this.isShown(row));
    return rows.map(({ hash, title, game, member, name }) => {
      const owner = findMember(record, member);
      const by = restrictions.maskName(owner ? shownName(record, owner) : name);
      return { hash, title, game, by, mine: member === this.member.id };
    });
  }

  /** It takes the place of the member's game of the same name, or of their oldest if they have as many as they may. */
  async add(gameId: string, given: unknown): Promise<string> {
    const { record, member } = this;
    const { db, clock, catalog, moderation, quota } = this.parts;
    const game = catalog.game(gameId);
    if (!game.content) throw new Refused('bad-request', `game: ${game.id} is not played from a document.`);
    refuseMuted(member);
    const isHost = runsRoom(record, member);
    if (record.policy.shelf === false && !isHost)
      throw new Refused('not-allowed', en('The host has closed the shelf.'));
    const document = parseOrRefuse(game.content.schema, given, 'document');
    const content = contentOf(game.id, game.content.title(document), document);
    moderation.restrictions.refuseCabinet(game);
    moderation.restrictions.refuseContent(content);
    quota.admit(Buffer.byteLength(content.data));
    await db.transaction().execute(async (transaction) => {
      const rows = await readShelf(transaction, record.id);
      if (rows.some((row) => row.hash === content.hash && this.isShown(row))) return;
      const own = rows.filter((row) => row.member === member.id);
      const most = isHost ? Infinity : limits.shelfGamesPerMember;
      const kept = own.filter(({ title }) => title !== content.title).slice(0, most - 1);
      const gone = rows.filter((row) => !this.isShown(row) || (own.includes(row) && !kept.includes(row)));
      if (rows.length - gone.length >= limits.shelfGames)
        throw new Refused(
          'not-allowed',
          phrase('The shelf has its {most} games. Take one off first.', { most: limits.shelfGames }),
        );
      await deleteShelved(
        transaction,
        record.id,
        gone.map(({ hash }) => hash),
      );
      const owner = { member: member.id, token_hash: member.tokenHash ?? '', name: shownName(record, member) };
      await insertNew(transaction, 'shelves', [{ ...content, ...owner, room_id: record.id, at: clock.dateMs() }]);
    });
    return content.hash;
  }

  async remove(hash: string): Promise<void> {
    const { record, member, parts } = this;
    const row = (await readShelf(parts.db, record.id)).find((each) => each.hash === hash);
    if (row && row.member !== member.id && !runsRoom(record, member))
      throw new Refused('not-allowed', en("Only the host can take someone else's game off the shelf."));
    await deleteShelved(parts.db, record.id, [hash]);
  }

  /** What got someone muted or kicked may be their game. */
  private isShown(row: ShelfRow): boolean {
    const { record, parts } = this;
    const isSanctioned = record.banned.includes(row.token_hash) || findMute(record, [row.token_hash]) !== undefined;
    return !isSanctioned && !parts.moderation.restrictions.hides(row);
  }
}
