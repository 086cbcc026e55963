import { idSchema, isRemote } from '@coinop/shared/protocol/room';
import type { Place } from '@coinop/shared/protocol/routes';
import type { Restrictions } from '../moderation/restrictions';
import { readRooms } from '../store/rooms';
import type { Db } from '../store/tables';
import { shownName } from './machine/names';
import { heldPlaceOf } from './machine/state';
import { identify, roomIdOf } from './machine/tokens';
import { readRoomRecord } from './stored-room';

/** The open rooms in which these tokens still have a member, from what the rooms last stored. */
export async function readPlaces(db: Db, tokens: readonly string[], restrictions: Restrictions): Promise<Place[]> {
  const places: Place[] = [];
  const ids = tokens.map(roomIdOf).filter((id) => idSchema.safeParse(id).success);
  for (const data of await readRooms(db, ids)) {
    const record = await readRoomRecord(data, async () => undefined);
    const own = tokens.filter((token) => roomIdOf(token) === record?.id);
    const member = record && own.map((token) => identify(record, token)?.member).find(Boolean);
    if (!record || !member) continue;
    const { game, mode, content } = record.choice;
    places.push({
      room: record.id,
      game,
      mode,
      title: restrictions.maskContent(content)?.title ?? null,
      others: record.members
        .filter((each) => each !== member && isRemote(each))
        .map((each) => restrictions.maskName(shownName(record, each))),
      seated: heldPlaceOf(record, member.id) !== undefined,
    });
  }
  return places;
}
