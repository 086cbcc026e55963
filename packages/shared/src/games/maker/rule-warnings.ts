import { at } from '../../engine/lists';
import { t } from '../../i18n/translate';
import { compileCondition } from './conditions';
import type { Path } from './fields';
import { firingOf } from './firing';
import { countersOf, kindNamed, lookUp, shownName, slotNamed } from './names';
import { clausesOf, namesFor, rolesOf } from './references';
import type { Action, Condition, Rule } from './rule-file';
import { beginTick, emptyWorld } from './step';
import type { Survey } from './survey';
import { newPlayer } from './world';

export type Warn = (path: Path, message: string) => void;

const needTouch = ['block', 'bounce', 'push', 'carry', 'side', 'rivals'];

/** A condition on a counter that nothing changes has the same answer for ever. */
function isNeverTrue({ game, program }: Survey, condition: Condition): boolean {
  if (condition.type === 'chance') return condition.percent === 0;
  if (condition.type !== 'counter' || condition.plus !== null) return false;
  const scope = slotNamed(game, condition.counter)?.scope;
  const isChanged = game.rules.some((rule) =>
    rule.do.some((action) => action.type === 'count' && action.counter === condition.counter),
  );
  if (isChanged || (scope !== 'game' && scope !== 'player' && scope !== 'thing')) return false;
  const starts = countersOf(game, scope).map(({ start }) => start);
  const player = { ...newPlayer(0, 0, 1), counters: starts, seatCounters: starts };
  const tick = beginTick(program, { ...emptyWorld(''), players: [player], counters: starts });
  return !compileCondition(game, { ...condition, who: 'this' })(tick, firingOf(player));
}

function faultsOf(survey: Survey, rule: Rule, names: ReturnType<typeof namesFor>): string[] {
  const { game, exists } = survey;
  const { when } = rule;
  const clauses = clausesOf(rule);
  const missing = clauses.flatMap((clause) =>
    Object.entries(rolesOf(clause)).flatMap(([field, role]) => {
      const name = Reflect.get(clause, field) as string | null;
      return name === null || names[role].includes(name)
        ? []
        : t('It names “{name}”, and the game has nothing of that name that fits here.', { name: shownName(name) });
    }),
  );
  if (missing.length > 0) return missing;
  const isTouch = 'b' in when;
  const absent = [when.a, isTouch ? when.b : null].filter((name) => name !== null && !exists(lookUp(game, name)));
  const uses = (who: string): boolean =>
    clauses.some((clause) => ('who' in clause && clause.who === who) || ('at' in clause && clause.at === who));
  const firstNew = rule.do.findIndex((action) => 'who' in action && action.who === 'new');
  const isTouched = (action: Action): boolean => action.type === 'tile' && action.where === 'touched';
  const needsThis = (action: Action): boolean => action.type !== 'count' && 'who' in action && action.who === 'this';
  return [
    ...absent.map((name) => t('It can never fire: there is never any “{name}”.', { name: shownName(name ?? '') })),
    rule.if.some((condition) => isNeverTrue(survey, condition)) &&
      t('It can never fire: one of its conditions is never true.'),
    rule.do.length === 0 && t('It does nothing yet.'),
    !isTouch &&
      (uses('other') || clauses.some(({ type }) => needTouch.includes(type)) || rule.do.some(isTouched)) &&
      t('Part of it needs something that was touched, and it is not about a touch.'),
    when.a === null &&
      rule.do.some(needsThis) &&
      t('Part of it acts on “this”, and the level’s timer has no thing. Pick “all”.'),
    firstNew >= 0 &&
      !rule.do.slice(0, firstNew).some(({ type }) => type === 'spawn') &&
      t('It acts on a new thing before it has spawned one.'),
  ].filter((fault) => fault !== false);
}

/** The rules that one firing of a rule is sure to set off in its turn. */
function feedsOf({ game, program }: Survey, index: number): number[] {
  const { do: actions, when } = at(game.rules, index);
  const made = actions.flatMap((action) => (action.type === 'spawn' ? kindNamed(game, action.kind) : []));
  const destroys = (who: string): boolean => actions.some((action) => action.type === 'destroy' && action.who === who);
  const { a, b } = at(program.rules, index);
  const removed = [
    ...(destroys('new') ? made : []),
    ...game.agents.flatMap((_, kind) => (destroys('this') && when.type !== 'gone' && a?.things[kind] ? kind : [])),
  ];
  const isGrowing =
    'b' in when && !destroys('this') && !destroys('other') && made.some((kind) => a?.things[kind] || b?.things[kind]);
  const fed = program.arrivals.filter((next) =>
    (next.on === 'appear' ? made : removed).some((kind) => next.a?.things[kind]),
  );
  return [...fed.map((next) => next.index), ...(isGrowing ? [index] : [])];
}

export function checkRules(survey: Survey, warn: Warn): void {
  const { game } = survey;
  const names = namesFor(game);
  // A condition may well end the chain, as when a flame spreads only so far.
  const feeds = game.rules.map((rule, index) => (rule.if.length > 0 ? [] : feedsOf(survey, index)));
  for (const [index, rule] of game.rules.entries()) {
    for (const fault of new Set(faultsOf(survey, rule, names))) warn(`rules.${index}`, fault);
    const reached = new Set(feeds[index]);
    for (const next of reached) for (const further of at(feeds, next)) reached.add(further);
    if (reached.has(index))
      warn(`rules.${index}`, t('It feeds itself: what it makes sets it off again, until the game stops it.'));
  }
}
