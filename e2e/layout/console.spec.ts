import { call } from '../../packages/server/src/testing/http';
import { SocketClient, until } from '../../packages/server/src/testing/socket-client';
import { adminPassword, asOperator, gameOf, openList, publishAs, signIn } from '../console';
import { button, joinRoom } from '../pages';
import { checkScreen, expect, test } from './check';
import { longNames } from './names';
import { addGuests } from './party';

test("the console, and what the operator's policy adds to other screens @long", async ({ page, startArcade }) => {
  test.slow();
  const { url } = await startArcade('--admin-password', adminPassword, '--no-rate-limit');
  const title = 'The Wonderful Wandering Wombat Warehouse';
  const { id, hash } = (await publishAs(url, longNames[0], gameOf(title))).body.published;
  const host = await SocketClient.create(url, { game: 'maker', content: hash, name: longNames[1] });
  host.send({ type: 'start' });
  const { match } = await until(() => host.result);
  await addGuests(url, host.ticket.code, 3);
  const note = 'It says something unkind about our teacher on the second level, please have a look';
  for (const [kind, key] of [
    ['game', id],
    ['record', match],
    ['name', longNames[0]],
  ])
    await call(url, 'POST', '/reports', { subject: { kind, key }, note });
  await asOperator(url, 'POST', '/hide', { kind: 'name', key: 'Mr Rude' });
  const words = {
    name: 'Wilhelm-Weber-Gymnasium Wittenb.',
    notice: note,
    rules: note,
    rulesLink: 'https://school.example/',
  };
  await asOperator(url, 'PATCH', '/policy', { ...words, gallery: 'approval', hiddenCabinets: ['knight', 'invaders'] });
  await publishAs(url, longNames[2], gameOf('Waiting'));

  await page.goto(`${url}/admin`);
  await checkScreen(page, 'console sign-in');
  await signIn(page, url);
  await expect(page.getByText('COINOP_HOST')).toBeVisible();
  await checkScreen(page, 'console now');
  for (const name of ['Rooms', 'Approvals', 'Games', 'Records', 'Hidden', 'Log', 'Reports']) {
    await expect((await openList(page, name)).first()).toBeVisible();
    await checkScreen(page, `console ${name.toLowerCase()}`);
  }
  for (const kind of ['game', 'record']) {
    await button(page.getByRole('listitem').filter({ has: page.getByText(kind, { exact: true }) }), 'Look').click();
    await expect(page.locator('canvas')).toBeVisible();
    await checkScreen(page, `console look at ${kind}`);
    await button(page, 'Close').click();
  }
  await button(page, 'Policy').click();
  await expect(page.getByLabel('Word filter')).toBeVisible();
  await checkScreen(page, 'console policy');

  await page.goto(url);
  await expect(button(page, 'Play Game Maker')).toBeVisible();
  await checkScreen(page, 'home with a policy');
  await page.goto(`${url}/replay/${match}`);
  await button(page, 'Result').click();
  await expect(button(page, 'Report')).toBeVisible();
  await checkScreen(page, 'replay with report');
  await page.goto(`${url}/leaderboards?game=maker&content=${hash}`);
  await button(page, 'Report').waitFor();
  await checkScreen(page, 'leaderboard with report');
  await button(page, 'Report').click();
  await expect(page.getByText('What is wrong?')).toBeVisible();
  await checkScreen(page, 'report');
  await call(
    url,
    'POST',
    '/shelf',
    { game: 'maker', document: gameOf(title, 2) },
    { authorization: `Bearer ${host.ticket.token}` },
  );
  host.send({ type: 'choose', mode: 'versus' });
  await joinRoom(page, url, host.ticket.code, 'Mr Rude');
  await checkScreen(page, 'lobby with a policy');
  await button(page, 'Bring a game').click();
  await button(page, "This room's shelf").click();
  await expect(page.getByRole('listitem', { name: title })).toBeVisible();
  await checkScreen(page, 'shelf');
});
