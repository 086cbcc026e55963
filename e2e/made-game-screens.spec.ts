import { expectText, noteTexts } from './canvas';
import { button, openRoom, phone } from './pages';
import { expect, test } from './platform';

test('the big screen shows the chosen made game, and only its keys @long', async ({ page, newPerson, arcade }) => {
  const code = await openRoom(page, arcade.url, { game: 'maker', content: 'paddles' });
  const tv = await newPerson();
  await noteTexts(tv);
  await tv.goto(`${arcade.url}/r/${code}/tv`);
  // The cabinet's own demo has one bot.
  await expectText(tv, 'Bot 2');
  const places = tv.getByRole('list', { name: 'On this screen' }).getByRole('listitem');
  for (const [index, key] of ['KeyF', 'KeyK'].entries()) {
    await tv.keyboard.press(key, { delay: 100 });
    await expect(places).toHaveCount(index + 1);
  }
  const keys = tv.getByRole('list', { name: 'Keys of the left and the right half' });
  await expect(keys).toContainText('Move up');
  await expect(keys).not.toContainText('puzzle');
});

test('a double tap on "New game" opens the form, and does not start its preview @long', async ({
  newPerson,
  arcade,
}) => {
  const page = await newPerson(phone);
  await page.goto(`${arcade.url}/maker`);
  const { x, y, width, height } = await button(page, 'New game').boundingBox();
  const place = [x + width / 2, y + height / 2] as const;
  await page.mouse.click(...place);
  await expect(button(page, 'Play it')).toBeVisible();
  await expect.poll(() => page.evaluate((at) => document.elementFromPoint(...at).tagName, place)).toBe('CANVAS');
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(button(page, 'Stop playing')).toBeHidden();
  await page.mouse.click(...place);
  await expect(button(page, 'Stop playing')).toBeVisible();
});
