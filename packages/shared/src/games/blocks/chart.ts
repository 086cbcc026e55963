import type { MatchChart } from '../../engine/game';
import { at } from '../../engine/lists';
import { en } from '../../i18n/translate';
import { type Course, framesToMs } from './course';
import { heightOf } from './field';
import type { Board } from './schemas';
import { tuning } from './tuning';

const maxPoints = 48;

/** A line for each board. When it is full it drops every other point, so its size has a bound. */
export interface Chart {
  everyTicks: number;
  lines: number[][];
}

function figureOf({ levelBy, measure }: Course): { label: string; of(board: Board): number } {
  if (levelBy === 'clock') return { label: en('Height of the stack'), of: ({ field }) => heightOf(field) };
  if (measure === 'time') return { label: en('Lines'), of: ({ tally }) => tally.lines };
  return { label: en('Score'), of: ({ tally }) => tally.score };
}

export function createChart(boards: readonly Board[], course: Course): Chart {
  return { everyTicks: tuning.framesPerSecond, lines: boards.map((board) => [figureOf(course).of(board)]) };
}

interface Charted {
  chart: Chart;
  tick: number;
  course: Course;
  players: readonly { board: Board }[];
}

function withPresent({ chart, course, players }: Charted): number[][] {
  return chart.lines.map((line, seat) => [...line, figureOf(course).of(at(players, seat).board)]);
}

/** Call on each tick. */
export function extendChart(state: Charted): void {
  const { chart, tick } = state;
  if (tick % chart.everyTicks !== 0) return;
  chart.lines = withPresent(state);
  if (at(chart.lines, 0).length <= maxPoints) return;
  chart.lines = chart.lines.map((line) => line.filter((_, index) => index % 2 === 0));
  chart.everyTicks *= 2;
}

export function finalChart(state: Charted): MatchChart {
  const { label } = figureOf(state.course);
  return { label, everyMs: framesToMs(state.chart.everyTicks), lines: withPresent(state) };
}
