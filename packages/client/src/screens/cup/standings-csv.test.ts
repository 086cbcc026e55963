import { expect, it } from 'vitest';
import { standingsCsv } from './standings-csv';

const lineFor = (name, locale = 'en') =>
  standingsCsv([{ place: 1, name, points: 10, rounds: [] }], locale).split('\r\n')[1];

it('has a byte order mark, a column for each round, and the separator of the locale', () => {
  const table = [{ place: 1, name: 'Zoë, "the" 王', points: 120, rounds: [100, null, 20] }];
  expect(standingsCsv(table, 'en-US')).toBe(
    '\ufeffPlace,Name,Points,Round 1,Round 2,Round 3\r\n1,"Zoë, ""the"" 王",120,100,,20\r\n',
  );
  expect(lineFor('a;b', 'de')).toBe('1;"a;b";10');
});

it('keeps names as text, and marks only those that need it', () => {
  for (const name of ['=1+1', '+x', '-x', '@x', '007', '1/2', '＝A1', 'TRUE', 'May 2', "'tis"]) {
    expect(lineFor(name)).toBe(`1,'${name},10`);
  }
  expect(lineFor('Okt 3', 'de')).toBe("1;'Okt 3;10");
  for (const name of ['Sam 2', 'May', 'Олена', 'Truest']) expect(lineFor(name)).toBe(`1,${name},10`);
});
