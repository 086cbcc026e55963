import { kindAt } from '../arena';
import { playerBulletType } from '../file-1';
import { ticksIn } from '../geometry';
import { kindNamed, lookUp, type Named } from '../names';
import { type Action, builtIn, type Rule } from '../rule-file';
import type { CompiledRule, Program } from '../world';

/** What a rule on a touch means for the player in it. */
export interface Encounter {
  rule: CompiledRule;
  /** The player's side of the touch, what is on the other, and whether the player is the rule's `this`. */
  own: Named;
  other: Named;
  isFirst: boolean;
  hurts: boolean;
  blocks: boolean;
  /** 2 if it leads toward the end of the level, 1 if it only pays, and 0 if neither. */
  worth: number;
  /** Those of its conditions that can be asked from afar. */
  tests: CompiledRule['conditions'];
}

/** What a game's rules say of how to play it. It is read from the rules alone, once for each game. */
export interface Study {
  encounters: Encounter[];
  /** The player can fire or lay something, and how far in px that reaches. */
  isArmed: boolean;
  reachPixels: number;
  /** By a thing's key, what its weapons act on, what bounces off it, and what carries it. */
  prey: Uint8Array;
  balls: Uint8Array;
  rides: Uint8Array;
  preyTiles: number;
  /** By kind, what the level's end waits for. */
  awaited: Uint8Array;
  /** The longest timer on anything that the player sets off. */
  fuseTicks: number;
}

/** A kind's name also covers a player who has become that kind, which counts only if some rule can bring that about. */
function playersTest({ game, kinds, rules }: Program): (named: Named | null) => named is Named {
  const forms = new Set([kindNamed(game, builtIn.player)]);
  for (const form of forms) {
    for (const { a, b, index } of rules) {
      for (const action of game.rules[index]?.do ?? []) {
        if (action.type !== 'become' || action.who === 'new') continue;
        const subject = action.who === 'this' ? a : action.who === 'other' ? b : lookUp(game, action.of);
        if (action.who === 'owner' || subject?.things[kinds + form]) forms.add(kindNamed(game, action.kind));
      }
    }
  }
  forms.delete(-1);
  return (named): named is Named => [...forms].some((form) => named?.things[kinds + form]);
}

function harms(actions: readonly Action[], who: 'this' | 'other'): boolean {
  return actions.some((action) => (action.type === 'hurt' || action.type === 'destroy') && action.who === who);
}

/** The kinds that a button spawns, and those that these spawn or become in turn. */
function weaponsOf({ game, kinds, rules }: Program): Set<number> {
  const weapons = new Set<number>(game.player.gun.mode === 'off' ? [] : [kinds - 1]);
  const addMade = ({ do: actions }: Rule): void => {
    for (const action of actions) if (action.type === 'spawn') weapons.add(kindNamed(game, action.kind));
  };
  for (const rule of game.rules) if ('button' in rule.when && rule.when.button === 'fire') addMade(rule);
  // A set that grows while it is walked also visits what was added.
  for (const kind of weapons) {
    for (const [index, rule] of game.rules.entries())
      if (rules[index]?.a?.things[kind] && !('b' in rule.when)) addMade(rule);
  }
  weapons.delete(-1);
  return weapons;
}

/** Whether a rule spawns something when such a thing is gone. */
function leavesSomething({ game, arrivals }: Program, named: Named | null): boolean {
  return arrivals.some(
    ({ on, a, index }) =>
      on === 'gone' &&
      a?.things.some((isMeant, key) => isMeant && named?.things[key]) &&
      game.rules[index]?.do.some(({ type }) => type === 'spawn'),
  );
}

function encountersOf(program: Program, gates: Set<string>): Encounter[] {
  const { game } = program;
  const isPlayers = playersTest(program);
  return program.touches.flatMap((rule) => {
    const { if: conditions = [], do: actions = [], when } = game.rules[rule.index] ?? {};
    const tests = rule.conditions.filter((_, index) => ['counter', 'number'].includes(conditions[index]?.type ?? ''));
    const isCertain = tests.length === conditions.length;
    const has = (test: (action: Action) => boolean): boolean => actions.some(test);
    const removes = harms(actions, 'other') || harms(actions, 'this') || has(({ type }) => type === 'tile');
    const ends = has((action) => action.type === 'end' && action.how !== 'lose');
    const opens =
      removes &&
      (has((action) => action.type === 'count' && gates.has(action.counter)) ||
        (when !== undefined && 'b' in when && (gates.has(when.a) || gates.has(when.b))));
    const pays =
      removes &&
      has(
        (action) =>
          (action.type === 'count' && action.op === 'add' && action.amount >= 0) ||
          ['become', 'shield', 'pace'].includes(action.type),
      );
    const sides = [
      [rule.a, rule.b, true],
      [rule.b, rule.a, false],
    ] as const;
    return sides.flatMap(([own, other, isFirst]) => {
      if (!isPlayers(own) || !other) return [];
      const hurts =
        harms(actions, isFirst ? 'this' : 'other') || has((action) => action.type === 'end' && action.how === 'lose');
      const worth = hurts ? 0 : ends || opens ? 2 : pays ? 1 : 0;
      return [
        {
          rule,
          own,
          other,
          isFirst,
          hurts: hurts && isCertain,
          blocks: isFirst && rule.blocks && isCertain,
          worth,
          tests,
        },
      ];
    });
  });
}

const studies = new WeakMap<Program, Study>();

export function studyOf(program: Program): Study {
  const known = studies.get(program);
  if (known) return known;
  const { game, kinds, rules } = program;
  const arena = program.arenaFor(1);
  // The counters and the names that some condition waits on.
  const gates = new Set(
    game.rules.flatMap((rule) =>
      rule.if.flatMap((each) => (each.type === 'counter' ? each.counter : each.type === 'number' ? each.of : [])),
    ),
  );
  if (program.isVersus) gates.add(game.together.counter);
  const [weapons, isPlayers] = [[...weaponsOf(program)], playersTest(program)];
  const [prey, balls, rides] = [new Uint8Array(2 * kinds), new Uint8Array(2 * kinds), new Uint8Array(2 * kinds)];
  const mark = (into: Uint8Array, named: Named): void => {
    for (const [key, isNamed] of named.things.entries()) if (isNamed) into[key] = 1;
  };
  let [preyTiles, fuseTicks, lifeTicks] = [0, 0, Infinity];
  for (const { a, b, index, periodTicks } of rules) {
    const actions = game.rules[index]?.do ?? [];
    const does = (...types: Action['type'][]): boolean => actions.some(({ type }) => types.includes(type));
    const isWeapon = (named: Named | null): boolean => weapons.some((kind) => named?.things[kind]);
    const bursts = does('spawn') || (harms(actions, 'this') && leavesSomething(program, a));
    if (isWeapon(a) && periodTicks > 0 && bursts) fuseTicks = Math.max(fuseTicks, periodTicks);
    if (isWeapon(a) && periodTicks > 0 && harms(actions, 'this')) lifeTicks = Math.min(lifeTicks, periodTicks);
    for (const condition of isWeapon(a) && does('tile') ? (game.rules[index]?.if ?? []) : []) {
      if (condition.type === 'cell' && condition.is) preyTiles |= lookUp(game, condition.of).tiles;
    }
    if (!a || !b) continue;
    if (isWeapon(a) && does('tile')) preyTiles |= b.tiles;
    if (isWeapon(a) && (harms(actions, 'other') || does('count', 'become'))) mark(prey, b);
    if (isWeapon(b) && (harms(actions, 'this') || does('count'))) mark(prey, a);
    if (does('bounce') && isPlayers(b)) mark(balls, a);
    if (does('carry', 'block') && isPlayers(a)) mark(rides, b);
  }
  const awaited = Uint8Array.from(game.agents, ({ name, groups, type }) =>
    Number((type & (arena.goalTypes ?? 0)) !== 0 || [name, ...groups].some((each) => gates.has(each))),
  );
  for (const [index, { dieObjects, score }] of arena.kinds.entries()) {
    if (dieObjects & playerBulletType && weapons.includes(kinds - 1) && (score >= 0 || awaited[index])) prey[index] = 1;
  }
  for (const kind of weapons) prey[kind] = 0;
  if (!program.isVersus) prey.fill(0, kinds);
  const speeds = weapons.map((kind) =>
    kind === kinds - 1
      ? arena.player.gun.speed
      : kindAt(arena, kind).preset === 'still'
        ? 0
        : kindAt(arena, kind).speed,
  );
  const reachPixels = 26 + (Math.max(0, ...speeds) >> 16) * Math.min(lifeTicks, ticksIn(0.9));
  const study = {
    encounters: encountersOf(program, gates),
    isArmed: weapons.length > 0,
    reachPixels,
    prey,
    balls,
    rides,
    preyTiles,
    awaited,
    fuseTicks,
  };
  studies.set(program, study);
  return study;
}
