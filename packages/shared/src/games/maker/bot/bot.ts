import type { Bot, CommonLevel } from '../../../engine/game';
import { at } from '../../../engine/lists';
import { below, chance, createRng, type Rng } from '../../../engine/rng';
import { kindAt } from '../arena';
import { buttonBits, intentOf } from '../buttons';
import { teamOf } from '../conditions';
import { tile } from '../geometry';
import { isAtRest } from '../puzzle';
import { type Intent, idle } from '../schemas';
import { beginTick } from '../step';
import type { Maker } from '../types';
import { keepNearest, worldOf } from '../view';
import { isUp, type Player, type Program, type Tick } from '../world';
import { guideFor } from './guide';
import type { Mind } from './instinct';
import { beatTicks, flies, intentAt, type Plan, plainPlan, tryPlan, varied } from './plans';
import { Solver } from './solver';
import { studyOf } from './study';

/** `work` is what one thought may spend, in the engine's own units. A dozing bot leaves its keys as they are. */
const skills: Record<
  CommonLevel,
  { work: number; aheadBeats: number; thinkBeats: number; dozePercent: number; dozeBeats: number }
> = {
  easy: { work: 2500, aheadBeats: 7, thinkBeats: 3, dozePercent: 14, dozeBeats: 6 },
  normal: { work: 5000, aheadBeats: 11, thinkBeats: 2, dozePercent: 3, dozeBeats: 2 },
  hard: { work: 6300, aheadBeats: 15, thinkBeats: 1, dozePercent: 0, dozeBeats: 0 },
};

const limits = {
  things: 14,
  others: 2,
  guideThings: 120,
  guideCellsPerTick: 150,
  leastGuideTicks: 6,
  fuseBeats: 45,
  stuckTicks: 140,
  owedThoughts: 4,
};

/** Leaves in a bot's copy of the world only what could matter within its plans. */
function narrow({ program, world }: Tick, { study }: Mind, me: Player): void {
  const away = ({ x, y }: { x: number; y: number }): number => Math.abs(x - me.x) + Math.abs(y - me.y);
  keepNearest(program, world, limits.things, (thing) => (study.balls[thing.kind] ? 0 : away(thing) + (thing.id % 64)));
  const others = world.players.filter((other) => other !== me && isUp(other)).sort((a, b) => away(a) - away(b));
  for (const [place, other] of others.entries()) {
    if (place >= limits.others || away(other) > 14 * tile) other.waitTicks = 1000;
    other.held = { ...other.held, fire: false };
    // Or it would count on a rival who does not steer to end the round.
    other.lives += 9;
  }
}

/** Plays any made game. It tries plans in a copy of the world, under the game's own rules, and keeps to the best. */
export function createBot(level: CommonLevel, rng: Rng, seat: number, program: Program): Bot<Maker> {
  const skill = skills[level];
  const study = studyOf(program);
  const isRival = ({ owner }: Player): boolean =>
    program.isVersus && teamOf(program.game, owner) !== teamOf(program.game, seat);
  let mind: Mind | undefined;
  let plan: Plan = plainPlan;
  let [guidedAt, guidedFor, beat, dozeLeft, owedWork] = [0, '', 0, 0, 0];
  let rest = { x: 0, y: 0, sinceTick: 0 };
  let puzzle: { level: number; solver: Solver | null; moves: number[] } | undefined;

  function mindFor(tick: Tick, me: Player): Mind {
    const { world, arena } = tick;
    const standing = `${world.level} ${me.kind} ${me.lives} ${me.seatCounters} ${me.collected} ${me.score}`;
    const age = Math.abs(world.clock - guidedAt);
    const everyTicks = Math.max(limits.leastGuideTicks, world.tiles.length / limits.guideCellsPerTick);
    if (mind?.guide.level === world.level && age < (standing === guidedFor ? everyTicks : everyTicks / 3)) return mind;
    [guidedAt, guidedFor] = [world.clock, standing];
    const deadly = study.encounters.reduce(
      (bits, { hurts, other }) => (hurts ? bits | other.tiles : bits),
      arena.player.dieTiles,
    );
    mind = {
      study,
      isRival,
      guide: guideFor(tick, study, me, isRival),
      walls: deadly | kindAt(arena, me.kind).blockTiles,
    };
    return mind;
  }

  function solve(tick: Tick, me: Player): Intent {
    if (puzzle?.level !== tick.world.level) puzzle = { level: tick.world.level, solver: null, moves: [] };
    if (!isAtRest(tick.world) || me.buttons !== 0) return idle;
    if (puzzle.moves.length === 0) {
      puzzle.solver ??= new Solver(tick, mindFor(tick, me), seat);
      const moves = puzzle.solver.search(skill.work);
      if (moves === undefined) return idle;
      puzzle.solver = null;
      // With no answer, it makes some move and looks again from there, or now and then starts over.
      if (!moves && chance(rng, 30)) return { ...idle, ask: 'restart' };
      puzzle.moves = moves ?? [buttonBits.left << below(rng, 4)];
    }
    return intentOf(puzzle.moves.shift() ?? 0);
  }

  /** Returns the work that it took. */
  function improve(tick: Tick, known: Mind, me: Player): number {
    const fuseBeats = Math.ceil(study.fuseTicks / beatTicks) + 8;
    const beats =
      study.fuseTicks > 0
        ? Math.min(limits.fuseBeats, fuseBeats)
        : skill.aheadBeats * (flies(kindAt(tick.arena, me.kind)) ? 2 : 1);
    let best = tryPlan(tick, known, seat, plan, beats);
    if (Math.abs(me.x - rest.x) + Math.abs(me.y - rest.y) > 2 * tile)
      rest = { x: me.x, y: me.y, sinceTick: tick.world.clock };
    // When it has got nowhere for a while, any plan that is safe will do.
    const isStuck = known.guide.hasGoal && Math.abs(tick.world.clock - rest.sinceTick) > limits.stuckTicks;
    if (isStuck && plan.beats.length > 0 && !best.isFatal) return best.work;
    const before = plan;
    // With work for only one more try, going by instinct must not take it every time.
    const plainPercent = beats !== skill.aheadBeats ? 30 : 3 * best.work < skill.work ? 100 : 50;
    let { work } = best;
    for (
      let tries = 0;
      tries < (best.isFatal && level === 'hard' ? 2 : 1) || work + best.work < skill.work - owedWork;
      tries++
    ) {
      const isPlain =
        tries === 0 && !best.isFatal && (before.waits || before.beats.length > 0) && chance(rng, plainPercent);
      const next = isPlain
        ? { ...plainPlan, offset: before.offset }
        : varied(rng, plan, tick, known, me, beats, best.isFatal);
      const trial = tryPlan(tick, known, seat, next, beats);
      work += Math.max(trial.work, skill.work / 16);
      if (trial.value > best.value + (isPlain ? -0.01 : 0.25) || (isStuck && !isPlain && !trial.isFatal))
        [best, plan] = [trial, next];
    }
    return work;
  }

  function act(tick: Tick, me: Player): Intent {
    if (program.game.level.turns) return solve(tick, me);
    const known = mindFor(tick, me);
    narrow(tick, known, me);
    // Danger, or plans that look far ahead, can cost more than a thought may spend. The next thoughts pay for that.
    if (beat++ % skill.thinkBeats === 0 && owedWork < limits.owedThoughts * skill.work)
      owedWork += improve(tick, known, me);
    owedWork = Math.max(0, owedWork - skill.work);
    const intent = intentAt(tick, known, me, plan, 0);
    plan = { ...plan, beats: plan.beats.slice(1) };
    return intent;
  }

  return {
    think({ public: view, own }) {
      if (dozeLeft-- > 0) return [];
      let intent = idle;
      if (view.phase === 'playing' && isUp(own)) {
        if (!program.game.level.turns && chance(rng, skill.dozePercent)) dozeLeft = below(rng, skill.dozeBeats + 1);
        const world = worldOf(program, view, seat, own);
        world.rng = createRng(String(below(rng, 1000)));
        keepNearest(
          program,
          world,
          limits.guideThings,
          ({ x, y, id }) => Math.abs(x - own.x) + Math.abs(y - own.y) + (id % 64),
        );
        intent = act(beginTick(program, world), at(world.players, seat));
      } else {
        plan = plainPlan;
      }
      const { x, y, fire, aim } = own.held;
      const isAsking =
        intent.ask !== undefined || ((view.detail?.players[seat]?.buttons ?? 0) & buttonBits.restart) !== 0;
      return intent.x === x && intent.y === y && intent.fire === fire && intent.aim === aim && !isAsking
        ? []
        : [intent];
    },
  };
}
