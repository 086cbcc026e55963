import { createRng } from '@coinop/shared/engine/rng';
import { generateName } from '@coinop/shared/protocol/names';
import type { Member, RoomRecord } from '../room-record';
import type { RoomState } from './state';

export function shownName({ policy }: RoomRecord, { name, alias }: Pick<Member, 'name' | 'alias'>): string {
  return policy.generatedNames ? alias : name;
}

/** As others see it. A result is stored with `shownName`, and masked whenever it is read. */
export function maskedName({ record, restrictions }: RoomState, person: Pick<Member, 'name' | 'alias'>): string {
  return restrictions.maskName(shownName(record, person));
}

function folded(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase();
}

/** The second Sam in a room is "Sam 2". */
export function distinctName({ members }: RoomRecord, member: string, wish: string): string {
  const taken = new Set(members.filter(({ id }) => id !== member).map(({ name }) => folded(name)));
  let name = wish;
  for (let count = 2; taken.has(folded(name)); count++) name = `${wish} ${count}`;
  return name;
}

export function unusedAlias({ members }: RoomRecord, seed: string): string {
  const rng = createRng(seed);
  for (;;) {
    const name = generateName(rng);
    if (!members.some((member) => member.alias === name || member.name === name)) return name;
  }
}
