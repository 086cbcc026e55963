import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { teams } from './seats';

const folder = new URL('../i18n/locales/', import.meta.url);

it.each(readdirSync(folder))('gives each team an initial of its own in %s', (file) => {
  const catalogue = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
  expect(new Set(teams.map(({ initial }) => catalogue[`team|${initial()}`])).size).toBe(teams.length);
});
