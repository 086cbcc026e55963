import type { CupInfo } from './cup';
import type { MatchInfo } from './room';
import type { PatchMessage, RoomMessage } from './server-messages';

/** The fields of a `room` message that differ from one connection to the next, but for `match`. */
export type OwnField = 'code' | 'you' | 'yours' | 'screen' | 'relayed' | 'following' | 'picks';
/** The part of a `room` message that is the same for every connection. */
export type SharedRoom = Omit<RoomMessage, 'type' | 'match' | OwnField>;
export type Patch = Omit<PatchMessage, 'type'>;

/** The fields of `after` that differ. */
export function changedFields<Item extends object>(before: Item, after: Item): Partial<Item> {
  const changes: Partial<Item> = {};
  for (const name in after) {
    const [old, value] = [before[name], after[name]];
    if (old !== value && JSON.stringify(old) !== JSON.stringify(value)) changes[name] = value;
  }
  return changes;
}

export function isEmpty(changes: object): boolean {
  return Object.keys(changes).length === 0;
}

function changedItems<Key extends string, Item extends Record<Key, string>, Changes extends object>(
  key: Key,
  before: readonly Item[],
  after: readonly Item[],
  compare: (before: Item, after: Item) => Changes,
): (Item | (Changes & Pick<Item, Key>))[] {
  const known = new Map(before.map((item) => [item[key], item]));
  return after.flatMap((item): (Item | (Changes & Pick<Item, Key>))[] => {
    const old = known.get(item[key]);
    if (!old) return [item];
    const changes = compare(old, item);
    return isEmpty(changes) ? [] : [{ ...({ [key]: item[key] } as Pick<Item, Key>), ...changes }];
  });
}

function changedMatch(before: MatchInfo, { seats, ...after }: MatchInfo): Omit<MatchPatch, 'id'> {
  const changedSeats = changedItems('member', before.seats, seats, changedFields);
  return { ...changedFields(before, after), ...(changedSeats.length > 0 && { seats: changedSeats }) };
}

type MatchPatch = NonNullable<Patch['matches']>[number];

function idsOf({ members, matches, finishes, standings }: SharedRoom): string[] {
  return [...members, ...matches, ...finishes, ...standings].map(({ id }) => id);
}

export function diffRooms(before: SharedRoom, room: SharedRoom): Patch {
  const { members, matches, finishes, standings, ...after } = room;
  const remaining = new Set(idsOf(room));
  const lists = {
    members: changedItems('id', before.members, members, changedFields),
    matches: changedItems('id', before.matches, matches, changedMatch),
    finishes: changedItems('id', before.finishes, finishes, changedFields),
    standings: changedItems('id', before.standings, standings, changedFields),
    removed: idsOf(before).filter((id) => !remaining.has(id)),
  };
  const changedLists = Object.entries(lists).filter(([, list]) => list.length > 0);
  const patch: Patch = { ...changedFields(before, after), ...Object.fromEntries(changedLists) };
  for (const name of ['daily', 'takeover'] as const) if (before[name] && !after[name]) patch[name] = null;
  if (patch.cup && before.cup && after.cup) patch.cup = changedFields(before.cup, after.cup);
  return patch;
}

function patchItems<Key extends string, Item extends Record<Key, string>, Changes extends Record<Key, string>>(
  key: Key,
  items: readonly Item[],
  patches: readonly Changes[] = [],
  merge = (item: Item, changes: Changes): Item => ({ ...item, ...changes }),
): Item[] {
  const byKey = new Map<string, Item>(items.map((item) => [item[key], item]));
  for (const changes of patches) {
    const item = byKey.get(changes[key]);
    byKey.set(changes[key], item ? merge(item, changes) : (changes as Record<Key, string> as Item));
  }
  return [...byKey.values()];
}

/** What has not changed keeps its identity. */
export function applyPatch(room: RoomMessage, patch: PatchMessage): RoomMessage {
  const {
    members,
    matches,
    finishes,
    standings,
    cup,
    match = room.match?.id,
    removed = [],
    silenced: _silenced,
    ...fields
  } = patch;
  const remains = ({ id }: { id: string }): boolean => !removed.includes(id);
  const allMatches = patchItems('id', room.matches.filter(remains), matches, (item, changes) => ({
    ...item,
    ...changes,
    seats: patchItems('member', item.seats, changes.seats),
  }));
  return {
    ...room,
    ...fields,
    type: 'room',
    members: patchItems('id', room.members.filter(remains), members),
    matches: allMatches,
    finishes: patchItems('id', room.finishes.filter(remains), finishes),
    standings: patchItems('id', room.standings.filter(remains), standings),
    cup: cup === undefined ? room.cup : cup && ({ ...room.cup, ...cup } as CupInfo),
    match: allMatches.find(({ id }) => id === match) ?? null,
  };
}
