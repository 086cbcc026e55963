import { Bots } from '../../engine/bots';
import { type BotLevel, botLevels } from '../../engine/game';
import { Match } from '../../engine/match';
import { setupFor } from '../../engine/options';
import type { MadeGame } from './file';
import { maker } from './game';
import type { Cause } from './state';
import { caps, ticksPerSecond } from './tuning';

const plan = {
  runsPerLevel: 2,
  idleRuns: 2,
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
  killers: { name: string; deaths: number }[];
  mostObjects: number;
  /** Some objects were not created: the limit was reached, or no spot was allowed. */
  full: boolean;
  cramped: boolean;
}

interface Run {
  ticks: number;
  finished: boolean;
  causes: Cause[];
  mostObjects: number;
  full: boolean;
  cramped: boolean;
}

/** Plays the first level, with a bot or with nobody at the controls, and yields the share of it that is done. */
function* play(game: MadeGame, bot: BotLevel | null, seed: string, seconds: number): Generator<number, Run> {
  const match = new Match(maker, setupFor(maker, { content: game }), seed);
  const crew = new Bots(match, [bot]);
  const { state } = match;
  const maxTicks = seconds * ticksPerSecond;
  const causes: Cause[] = [];
  let mostObjects = 0;
  while (state.phase === 'playing' && state.clock < maxTicks && (bot || causes.length === 0)) {
    match.step();
    crew.think();
    for (const { event } of match.takeAnnouncements()) if (event.type === 'die') causes.push(event.cause);
    mostObjects = Math.max(mostObjects, state.things.length);
    if (match.tick % ticksPerSecond === 0) yield state.clock / maxTicks;
  }
  const { clock: ticks, phase, full, cramped } = state;
  return { ticks, finished: phase === 'cleared' || phase === 'won', causes, mostObjects, full, cramped };
}

function nameOf({ agents, typeNames }: MadeGame, { by, which }: Cause): string {
  switch (by) {
    case 'agent':
      return agents[which]?.name ?? '';
    case 'bullet':
      return `${agents[which]?.name}’s bullets`;
    case 'tile':
      return typeNames.tiles[which as 1 | 2 | 4 | 8];
    case 'time':
      return 'the clock';
  }
}

function medianSeconds(runs: Run[]): number | null {
  const ticks = runs.map((run) => run.ticks).sort((a, b) => a - b)[runs.length >> 1];
  return ticks === undefined ? null : Math.round((10 * ticks) / ticksPerSecond) / 10;
}

function verdictOn({ level }: MadeGame, runs: Run[]): { passed: boolean; verdict: string } {
  const finishSeconds = medianSeconds(runs.filter(({ finished }) => finished));
  if (!level.removed.enabled && !(level.timeout.enabled && level.timeout.result === 'win')) {
    return { passed: true, verdict: 'The game has no goal, so it goes on until the last life is lost.' };
  }
  if (finishSeconds === null) return { passed: false, verdict: 'No bot finished the first level.' };
  if (finishSeconds < plan.tooSoonSeconds) return { passed: false, verdict: 'The first level is over at once.' };
  return { passed: true, verdict: 'The first level can be finished.' };
}

/** Yields its progress from 0 to 1. The same game always gets the same report. */
export function* playtest(game: MadeGame): Generator<number, Report> {
  const { timeout } = game.level;
  const seconds = Math.min(plan.longestRunSeconds, Math.max(plan.runSeconds, timeout.enabled ? timeout.seconds : 0));
  const bots = [
    ...botLevels.flatMap((level) => new Array<BotLevel>(plan.runsPerLevel).fill(level)),
    ...new Array<null>(plan.idleRuns).fill(null),
  ];
  const all: Run[] = [];
  for (const [index, bot] of bots.entries()) {
    const run = play(game, bot, `playtest ${index}`, bot ? seconds : plan.idleSeconds);
    let step = run.next();
    for (; !step.done; step = run.next()) yield (index + step.value) / bots.length;
    all.push(step.value);
  }
  const [runs, idle] = [all.slice(0, -plan.idleRuns), all.slice(-plan.idleRuns)];
  const finished = runs.filter((run) => run.finished);
  const names = runs.flatMap(({ causes }) => causes.map((cause) => nameOf(game, cause)));
  return {
    ...verdictOn(game, runs),
    runs: runs.length,
    finished: finished.length,
    finishSeconds: medianSeconds(finished),
    idleSeconds: medianSeconds(idle.filter(({ causes }) => causes.length > 0)),
    idleFinishes: idle.some((run) => run.finished),
    killers: [...new Set(names)]
      .map((name) => ({ name, deaths: names.filter((other) => other === name).length }))
      .sort((a, b) => b.deaths - a.deaths),
    mostObjects: Math.max(...all.map((run) => run.mostObjects)),
    full: all.some((run) => run.full),
    cramped: all.some((run) => run.cramped),
  };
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
  const { runs, finished, finishSeconds, idleSeconds, idleFinishes, killers } = report;
  const unhurt = idleFinishes ? 'finishes the level' : `is still unhurt after ${plan.idleSeconds} s`;
  const deaths = killers.map(({ name, deaths }) => `${name} (${deaths})`).join(', ');
  return [
    `${finished} of ${runs} bots finished the first level${finishSeconds === null ? '' : `, in about ${finishSeconds} s`}.`,
    `A player who does nothing ${idleSeconds === null ? unhurt : `loses a life after ${idleSeconds} s`}.`,
    killers.length > 0 ? `The bots lost lives to: ${deaths}.` : 'No bot lost a life.',
    report.full
      ? `The limit of ${caps.objects} objects was reached, so some were not created.`
      : `There were at most ${report.mostObjects} objects at once.`,
    ...(report.cramped ? ['Some agents were not created, because there was no free spot for them.'] : []),
  ];
}
