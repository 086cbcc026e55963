import type { Game } from '@coinop/shared/engine/game';
import { findMode } from '@coinop/shared/engine/options';
import type { Result } from '@coinop/shared/protocol/room';
import * as z from 'zod';
import { formatNumber } from '../ui/wording';
import { stored } from './stored';

/** `beaten` are the splits of the best before it. */
const bestSchema = z.object({ match: z.string(), record: z.int(), splits: z.array(z.int()), beaten: z.array(z.int()) });

/** By game, mode and rules version: the best record that was set in this browser. */
export const bestRuns = stored('splits', z.record(z.string(), bestSchema), {});

function keyOf({ id, rulesVersion }: Pick<Game, 'id' | 'rulesVersion'>, mode: string): string {
  return `${id} ${mode} ${rulesVersion}`;
}

function isBetter(game: Game, mode: string, value: number, than: number): boolean {
  return findMode(game, mode)?.ranking.best === 'lowest' ? value < than : value > than;
}

export function keepIfBest(game: Game, { match, mode, record, splits, daily }: Result): void {
  const best = bestRuns.get()[keyOf(game, mode)];
  if (record === null || !splits || daily || (best && !isBetter(game, mode, record, best.record))) return;
  bestRuns.patch({ [keyOf(game, mode)]: { match, record, splits, beaten: best?.splits ?? [] } });
}

export interface Gap {
  /** As in -0.42 or +1200. */
  text: string;
  isAhead: boolean;
}

/** How each split stands against the best run, or the best before it if `match` is that run. */
export function gapsOf(game: Game, mode: string, splits: readonly number[], match?: string): Gap[] {
  const best = bestRuns.get()[keyOf(game, mode)];
  const against = (best?.match === match ? best?.beaten : best?.splits) ?? [];
  const isTime = findMode(game, mode)?.ranking.unit === 'ms';
  return splits.slice(0, against.length).map((split, index) => {
    const other = against[index] ?? 0;
    const size = Math.abs(split - other);
    const text = `${split < other ? '-' : '+'}${isTime ? formatNumber(size / 1000, 2) : formatNumber(size)}`;
    return { text, isAhead: !isBetter(game, mode, other, split) };
  });
}
