import { en, listOf, locale, t, translated } from '@coinop/shared/i18n/translate';
import type { Result } from '@coinop/shared/protocol/room';

export const levelNames = { easy: en('Easy'), normal: en('Normal'), hard: en('Hard'), expert: en('Expert') };

const numberFormats = new Map<string, Intl.NumberFormat>();

/** With `digits`, just so many decimals. */
export function formatNumber(value: number, digits?: number): string {
  const key = `${locale} ${digits}`;
  const format =
    numberFormats.get(key) ??
    new Intl.NumberFormat(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  numberFormats.set(key, format);
  return format.format(value);
}

/** Such as 2:05, or 1:02:05 past the hour. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (part: number): string => String(part % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

export function formatRecord(record: number, unit: string): string {
  if (unit === 'ms') return formatClock(record) + formatNumber((record % 1000) / 1000, 3).slice(1);
  if (unit === 'points') return t('{points, plural, one {# point} other {# points}}', { points: record });
  if (unit === 'turns') return t('{turns, plural, one {# turn} other {# turns}}', { turns: record });
  return `${formatNumber(record)} ${unit}`.trim();
}

export function formatDate(atMs: number): string {
  return new Date(atMs).toLocaleDateString(locale, { dateStyle: 'medium' });
}

export function formatMoment(atMs: number): string {
  return new Date(atMs).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

export function ordinal(place: number): string {
  return t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place });
}

export function countPlayers(most: number, least = most): string {
  return least < most
    ? t('{least} to {most, plural, one {# player} other {# players}}', { least, most })
    : t('{most, plural, one {# player} other {# players}}', { most });
}

export function countVotes(votes: number): string {
  return t('{votes, plural, one {# vote} other {# votes}}', { votes });
}

/** The first few, and how many more there are. */
export function someOf(names: readonly string[], most: number): string {
  const count = names.length - most;
  return listOf(count > 0 ? [...names.slice(0, most), t('{count} more', { count })] : names);
}

export function reasonOf({ reason, phrase }: Pick<Result, 'reason' | 'phrase'>): string {
  return translated(reason, phrase);
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
