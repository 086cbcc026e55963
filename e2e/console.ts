import { expect, type Locator, type Page } from '@playwright/test';
import { bearer, call } from '../packages/server/src/testing/http';
import { button, expectResults, joinRoom, openRoom, players, screen } from './pages';

export const adminPassword = 'Große Tür 7';

export async function signIn(page: Page, url: string): Promise<void> {
  await page.goto(`${url}/admin`);
  await page.getByLabel("The operator's password").fill(adminPassword);
  await button(page, 'Sign in').click();
  await expect(page.getByRole('heading', { name: 'The last hour' })).toBeVisible();
}

/** Opens one of the console's lists, and returns its rows. */
export async function openList(page: Page, name: string): Promise<Locator> {
  await button(page, new RegExp(`^${name}( \\(\\d+\\))?$`)).click();
  return page.getByRole('region', { name: name === 'Approvals' ? 'Games' : name }).getByRole('listitem');
}

export function asOperator(url: string, method: string, path: string, body?: unknown) {
  return call(url, method, `/admin${path}`, body, bearer(Buffer.from(adminPassword).toString('latin1')));
}

/** It is won after so many seconds. */
export function gameOf(name: string, seconds = 1) {
  return { name, agents: [], level: { removed: { enabled: false }, timeout: { enabled: true, seconds }, last: 1 } };
}

/** From a new profile. Returns the answer to publishing, and the game's id. */
export async function publishAs(url: string, author: string, game: object) {
  const headers = bearer((await call(url, 'POST', '/profiles')).body.secret);
  const { id } = (await call(url, 'POST', '/maker/mine', { game }, headers)).body;
  return {
    id,
    ...(await call(url, 'PUT', `/maker/mine/${id}/publication`, { revision: 1, author, listed: true }, headers)),
  };
}

async function report(page: Page, what: string): Promise<void> {
  await button(page, 'Report').click();
  await page.getByLabel(what).check();
  await page.getByLabel('A note, if you like').fill('<img src=x onerror=alert(1)>');
  await button(page.getByRole('dialog'), 'Send').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

interface Cast {
  url: string;
  /** Where the operator signs in, given the room's code. */
  consoleAt(code: string): Promise<string>;
  restart(): Promise<void>;
  rude: Page;
  friend: Page;
  operator: Page;
}

/** A reported game that a room is playing, and a rude name, are hidden, stay hidden, and come back. */
export async function hideAndRestore({ url, consoleAt, restart, rude, friend, operator }: Cast): Promise<void> {
  const [nasty, nice] = [gameOf('<b>Nasty</b>', 2), gameOf('Nice')];
  const published = (await publishAs(url, 'Ada', nasty)).body.published;
  const other = (await publishAs(url, 'Ada', nice)).body.published;
  const code = await openRoom(rude, url, { game: 'maker', content: published.hash, name: 'Mr Rude' });
  await joinRoom(friend, url, code, 'Bo');
  await button(rude, 'Start').click();
  await Promise.all([expectResults(rude), expectResults(friend)]);
  await report(friend, 'The game “<b>Nasty</b>”');
  await report(friend, 'The name “Mr Rude”');

  await signIn(operator, await consoleAt(code));
  const reports = await openList(operator, 'Reports');
  await expect(reports.filter({ hasText: '<img src=x onerror=alert(1)>' })).toHaveCount(2);
  await button(rude, 'Rematch').last().click();
  await button(screen(rude, 'match'), 'Menu').click();
  await button(rude, /^Pause/).click();
  await expect(friend.locator('[data-phase=paused]')).toBeVisible();
  await expect(friend.getByText('Mr Rude').first()).toBeVisible();
  for (const what of ['<b>Nasty</b>', 'Mr Rude']) await button(reports.filter({ hasText: what }), 'Hide').click();
  await expect(reports).toHaveCount(0);

  const visitor = await operator.context().newPage();
  async function expectShown(isShown: boolean): Promise<void> {
    await expect(players(friend).filter({ hasText: 'Mr Rude' })).toHaveCount(Number(isShown));
    await visitor.goto(`${url}/maker/g/${published.id}`);
    await expect(visitor.getByRole('heading', { name: isShown ? '<b>Nasty</b>' : 'No such game' })).toBeVisible();
    for (const { hash } of [published, other]) {
      await visitor.goto(`${url}/leaderboards?game=maker&players=2&content=${hash}`);
      const entries = visitor.getByRole('list', { name: 'Records' });
      if (hash === published.hash && !isShown) await expect(visitor.getByText('No record yet')).toBeVisible();
      else await expect(entries).toContainText(isShown ? 'Mr Rude, Bo' : /^1st(?!Mr)\w+ \w+, Bo/);
    }
  }

  await expect(screen(friend, 'lobby')).toContainText('The operator has taken this game down.');
  await expect(rude.getByText('This arcade does not allow your name.')).toBeVisible();
  await expect(friend.locator('body')).not.toContainText(/Nasty|Mr Rude/);
  await button(rude, 'Choose another game').click();
  await button(rude, 'Gallery').click();
  await expect(rude.getByRole('region', { name: 'Gallery' }).getByRole('listitem')).toHaveCount(1);
  await button(rude.getByRole('listitem', { name: 'Nice' }), 'Choose').click();
  await expect(friend.getByRole('heading', { name: 'Nice' })).toBeVisible();
  await button(rude, 'Start').click();
  await Promise.all([expectResults(rude), expectResults(friend)]);
  await expect(friend.locator('body')).not.toContainText('Mr Rude');
  expect((await publishAs(url, 'Someone else', nasty)).body.message).toBe('The operator has hidden this game.');
  await expectShown(false);

  await restart();
  await friend.reload();
  await expect(players(friend)).toHaveCount(2);
  await expectShown(false);

  const hidden = await openList(operator, 'Hidden');
  for (const what of ['<b>Nasty</b>', 'Mr Rude']) await button(hidden.filter({ hasText: what }), 'Restore').click();
  await expect(hidden).toHaveCount(0);
  await expectShown(true);
  await expect(await openList(operator, 'Log')).toHaveCount(4);
}
