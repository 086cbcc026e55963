import { times } from '@coinop/shared/engine/lists';
import { inContext, t } from '@coinop/shared/i18n/translate';
import type { EntrantInfo } from '@coinop/shared/protocol/cup';
import { dsvFormat } from 'd3-dsv';

/** An apostrophe keeps a spreadsheet from reading a name as a formula, a number, a date or a truth value. */
function asText(name: string, locale: string): string {
  const months = ['en', locale].flatMap((language) =>
    times(12, (month) => new Date(2000, month).toLocaleString(language, { month: 'long' }).slice(0, 3).toLowerCase()),
  );
  const isDate = /\d/.test(name) && months.includes(name.slice(0, 3).toLowerCase());
  return isDate || /^(\P{L}|true$|false$)/iu.test(name) ? `'${name}` : name;
}

/** As a spreadsheet in that locale expects: with a byte order mark, and with semicolons where a comma is the decimal sign. */
export function standingsCsv(table: readonly EntrantInfo[], locale: string): string {
  const rounds = times(Math.max(0, ...table.map((entrant) => entrant.rounds.length)), (round) =>
    t('Round {round}', { round: round + 1 }),
  );
  const rows = table.map(({ place, name, points, rounds: gains }) => [place, asText(name, locale), points, ...gains]);
  const { formatRow } = dsvFormat((0.5).toLocaleString(locale).includes(',') ? ';' : ',');
  const lines = [[inContext('rank', 'Place'), t('Name'), t('Points'), ...rounds], ...rows].map((row) =>
    formatRow(row.map((cell) => String(cell ?? ''))),
  );
  return `\ufeff${lines.join('\r\n')}\r\n`;
}
