import { fieldWidth, visibleRows } from '@coinop/shared/games/blocks/field';
import { pointsOf } from '@coinop/shared/games/blocks/pieces';
import type { BlocksEvent } from '@coinop/shared/games/blocks/schemas';
import { en, t } from '@coinop/shared/i18n/translate';
import type { Pen } from '../../cabinet/painter';
import { colours, shapeCells } from '../../theme/blocks/art';
import { rowTop, type Window } from './layout';
import { pieceCells } from './look';

type EventOf<Type> = Extract<BlocksEvent, { type: Type }>;
export type Word = readonly [text: string, colour: string];

const lastsMs = { trail: 140, sweep: 340, bump: 130, banner: 1400, words: 1600, note: 1400 };
type Kind = keyof typeof lastsMs;

const lineWords = ['', en('SINGLE'), en('DOUBLE'), en('TRIPLE'), en('QUAD')];
const sparkColours = Object.values(shapeCells).map(({ fill }) => fill);

function wordsFor({ rows, spin, combo, chained, perfect, attack }: EventOf<'cleared'>, attacks: boolean): Word[] {
  const words: (Word | false)[] = [
    chained && [t('CHAIN'), colours.target],
    spin === 'mini' && [t('MINI'), colours.bonus],
    spin !== 'none' && [t('SPIN'), colours.bonus],
    rows.length > 0 && [t(lineWords[rows.length] ?? ''), rows.length === 4 ? colours.bonus : colours.ink],
    combo > 0 && [t('COMBO'), colours.good],
    combo > 0 && [`x${combo}`, colours.good],
    attacks && attack > 0 && [`+${attack}`, colours.warning],
    perfect && [t('CLEAN!'), colours.target],
  ];
  return words.filter((word) => word !== false);
}

/** What is left to see of one board's recent events. */
export class Effects {
  private readonly startedMs: Partial<Record<Kind, number>> = {};
  private lock: EventOf<'locked'> | null = null;
  private clearedRows: readonly number[] = [];
  private bumpCells = 0;
  private item = 0;
  private words: Word[] = [];
  private note = '';

  constructor(private readonly isVersus: boolean) {}

  hear(event: BlocksEvent, nowMs: number, reducedMotion: boolean): void {
    const start = (kind: Kind): void => {
      this.startedMs[kind] = nowMs;
    };
    if (event.type === 'struck') {
      this.item = event.item;
      start('banner');
    } else if (event.type === 'kept' || event.type === 'overflowed') {
      this.note = event.type === 'kept' ? t('KEPT') : t('FULL!');
      start('note');
    } else if (event.type === 'cleared') {
      this.words = wordsFor(event, this.isVersus);
      start('words');
    } else if (event.type === 'faulted') {
      const needs = event.least === 0 ? t('JUST DROP') : t('NEEDS {least}', { least: event.least });
      this.words = [
        [t('FAULT'), colours.warning],
        [needs, colours.warning],
      ];
      start('words');
    }
    if (reducedMotion) return;
    if (event.type === 'locked' && event.droppedRows > 0) {
      [this.lock, this.bumpCells] = [event, 0.12];
      start('trail');
      start('bump');
    } else if (event.type === 'risen' || event.type === 'lost') {
      this.bumpCells = -0.35;
      start('bump');
    } else if (event.type === 'cleared' && this.progress('sweep', nowMs) === null) {
      // A sweep is never restarted, and lasts over a third of a second: at most three flashes a second.
      this.clearedRows = event.rows;
      start('sweep');
    }
  }

  /** How far the well is knocked down, in pixels. */
  bump(cell: number, nowMs: number): number {
    return Math.round(cell * this.bumpCells * (1 - (this.progress('bump', nowMs) ?? 1)));
  }

  shownWords(nowMs: number): readonly Word[] {
    return this.progress('words', nowMs) === null ? [] : this.words;
  }

  /** The item that has just hit. */
  shownItem(nowMs: number): number | null {
    return this.progress('banner', nowMs) === null ? null : this.item;
  }

  /** A word on what became of an item. */
  shownNote(nowMs: number): string | null {
    return this.progress('note', nowMs) === null ? null : this.note;
  }

  drawTrail(pen: Pen, window: Window, nowMs: number): void {
    const done = this.progress('trail', nowMs);
    if (done === null || !this.lock) return;
    const { shape, pose, droppedRows } = this.lock;
    const { well, cell } = window;
    pen.context.globalAlpha = 0.22 * (1 - done);
    for (const [x, y] of new Map(pointsOf(shape, pose).toSorted((a, b) => a[1] - b[1]))) {
      const height = Math.max(0, Math.min(droppedRows, visibleRows - 1 - y)) * cell * (1 - done);
      pen.rect(well.x + x * cell, rowTop(window, y) - height, cell, height, pieceCells()[shape].fill);
    }
    pen.context.globalAlpha = 1;
  }

  /** Cleared rows thin to a line and on a large board throw sparks. Play does not wait for it. */
  drawSweep(pen: Pen, window: Window, nowMs: number): void {
    const done = this.progress('sweep', nowMs);
    if (done === null) return;
    const { well, cell } = window;
    const left = 1 - done;
    const sparks = window.side > 0 ? fieldWidth : 0;
    for (const row of this.clearedRows) {
      const middle = rowTop(window, row) + cell / 2;
      pen.rect(well.x, middle - (cell * left ** 3) / 2, well.width, cell * left ** 3, colours.ink);
      for (let column = 0; column < sparks; column++) {
        const scatter = (column * 5 + row * 3) % sparkColours.length;
        const x = well.x + cell * (column + 0.5 + (column - 4.5) * 0.35 * done);
        const y = middle + cell * done * (4 * done - 2 - scatter / 2);
        pen.rect(x, y, 0.5 * cell * left, 0.5 * cell * left, sparkColours[scatter] ?? colours.ink);
      }
    }
  }

  /** From 0 to 1 while the effect lasts. */
  private progress(kind: Kind, nowMs: number): number | null {
    const done = (nowMs - (this.startedMs[kind] ?? -Infinity)) / lastsMs[kind];
    return done < 1 ? done : null;
  }
}
