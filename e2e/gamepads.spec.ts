import { padButtons, plugIn } from './gamepads';
import { button, expectAccessible, expectPlaying, openRoom, startMatch, watchTraffic } from './pages';
import { expect, heading, test } from './platform';

test('a gamepad alone goes from home through the menus, plays, and quits @long', async ({ page, arcade }) => {
  const traffic = watchTraffic(page);
  await page.goto(arcade.url);
  await expect(button(page, 'Play Invaders')).toBeVisible();
  const pad = await plugIn(page);
  // Each Play has a button for other modes beside it.
  for (let press = 0; press < 3; press++) await pad.press('right');
  await expect(button(page, 'Play Action Blocks')).toBeFocused();
  await expect(button(page, 'Play Action Blocks')).toHaveCSS('outline-style', 'solid');
  await pad.press('left');
  await pad.press('left');
  await pad.press('a');
  await expect(button(page, 'Start')).toBeVisible();
  await pad.press('a');
  await expect(button(page, 'Start')).toBeFocused();
  await pad.press('a');
  await expectPlaying(page);

  await pad.hold({ axes: [-1, 0], down: padButtons.a });
  await expect.poll(() => traffic.intents().at(-1)).toEqual({ move: -1, fire: true });
  await pad.hold({ down: padButtons.right });
  await expect.poll(() => traffic.intents().at(-1)).toEqual({ move: 1, fire: false });

  await pad.press('start');
  await expect(button(page.getByRole('dialog'), 'Resume')).toBeFocused();
  await pad.press('down');
  await pad.press('down');
  await pad.press('a');
  await expect(page.getByLabel('Language')).toBeFocused();
  await pad.press('down');
  await expect(page.getByLabel('Volume')).toBeFocused();
  await pad.press('left');
  await expect(page.getByLabel('Volume')).toHaveValue('55');
  await pad.press('b');
  for (let press = 0; press < 3; press++) await pad.press('down');
  await pad.press('a');
  await expect(button(page, 'Cancel')).toBeFocused();
  await pad.press('left');
  await pad.press('a');
  await expect(heading(page, /Pick a game/)).toBeVisible();
});

test('pedals change nothing, a hat steers, and a window without the focus heeds no pad @long', async ({
  page,
  hurried,
}) => {
  await page.goto(`${hurried.url}/settings`);
  const volume = page.getByLabel('Volume');
  await volume.focus();
  const pedals = await plugIn(page, { mapping: '', rest: [-1, -1] });
  await pedals.hold({}, { axes: [0, -1] }, { axes: [1, 1] }, {});
  await expect(volume).toBeFocused();
  await expect(volume).toHaveValue('60');

  const [hatAtRest, hatLeft] = [9 / 7, 5 / 7];
  const stick = await plugIn(page, { mapping: '', rest: [0, 0, hatAtRest] });
  await stick.hold({ down: padButtons.x }, {}, { axes: [0, 0, hatLeft] }, {});
  await expect(volume).toHaveValue('55');

  await page.evaluate(() => Object.assign(document, { hasFocus: () => false }));
  await stick.hold({ axes: [0, 0, hatLeft] }, {});
  await expect(volume).toHaveValue('55');
});

test('a gamepad is rebound by its own buttons, and can be turned off @long', async ({ page, arcade }) => {
  const traffic = watchTraffic(page);
  await openRoom(page, arcade.url, { game: 'invaders' });
  const pad = await plugIn(page);
  await button(page, 'Settings').click();
  await button(page, 'Gamepad').click();
  await button(page, 'Fire: A').focus();
  await pad.press('a');
  await pad.hold({ down: 5 }, {});
  await expect(button(page, 'Fire: R1')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Done').click();
  await startMatch(page);
  await pad.hold({ down: padButtons.a, axes: [1, 0] });
  await expect.poll(() => traffic.intents().at(-1)).toEqual({ move: 1, fire: false });
  await pad.hold({ down: 5 });
  await expect.poll(() => traffic.intents().at(-1)).toEqual({ move: 0, fire: true });

  await pad.press('start');
  await button(page, 'Keys and sound').click();
  await page.getByRole('checkbox', { name: 'Use gamepads' }).uncheck();
  await pad.press('b');
  await expect(heading(page, 'Settings')).toBeVisible();
});
