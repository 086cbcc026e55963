import type { Design } from './file';
import { namesOf } from './names';
import { builtIn, type Clause, type Rule } from './rule-file';

/** What a name in a rule may stand for. */
export type Role =
  'thing' | 'touchable' | 'countable' | 'content' | 'kind' | 'form' | 'tile' | 'tiles' | 'counter' | 'reading';

/** The fields of a clause that hold a name and are in use, with the role of each. */
export function rolesOf(clause: Clause): Record<string, Role> {
  const roles: Record<string, Role> = {};
  if ('a' in clause) roles.a = 'thing';
  if ('b' in clause) roles.b = 'touchable';
  if ('counter' in clause) roles.counter = clause.type === 'count' ? 'counter' : 'reading';
  if ('plus' in clause) roles.plus = 'reading';
  if ('kind' in clause) roles.kind = clause.type === 'spawn' ? 'kind' : 'form';
  if ('to' in clause) roles.to = 'countable';
  if (clause.type === 'tile') Object.assign(roles, { tile: 'tile' }, clause.where === 'all' && { of: 'tiles' });
  else if (clause.type === 'number') roles.of = 'countable';
  else if (clause.type === 'cell') roles.of = 'content';
  else if ('of' in clause && (clause.who === 'all' || clause.who === 'mine')) roles.of = 'thing';
  return roles;
}

export function namesFor(game: Design): Record<Role, string[]> {
  const { things, kinds, tiles, tileGroups, counters } = namesOf(game);
  const countable = [...new Set([...things, ...tiles, ...tileGroups])];
  return {
    thing: things,
    touchable: [...countable, builtIn.edge],
    countable,
    content: [builtIn.nothing, ...countable, builtIn.edge],
    kind: kinds,
    form: [...kinds, builtIn.player],
    tile: tiles,
    tiles: [...new Set([...tiles, ...tileGroups])],
    counter: counters,
    reading: [...counters, builtIn.level, builtIn.time],
  };
}

export function clausesOf(rule: Rule): Clause[] {
  return [rule.when, ...rule.if, ...rule.do];
}

/** Makes all that named something name it by its new name. Counters have names of their own. */
export function withRenamed(game: Design, from: string, to: string, isCounter: boolean): Design {
  const renamed = <Name extends string | null>(name: Name): Name | string => (name === from ? to : name);
  const inClause = <Each extends Clause>(clause: Each): Each => {
    const fields = Object.entries(rolesOf(clause)).filter(
      ([, role]) => (role === 'counter' || role === 'reading') === isCounter,
    );
    return {
      ...clause,
      ...Object.fromEntries(fields.map(([field]) => [field, renamed(Reflect.get(clause, field) as string | null)])),
    };
  };
  const rules = game.rules.map((rule) => ({
    when: inClause(rule.when),
    if: rule.if.map(inClause),
    do: rule.do.map(inClause),
  }));
  if (isCounter) return { ...game, rules, together: { ...game.together, counter: renamed(game.together.counter) } };
  const agents = game.agents.map((agent) => ({
    ...agent,
    on: renamed(agent.on),
    motion: { ...agent.motion, target: renamed(agent.motion.target) },
  }));
  return { ...game, rules, agents };
}
