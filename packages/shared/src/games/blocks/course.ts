import type { Handicaps } from '../../engine/handicap';
import type { Options } from './options';
import type { Board } from './schemas';
import { tuning } from './tuning';

/** What a mode and its options mean for each board. */
export interface Course {
  levelBy: 'lines' | 'clock' | 'nothing';
  firstLevel: number;
  goalLines: number | null;
  /** The goal without a handicap. */
  usualLines: number | null;
  limitFrames: number | null;
  /** What its record and its splits are in. */
  measure: 'time' | 'score';
  /** The board starts with garbage, and only those rows count as lines. */
  digs: boolean;
  hasUndo: boolean;
  retriesFaults: boolean;
}

const plain: Course = {
  levelBy: 'lines',
  firstLevel: 1,
  goalLines: null,
  usualLines: null,
  limitFrames: null,
  measure: 'score',
  digs: false,
  hasUndo: false,
  retriesFaults: false,
};

export function courseOf({ mode, options, handicaps }: { mode: string; options: Options } & Handicaps): Course {
  const firstLevel = options.level ?? 1;
  const upTo = (lines: number, perHandicap = 0): Course =>
    options.endless ? plain : { ...plain, usualLines: lines, goalLines: lines + perHandicap * (handicaps?.[0] ?? 0) };
  switch (mode) {
    case 'versus':
      return { ...plain, levelBy: 'clock' };
    case 'sprint':
      return { ...upTo(tuning.sprintLines, tuning.sprintLinesPerHandicap), measure: 'time' };
    case 'dig':
      return { ...upTo(options.rows ?? tuning.digRows, tuning.digRowsPerHandicap), measure: 'time', digs: true };
    case 'blitz':
      return { ...plain, limitFrames: tuning.blitzFrames };
    case 'practice': {
      const retriesFaults = options.finesse ?? false;
      return { ...upTo(tuning.sprintLines), levelBy: 'nothing', firstLevel, hasUndo: true, retriesFaults };
    }
    default:
      return { ...upTo(tuning.marathonLines), firstLevel };
  }
}

export function levelOf(board: Board, { levelBy, firstLevel }: Course): number {
  if (levelBy === 'nothing') return firstLevel;
  const gained =
    levelBy === 'lines'
      ? board.tally.lines / tuning.linesPerLevel
      : (board.frame - board.startFrame) / tuning.versusLevelFrames;
  return Math.min(tuning.gravity.length, firstLevel + Math.floor(gained));
}

/** How much of the course lies behind, from 0. At 1 it is finished, and one with no end stays at 0. */
export function shareDone(lines: number, frames: number, { goalLines, limitFrames }: Course): number {
  return Math.min(1, Math.max(lines / (goalLines ?? Infinity), frames / (limitFrames ?? Infinity)));
}

export function isFinished({ tally, frame, startFrame }: Board, course: Course): boolean {
  return shareDone(tally.lines, frame - startFrame, course) === 1;
}

/** Call after each frame. */
export function noteSplits(board: Board, course: Course): void {
  const frames = board.frame - board.startFrame;
  const due = course.hasUndo ? 0 : Math.floor(tuning.splits * shareDone(board.tally.lines, frames, course));
  while (board.splits.length < due)
    board.splits = [...board.splits, course.measure === 'time' ? framesToMs(frames) : board.tally.score];
}

export function framesToMs(frames: number): number {
  return Math.round((frames * 1000) / tuning.framesPerSecond);
}

/** As in 1:05.30. */
export function clockText(frames: number): string {
  const hundredths = Math.floor(framesToMs(frames) / 10);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`;
}
