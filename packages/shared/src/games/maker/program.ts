import { compileAction } from './actions';
import { type Arena, compileArena } from './arena';
import { buttonBits } from './buttons';
import { compileCondition } from './conditions';
import type { Design } from './file';
import { agentSchema } from './file-2';
import { ticksIn } from './geometry';
import { countersOf, kindCount, lookUp, slotNamed } from './names';
import type { Rule } from './rule-file';
import { tilePixels } from './tuning';
import type { CompiledRule, Program } from './world';

function compileRule(game: Design, rule: Rule, index: number): CompiledRule {
  const { when } = rule;
  const does = (...types: string[]): boolean => rule.do.some(({ type }) => types.includes(type));
  return {
    index,
    on: when.type,
    button: 'button' in when ? buttonBits[when.button] : 0,
    a: when.a === null ? null : lookUp(game, when.a),
    b: 'b' in when ? lookUp(game, when.b) : null,
    periodTicks: 'seconds' in when ? Math.max(1, ticksIn(when.seconds)) : 0,
    conditions: rule.if.map((condition) => compileCondition(game, condition)),
    actions: rule.do.map((action) => compileAction(game, action)),
    blocks: does('block', 'bounce'),
    pushes: does('push'),
    isHeard: does('sound', 'say'),
  };
}

function isPlain({ rules, levels, counters, together, level, player, agents }: Design): boolean {
  const isUsual = ({ motion, width, height }: typeof player | (typeof agents)[number]): boolean =>
    motion.preset === 'free' && !motion.wraps && width === tilePixels && height === tilePixels;
  const hasNoLists = rules.length + levels.length + counters.length === 0;
  return hasNoLists && together.mode === 'co-op' && !level.turns && [player, ...agents].every(isUsual);
}

const programs = new WeakMap<Design, Program>();

export function programOf(game: Design): Program {
  const known = programs.get(game);
  if (known) return known;
  const rules = game.rules.map((rule, index) => compileRule(game, rule, index));
  const touches = rules.filter(({ b }) => b !== null);
  const blank = agentSchema.parse({});
  // Two are kept, since a prediction can be a level behind the match beside it.
  let arenas: Arena[] = [];
  const program: Program = {
    game,
    arenaFor(level) {
      const found = arenas[0]?.level === level ? arenas[0] : arenas[1]?.level === level ? arenas[1] : undefined;
      if (found) return found;
      const arena = compileArena(game, level, blank);
      arenas = [arena, ...arenas.slice(0, 1)];
      return arena;
    },
    kinds: kindCount(game),
    rules,
    touches,
    solids: touches.filter(({ blocks, pushes }) => blocks || pushes),
    arrivals: rules.filter(({ on }) => on === 'appear' || on === 'gone'),
    targets: Array.from({ length: kindCount(game) }, (_, kind) =>
      lookUp(game, (game.agents[kind] ?? blank).motion.target),
    ),
    thingCounters: countersOf(game, 'thing').map(({ start }) => start),
    isVersus: game.together.mode === 'versus',
    tally: slotNamed(game, game.together.counter),
    fireJumps:
      game.player.gun.mode === 'off' && !game.rules.some(({ when }) => 'button' in when && when.button === 'fire'),
    isPlain: isPlain(game),
  };
  programs.set(game, program);
  return program;
}
