import { type CommonLevel, commonLevels, ticksPerSnapshot } from '../../engine/game';
import { at, times } from '../../engine/lists';
import { createRng } from '../../engine/rng';
import { type Phrase, phrase, say, t } from '../../i18n/translate';
import { createBot } from './bot/bot';
import { type Design, designOf, type MadeGame } from './file';
import { shownName } from './names';
import { programOf } from './program';
import type { Cause, MakerEvent } from './schemas';
import { createWorld, stepWorld } from './step';
import { findSealed } from './survey';
import { caps, ticksPerSecond } from './tuning';
import { ownView, publicView } from './view';
import { hasGoal } from './warnings';

const plan = {
  runsPerLevel: 2,
  idleRuns: 2,
  /** Hard bots try each later level until one finishes it. */
  laterTries: 3,
  runSeconds: 120,
  longestRunSeconds: 300,
  idleSeconds: 60,
  tooSoonSeconds: 2,
};

export interface Report {
  passed: boolean;
  verdict: string;
  runs: number;
  /** How many of the runs finished the first level, and their median time. */
  finished: number;
  finishSeconds: number | null;
  /** How long a player who does nothing keeps their first life. Null if they never lose it. */
  idleSeconds: number | null;
  idleFinishes: boolean;
  /** What cost the bots a life, most often first. */
  killers: { name: string; phrase: Phrase; deaths: number }[];
  mostObjects: number;
  /** Some objects were not created: the limit was reached, or no spot was allowed. */
  full: boolean;
  cramped: boolean;
  goal: 'level' | 'round' | 'none';
  /** The levels, from 1, that no bot finished. That does not prove that nobody can. */
  unshown: number[];
  /** An agent that must be picked up, and can land out of reach. */
  sealed: string | null;
  /** The rules, from 1, at which a tick ran out of work. */
  stalled: number[];
}

interface Run {
  ticks: number;
  finished: boolean;
  causes: Cause[];
  mostObjects: number;
  full: boolean;
  cramped: boolean;
  stalled: number;
}

/** Plays one level or round, with bots or with nobody at the controls, and yields the share of it that is done. */
function* play(
  game: Design,
  level: number,
  skill: CommonLevel | null,
  seed: string,
  seconds: number,
): Generator<number, Run> {
  const program = programOf(game);
  const seats = Math.max(game.together.least, program.isVersus ? Math.min(2, game.together.most) : 1);
  const world = createWorld(program, seats, seed, level);
  const bots = skill ? times(seats, (seat) => createBot(skill, createRng(seed, `bot ${seat}`), seat, program)) : [];
  const maxTicks = seconds * ticksPerSecond;
  const causes: Cause[] = [];
  const announce = (event: MakerEvent): void => void (event.type === 'die' && causes.push(event.cause));
  let mostObjects = 0;
  for (
    let tick = 1;
    world.phase === 'playing' && world.beat < maxTicks && tick < 2 * maxTicks && (skill || causes.length === 0);
    tick++
  ) {
    stepWorld(program, world, { announce });
    mostObjects = Math.max(mostObjects, world.things.length);
    if (tick % ticksPerSecond === 0) yield world.beat / maxTicks;
    if (!skill || tick % ticksPerSnapshot({ ticksPerSecond }) !== 0) continue;
    const view = publicView(program, world);
    for (const [seat, player] of world.players.entries()) {
      player.held =
        at(bots, seat)
          .think({ public: view, own: ownView(player) }, tick)
          .at(-1) ?? player.held;
    }
  }
  const { beat: ticks, phase, full, cramped, stalled } = world;
  return { ticks, finished: phase === 'cleared' || phase === 'won', causes, mostObjects, full, cramped, stalled };
}

function killerOf({ agents, typeNames, rules }: Design, { by, which }: Cause): Phrase {
  switch (by) {
    case 'agent':
      return phrase('{name}', { name: agents[which]?.name ?? '' });
    case 'bullet':
      return phrase('{name}’s bullets', { name: agents[which]?.name ?? '' });
    case 'tile':
      return phrase('{name}', { name: typeNames.tiles[which as 1 | 2 | 4 | 8] });
    case 'time':
      return phrase('the clock');
    case 'rule': {
      const { when } = at(rules, which);
      const rule = which + 1;
      return 'b' in when
        ? phrase('rule {rule}, on {a} and {b}', { rule, a: when.a, b: when.b })
        : phrase('rule {rule}', { rule });
    }
  }
}

function medianSeconds(runs: Run[]): number | null {
  const ticks = runs.map((run) => run.ticks).sort((a, b) => a - b)[runs.length >> 1];
  return ticks === undefined ? null : Math.round((10 * ticks) / ticksPerSecond) / 10;
}

type Findings = Omit<Report, 'passed' | 'verdict'>;

/** `proven` are the levels that the author has finished, as the game now stands. */
export function verdictOn(
  game: Design,
  report: Findings,
  proven: readonly number[] = [],
): { passed: boolean; verdict: string } {
  const { goal, sealed, stalled, finishSeconds, idleFinishes } = report;
  const fails = (verdict: string) => ({ passed: false, verdict });
  if (stalled.length > 0)
    return fails(
      t('The rules ran out of work at rule {rules}, which may feed itself.', { rules: stalled.map(String) }),
    );
  if (goal === 'none')
    return { passed: true, verdict: t('The game has no goal, so it goes on until the last life is lost.') };
  if (sealed !== null)
    return fails(t('“{name}” can land where no player can go, and then the level cannot be won.', { name: sealed }));
  const unshown = report.unshown.filter((level) => !proven.includes(level));
  if (unshown.length > 0) {
    return fails(
      t('{count, plural, =1 {Level {levels} is} other {Levels {levels} are}} not shown to be finishable.', {
        count: unshown.length,
        levels: unshown.map(String),
      }),
    );
  }
  // A level that its author drew may well be short, as long as it takes some play.
  if (finishSeconds !== null && finishSeconds < plan.tooSoonSeconds && (idleFinishes || game.levels.length === 0))
    return fails(goal === 'round' ? t('The first round is over at once.') : t('The first level is over at once.'));
  if (goal === 'round') return { passed: true, verdict: t('A round is played to its end.') };
  return {
    passed: true,
    verdict: game.levels.length > 1 ? t('Every level can be finished.') : t('The first level can be finished.'),
  };
}

/** Yields its progress from 0 to 1. The same game always gets the same report. */
export function* playtest(made: MadeGame): Generator<number, Report> {
  const game = designOf(made);
  const { timeout } = game.level;
  const goal = game.together.mode === 'versus' ? 'round' : hasGoal(game) ? 'level' : 'none';
  const usual = Math.min(plan.longestRunSeconds, Math.max(plan.runSeconds, timeout.enabled ? timeout.seconds : 0));
  const seconds = goal === 'round' ? game.together.roundSeconds + 1 : usual;
  const bots = [
    ...commonLevels.flatMap((level) => new Array<CommonLevel>(plan.runsPerLevel).fill(level)),
    ...new Array<null>(plan.idleRuns).fill(null),
  ];
  const laterLevels = goal === 'level' ? Math.max(0, game.levels.length - 1) : 0;
  function* within(job: Generator<number, Run>, from: number, share: number): Generator<number, Run> {
    let step = job.next();
    for (; !step.done; step = job.next()) yield (from + step.value * share) / (bots.length + laterLevels);
    return step.value;
  }
  const all: Run[] = [];
  for (const [index, bot] of bots.entries()) {
    all.push(yield* within(play(game, 1, bot, `playtest ${index}`, bot ? seconds : plan.idleSeconds), index, 1));
  }
  const [runs, idle] = [all.slice(0, -plan.idleRuns), all.slice(-plan.idleRuns)];
  const unshown = goal === 'none' || all.some((run) => run.finished) ? [] : [1];
  for (let level = 2; level < laterLevels + 2; level++) {
    let isFinished = false;
    for (let tries = 0; tries < plan.laterTries && !isFinished; tries++) {
      const from = bots.length + level - 2 + tries / plan.laterTries;
      const run = yield* within(play(game, level, 'hard', `playtest ${tries}`, seconds), from, 1 / plan.laterTries);
      all.push(run);
      isFinished = run.finished;
    }
    if (!isFinished) unshown.push(level);
  }
  const finished = runs.filter((run) => run.finished);
  const killers = runs.flatMap(({ causes }) => causes.map((cause) => killerOf(game, cause)));
  const names = killers.map(say);
  const findings: Findings = {
    runs: runs.length,
    finished: finished.length,
    finishSeconds: medianSeconds(finished),
    idleSeconds: medianSeconds(idle.filter(({ causes }) => causes.length > 0)),
    idleFinishes: idle.some((run) => run.finished),
    killers: [...new Set(names)]
      .map((name) => ({
        name,
        phrase: at(killers, names.indexOf(name)),
        deaths: names.filter((other) => other === name).length,
      }))
      .sort((a, b) => b.deaths - a.deaths),
    mostObjects: Math.max(...all.map((run) => run.mostObjects)),
    full: all.some((run) => run.full),
    cramped: all.some((run) => run.cramped),
    goal,
    unshown,
    sealed: findSealed(game) ?? null,
    stalled: [...new Set(all.flatMap((run) => run.stalled || []))],
  };
  return { ...verdictOn(game, findings), ...findings };
}

/** Runs a job that yields its progress to the end. */
export function finish<Result>(job: Generator<number, Result>, onProgress?: (share: number) => void): Result {
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

/** The findings of a report, a sentence each. */
export function findingsOf(report: Report): string[] {
  const { goal, runs, finished, finishSeconds, killers } = report;
  const deaths = killers.map(({ phrase, deaths }) => `${sayKiller(phrase)} (${deaths})`).join(', ');
  const pace =
    finishSeconds === null
      ? t('{finished} of {runs} bots finished the first level.', { finished, runs })
      : t('{finished} of {runs} bots finished the first level, in about {seconds, number} s.', {
          finished,
          runs,
          seconds: finishSeconds,
        });
  return [
    ...(goal === 'level' ? [pace] : []),
    ...(goal === 'round' && finishSeconds !== null
      ? [t('A round between bots takes about {seconds, number} s.', { seconds: finishSeconds })]
      : []),
    describeIdle(report),
    killers.length > 0 ? t('The bots lost lives to: {deaths}.', { deaths }) : t('No bot lost a life.'),
    report.full
      ? t('The limit of {most} objects was reached, so some were not created.', { most: caps.objects })
      : t('There were at most {most} objects at once.', { most: report.mostObjects }),
    ...(report.cramped ? [t('Some agents were not created, because there was no free spot for them.')] : []),
  ];
}

/** The bots may have played in a worker, which has no language. */
function sayKiller({ key, values = {} }: Phrase): string {
  const shown = Object.entries(values).map(([field, value]) => [
    field,
    typeof value === 'string' ? shownName(value) : value,
  ]);
  return t(key, Object.fromEntries(shown));
}

function describeIdle({ goal, idleSeconds, idleFinishes }: Report): string {
  if (idleSeconds !== null)
    return t('A player who does nothing loses a life after {seconds, number} s.', { seconds: idleSeconds });
  if (!idleFinishes)
    return t('A player who does nothing is still unhurt after {seconds} s.', { seconds: plan.idleSeconds });
  return goal === 'round'
    ? t('A player who does nothing finishes the round.')
    : t('A player who does nothing finishes the level.');
}
