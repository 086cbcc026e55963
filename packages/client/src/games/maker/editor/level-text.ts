import { caps } from '@coinop/shared/games/maker/tuning';
import { t } from '@coinop/shared/i18n/translate';

/** The cells of a level as people paste it: from an editor, a chat or a spreadsheet. A string is why it cannot be one. */
export function readCells(text: string): string[][] | string {
  const tooLarge = t('A level can be {columns} cells wide and {rows} high at the most.', {
    columns: caps.levelColumns,
    rows: caps.levelRows,
  });
  if (text.length > 16 * caps.levelColumns * caps.levelRows) return tooLarge;
  const lines = text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .split(/\r\n|[\r\n]/)
    .filter((line) => !line.startsWith('```'));
  const isBlank = (line: string): boolean => line.trim() === '';
  const body = lines.slice(
    lines.findIndex((line) => !isBlank(line)),
    lines.findLastIndex((line) => !isBlank(line)) + 1,
  );
  if (body.every(isBlank)) return t('There are no rows.');
  const isTable = body.some((line) => /\S\t/.test(line.trimEnd()));
  const cells = body.map((line) =>
    isTable ? line.split('\t').map((cell) => cell.trim() || '.') : [...line.trimEnd().replaceAll(' ', '.')],
  );
  return cells.length > caps.levelRows || cells.some((row) => row.length > caps.levelColumns) ? tooLarge : cells;
}
