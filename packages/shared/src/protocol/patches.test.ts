import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyPatch, diffRooms } from './patches';

const word = fc.constantFrom('a', 'b');
/** Ids only ever leave a list or join its end, as members and matches do. */
const listsOf = (prefix, item) =>
  fc
    .tuple(fc.array(fc.tuple(fc.option(item), fc.option(item)), { maxLength: 4 }), fc.array(item, { maxLength: 2 }))
    .map(([old, added]) => {
      const withIds = (items) => items.flatMap((each, index) => (each ? { id: `${prefix}${index}`, ...each } : []));
      return [
        withIds(old.map(([before]) => before)),
        withIds([...old.map(([before, after]) => before && after), ...added]),
      ];
    });
const seat = (member) => fc.record({ member: fc.constant(member), control: word, quit: fc.boolean() });
const members = listsOf('m', fc.record({ name: word, bot: fc.option(word), loadout: fc.dictionary(word, word) }));
const matches = listsOf(
  'g',
  fc.record({ pause: fc.option(fc.record({ by: word })), seats: fc.tuple(seat('x'), seat('y')) }),
);
const [finishes, standings] = ['f', 's'].map((prefix) =>
  listsOf(prefix, fc.record({ name: word, rounds: fc.array(word) })),
);
const cup = fc.option(fc.record({ phase: word, secondsLeft: fc.option(word), votes: fc.array(word) }));
const fields = fc.record({ host: fc.option(word), options: fc.dictionary(word, word), cup });

it('a patch, sent as JSON, turns any room into any later one, and is empty if nothing changed', () => {
  const property = fc.property(
    fc.record({ members, matches, finishes, standings }),
    fields,
    fields,
    (lists, ...rest) => {
      const [before, after] = rest.map((each, index) => ({
        ...each,
        ...Object.fromEntries(Object.entries(lists).map(([name, both]) => [name, both[index]])),
      }));
      const patch = JSON.parse(JSON.stringify({ type: 'patch', ...diffRooms(before, after) }));
      const match = after.matches.find(({ id }) => id === before.matches[0]?.id) ?? null;
      expect(applyPatch({ ...before, match: before.matches[0] ?? null }, patch)).toEqual({
        ...after,
        type: 'room',
        match,
      });
      expect(diffRooms(after, structuredClone(after))).toEqual({});
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
