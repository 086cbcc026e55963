import { SocketClient, until } from '../../packages/server/src/testing/socket-client';
import { addPupil, planCup } from '../cup';
import { button, openRoom, screen } from '../pages';
import { trackCanvasText } from './canvas-text';
import { checkScreen, expect, test } from './check';

const televisions = { at: ['laptop', 'desktop'] } as const;

const groups = [
  { size: 4, kind: 'Cup', pool: ['Tanks', 'Invaders · Onslaught', 'Action Blocks · Versus'], mode: 'versus' },
  {
    size: 30,
    kind: 'Tournament',
    pool: ['Action Blocks · Versus', 'Dungeon', 'Action Blocks · Sprint'],
    mode: 'versus',
  },
  { size: 30, kind: 'Cup', pool: ['Action Blocks · Marathon', 'Dungeon', 'Flap'], mode: 'marathon' },
];

for (const { size, kind, pool, mode } of groups) {
  // A class of bots takes a core of its own.
  test(`a ${kind} of ${size}, on a page and on the big screen ${size > 4 ? '@alone' : '@long'}`, async ({
    page,
    newPerson,
    arcade,
  }) => {
    test.slow();
    const name = `${kind.toLowerCase()} ${size}`;
    const code = await openRoom(page, arcade.url, { game: 'blocks', name: 'Maximiliana Wolkenstein' });
    const pupils = [];
    for (let index = 1; index < size; index++)
      pupils.push(
        await addPupil(
          arcade.url,
          code,
          `${['Sam', 'Anneliese', 'Kwabena O.'][index % 3]} ${index}`,
          ['hard', 'easy', 'normal'][index % 3],
        ),
      );
    const helper = await SocketClient.join(arcade.url, code, { name: 'Helper', role: 'spectator' });
    if (size > 4) await page.getByText(/^Spectators \(22\)/).click();
    await button(page, 'Manage Helper').click();
    if (size === 4) await checkScreen(page, 'member dialog');
    await button(page, 'Make co-host').click();
    const tv = await newPerson();
    await tv.addInitScript(trackCanvasText);
    await tv.goto(`${arcade.url}/r/${code}/tv`);
    if (kind === 'Tournament') await checkScreen(page, 'lobby with too few seats');
    const start = await planCup(page, { kind, rounds: 2, time: '0:30', pool });
    await page.getByLabel('Automatic handicaps').check();
    if (size === 4) await checkScreen(page, 'cup dialog');
    await start.click();

    const checkPaused = async (phase: string, round: number, what: string): Promise<void> => {
      await until(() => helper.room.cup?.phase === phase && helper.room.cup.round === round, what, 90_000);
      helper.send({ type: 'pause', paused: true });
      const pick = helper.room.cup.ballot.findIndex((choice) => choice.game === 'blocks' && choice.mode === mode);
      if (phase === 'vote') for (const pupil of pupils) pupil.send({ type: 'vote', pick });
      await expect(screen(tv, 'cup')).toBeVisible();
      await page.waitForTimeout(round === 2 && phase === 'vote' ? 2500 : 500);
      await checkScreen(page, `${name} ${what}`);
      await checkScreen(tv, `${name} big screen ${what}`, televisions);
      if (phase !== 'over') helper.send({ type: 'skip', phase });
    };
    await checkPaused('vote', 1, 'first vote');
    await checkPaused('card', 1, 'card');
    await expect(screen(tv, 'match').locator('[data-phase=playing]')).toHaveCount(
      { Tournament: 4, Cup: size === 4 ? 1 : 2 }[kind],
    );
    await tv.waitForTimeout(4000);
    await checkScreen(tv, `${name} big screen heats`, televisions);
    await checkScreen(page, `${name} play`, { at: ['upright', 'laptop'] });
    await checkPaused('vote', 2, 'standings');
    await checkPaused('card', 2, 'last card');
    await button(page, 'Menu').click();
    await button(page, 'Quit').click();
    await button(page.getByRole('dialog', { name: 'Quit the match?' }), 'Quit').click();
    await checkScreen(page, `${name} out`, { at: ['upright', 'laptop'] });
    await button(page, 'Watch the others').click();
    await checkScreen(page, `${name} watching`, { at: ['upright', 'laptop'] });
    await checkPaused('over', 2, 'podium');
  });
}
