import { SocketClient, until } from '../packages/server/src/testing/socket-client';
import { addController, controllerOf, places, sitDown } from './couch';
import { plugIn } from './gamepads';
import { button, expectPlaying, joinRoom, openRoom, players, screen, startMatch, watchTraffic } from './pages';
import { expect, heading, test } from './platform';

test("a child's A starts no match, a flat pad's pause outlasts the other's taps, and Knight is saved for both @long", async ({
  page,
  arcade,
}) => {
  const traffic = watchTraffic(page);
  await openRoom(page, arcade.url, { game: 'invaders', mode: 'onslaught' });
  const pads = [await plugIn(page), await plugIn(page)];
  for (const pad of pads) await sitDown(page, () => pad.press('a'));
  for (const pad of [...pads, ...pads, ...pads]) await pad.press('a');
  expect(traffic.sent.filter(({ type }) => type === 'start')).toEqual([]);
  for (const name of ['start', 'a', 'a'] as const) await pads[0].press(name);
  await expectPlaying(page);

  await page.evaluate(() => {
    const [{ buttons }] = Reflect.get(window, 'pads');
    Object.assign(window, {
      tapping: setInterval(() => Object.assign(buttons[0], { pressed: !buttons[0].pressed }), 40),
    });
  });
  await pads[1].unplug();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await page.waitForTimeout(500);
  await page.evaluate('clearInterval(tapping)');
  expect(traffic.sent.filter(({ type }) => type === 'pause')).toMatchObject([{ paused: true }]);

  await expect(async () => {
    await button(page, 'Stop the match').click();
    await expect(button(page, 'Stop it')).toBeVisible({ timeout: 300 });
  }).toPass();
  await button(page, 'Stop it').click();
  await button(page, 'Java Knight').click();
  await expect(heading(page, 'Java Knight')).toBeVisible();
  await startMatch(page);
  await button(page, 'Menu').click();
  await button(page, 'Save and leave').click();
  await button(page, 'Continue').click();
  await expect(page.getByRole('group', { name: 'Your choice' })).toHaveCount(2);
});

test('a screen whose own player quits goes on playing for its controller @long', async ({
  page,
  newPerson,
  arcade,
}) => {
  const code = await openRoom(page, arcade.url, { game: 'blocks', options: { devices: true } });
  await page.keyboard.press('KeyF');
  await button(page, 'Let phones be controllers').click();
  const phone = await addController(newPerson, arcade.url, code, 'Gran');
  const watcher = await SocketClient.join(arcade.url, code, { role: 'spectator' }, { protocol: 'coinop.v1.json' });
  await startMatch(page, phone);
  await page.keyboard.press('Escape');
  await button(page, 'Quit').click();
  await button(page.getByRole('dialog', { name: 'Quit the match?' }), 'Quit').click();
  await expect(screen(page, 'match')).toHaveAttribute('data-seated', 'false');
  await expect(async () => {
    await controllerOf(phone).locator('[data-action=hold]').tap();
    expect(watcher.snapshot.view.public.boards[1].hold).not.toBeNull();
  }).toPass({ timeout: 15_000 });
});

test("a kick outlasts a guest's next press, and a kicked page takes its guests along @long", async ({
  page,
  hurried,
}) => {
  const host = await SocketClient.create(hurried.url, { game: 'invaders' });
  await joinRoom(page, hurried.url, host.ticket.code);
  await page.keyboard.press('KeyK');
  await expect(places(page)).toHaveCount(2);
  const pad = await plugIn(page);
  await sitDown(page, () => pad.press('a'));
  host.send({ type: 'kick', member: (await until(() => host.room.members[3])).id });
  await expect(places(page)).toHaveCount(2);
  await pad.press('a');
  await expect(page.getByText(/removed you/)).toBeVisible();
  await expect(players(page)).toHaveCount(3);

  host.send({ type: 'kick', member: host.room.members[1].id });
  await expect(heading(page, 'Removed from the room')).toBeVisible();
  await expect.poll(() => host.room.members).toHaveLength(1);
});

test('those who play on a big screen get back into a locked room with a new code @long', async ({ page, hurried }) => {
  const host = await SocketClient.create(hurried.url, { game: 'invaders' });
  await page.goto(`${hurried.url}/r/${host.ticket.code}/tv`);
  await expect(page.getByText(/^To join in/)).toBeVisible();
  await sitDown(page, () => page.keyboard.press('KeyK'));
  host.send({ type: 'policy', locked: true });
  host.send({ type: 'new-code' });
  await expect(page).not.toHaveURL(new RegExp(host.ticket.code));
  await page.reload();
  await expect(places(page)).toHaveCount(1);
});
