import type { Setup } from '@coinop/shared/engine/game';
import { areStandard, findMode } from '@coinop/shared/engine/options';
import { type Course, clockText } from '@coinop/shared/games/blocks/course';
import { blocks } from '@coinop/shared/games/blocks/game';
import type { BoardView } from '@coinop/shared/games/blocks/schemas';
import type { Blocks } from '@coinop/shared/games/blocks/state';
import { tuning } from '@coinop/shared/games/blocks/tuning';
import { t } from '@coinop/shared/i18n/translate';
import { gapsOf } from '../../state/splits';
import { colours } from '../../theme/blocks/art';
import { formatNumber } from '../../ui/wording';
import type { Word } from './effects';
import { look } from './look';
import type { Figure, Panels } from './surround';

/** Rates are worked out this often, so that they can be read. */
const rateFrames = 30;

type Totals = Pick<BoardView, 'pieces' | 'attack'>;
const nothing: Totals = { pieces: 0, attack: 0 };

/** The numbers beside one board. */
export class Figures {
  private readonly isComparable: boolean;
  /** A board's totals are for the match, so rates count from where this page first saw the round. */
  private start = { round: 1, frames: 0, ...nothing };
  private rates = { step: -1, ...nothing };

  constructor(
    private readonly setup: Setup<Blocks>,
    private readonly course: Course,
  ) {
    const mode = findMode(blocks, setup.mode);
    this.isComparable = mode !== undefined && areStandard(mode, setup.options) && !setup.handicaps;
  }

  /** `frames` are those of the round so far. */
  large(board: BoardView, frames: number): Panels['figures'] {
    const { goalLines, limitFrames, measure, levelBy } = this.course;
    const lines: Figure = [t('LINES'), goalLines === null ? `${board.lines}` : `${board.lines}/${goalLines}`];
    const shown = limitFrames === null ? frames : Math.max(0, limitFrames - frames);
    const time: Figure = [t('TIME'), clockText(shown).slice(0, measure === 'time' ? -1 : -3)];
    return {
      left: [lines, [t('LEVEL'), `${board.level}`]],
      right: levelBy === 'clock' ? [time] : [time, [t('SCORE'), `${board.score}`]],
    };
  }

  /** Those that the player has turned on. */
  small(board: BoardView, frames: number, round: number, isOwn: boolean): Word[] {
    const shows = look.get();
    if (round !== this.start.round) this.start = { round, frames, pieces: board.pieces, attack: board.attack };
    const step = board.endFrame === null ? Math.floor(frames / rateFrames) : Infinity;
    if (step !== this.rates.step) {
      const perSecond = (name: keyof Totals): number =>
        ((board[name] - this.start[name]) * tuning.framesPerSecond) / Math.max(rateFrames, frames - this.start.frames);
      this.rates = { step, pieces: perSecond('pieces'), attack: 60 * perSecond('attack') };
    }
    const hasSplits = shows.splits && isOwn && this.isComparable;
    const gap = hasSplits && gapsOf(blocks, this.setup.mode, board.splits)[board.splits.length - 1];
    const words: (Word | false | undefined)[] = [
      gap && [gap.text, gap.isAhead ? colours.good : colours.danger],
      shows.pieces && [t('{rate} PPS', { rate: formatNumber(this.rates.pieces, 2) }), colours.dim],
      shows.attack && [t('{rate} APM', { rate: formatNumber(this.rates.attack, 1) }), colours.dim],
      shows.keys && [t('{rate} KPP', { rate: formatNumber(board.keys / Math.max(1, board.pieces), 2) }), colours.dim],
      (shows.finesse || this.course.hasUndo) && [
        t('{faults, plural, one {# FAULT} other {# FAULTS}}', { faults: board.faults }),
        colours.dim,
      ],
    ];
    return words.filter((word) => word !== false && word !== undefined);
  }
}
