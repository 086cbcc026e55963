import type { MatchInfo } from './room';
import type { PatchMessage, RoomMessage } from './server-messages';

/** The part of a `room` message that is the same for every connection. */
export type SharedRoom = Omit<RoomMessage, 'type' | 'code' | 'you' | 'yours' | 'screen' | 'relayed' | 'match'>;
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

export function diffRooms(before: SharedRoom, { members, matches, ...after }: SharedRoom): Patch {
  const remaining = new Set([...members, ...matches].map(({ id }) => id));
  const lists = {
    members: changedItems('id', before.members, members, changedFields),
    matches: changedItems('id', before.matches, matches, changedMatch),
    removed: [...before.members, ...before.matches].map(({ id }) => id).filter((id) => !remaining.has(id)),
  };
  const changedLists = Object.entries(lists).filter(([, list]) => list.length > 0);
  return { ...changedFields(before, after), ...Object.fromEntries(changedLists) };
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
  const { members, matches, match = room.match?.id, removed = [], silenced: _silenced, ...fields } = patch;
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
    match: allMatches.find(({ id }) => id === match) ?? null,
  };
}
