import { readFileSync } from 'node:fs';
import { recount } from '../packages/server/src/rooms/testing/recount';
import { SocketClient, until } from '../packages/server/src/testing/socket-client';
import { Match } from '../packages/shared/src/engine/match';
import { games } from '../packages/shared/src/games/registry';
import { readReplay } from '../packages/shared/src/replay/file';
import { readProof } from '../packages/shared/src/replay/proof';
import { verifyReplay } from '../packages/shared/src/replay/verify';
import { addController, controllerOf, sitDown } from './couch';
import { addPupil, planCup } from './cup';
import { plugIn } from './gamepads';
import { button, expectPlaying, joinRoom, openRoom, phone as phoneOptions, screen, watchTraffic } from './pages';
import { expect, heading, test } from './platform';

const slowly = { timeout: 60_000 };
const candidates = (page) => page.getByRole('group', { name: 'Vote for the next game' }).getByRole('button');
const standings = (page) => page.getByRole('list', { name: 'Standings' }).getByRole('listitem');

test('four people on mixed devices finish five rounds after one press of Start, through a killed server @alone', async ({
  page: laptop,
  newPerson,
  startArcade,
}) => {
  test.setTimeout(360_000);
  const arcade = await startArcade('--no-rate-limit', '--speed', '2');
  const traffic = watchTraffic(laptop);
  const code = await openRoom(laptop, arcade.url, { game: 'invaders', name: 'Ann' });
  await laptop.keyboard.press('KeyF');
  const pad = await plugIn(laptop);
  await sitDown(laptop, () => pad.press('a'));
  const controller = await addController(newPerson, arcade.url, code, 'Gran');
  const phone = await newPerson(phoneOptions);
  await joinRoom(phone, arcade.url, code, 'Far');
  await button(phone, "That's me").tap();
  await (
    await planCup(laptop, { rounds: 5, pool: ['Invaders · Endless', 'Tanks', 'Bricks', 'Action Blocks · Sprint'] })
  ).click();

  const pages = [laptop, controller, phone];
  for (let round = 1; round <= 5; round++) {
    const name = round < 5 ? `Round ${round} of 5` : 'Last round';
    for (const page of pages) await expect(heading(page, name)).toBeVisible(slowly);
    for (const page of pages) await expect(page.locator('[data-guarded]')).toHaveCount(0);
    const pick = round % 3;
    await expect(candidates(phone)).toHaveCount(3);
    await expect(candidates(phone).filter({ hasText: 'Sprint' })).toHaveCount(0);
    const title = await candidates(phone).nth(pick).locator('strong').innerText();
    await pad.press((['left', 'up', 'right'] as const)[pick]);
    await laptop.keyboard.press(`Digit${pick + 1}`);
    await candidates(controller).nth(pick).tap();
    await expect(candidates(phone).nth(pick)).toContainText('3 votes');
    await candidates(phone)
      .nth((pick + 1) % 3)
      .tap();
    await expect(heading(phone, title.trim())).toBeVisible();

    await expectPlaying(phone);
    await expect(controllerOf(controller)).toBeVisible();
    await laptop.keyboard.down('Space');
    if (round === 3) await arcade.restart();
    await expect(screen(phone, 'cup')).toBeVisible(slowly);
    await laptop.keyboard.up('Space');
  }

  for (const page of pages) await expect(heading(page, /(wins|share) the cup$/)).toBeVisible(slowly);
  await expect(standings(phone)).toHaveCount(4);
  await expect(phone.getByRole('list', { name: 'Podium' })).toContainText('1st');
  const { standings: table } = traffic.room;
  expect(table.map(({ rounds }) => rounds.filter((points) => points >= 10).length)).toEqual([5, 5, 5, 5]);
  expect(new Set(table.map(({ points }) => points)).size).toBeGreaterThan(1);
  expect(traffic.sent.filter(({ type }) => ['cup', 'start', 'skip', 'choose'].includes(type))).toHaveLength(1);
});

/** A heat's result, with its places and progress from playing its journal again. */
async function replayed(url: string, id: string) {
  const replay = await readReplay(new Uint8Array(await (await fetch(`${url}/api/v1/replays/${id}`)).arrayBuffer()));
  const { result, setup, endTick } = replay.header;
  const game = games.find((each) => each.id === result.game);
  expect(verifyReplay(game, replay)).toEqual({ kind: 'holds' });
  const { seed, journal } = readProof(replay.proof);
  const match = new Match(game, setup, seed);
  match.replay(journal, endTick);
  const { seats } = game.shortRounds.standing(match.state);
  const credited = result.seats.map((each, seat) => ({ ...each, progress: each.forfeited ? 0 : seats[seat].progress }));
  return { ...result, seats: credited };
}

test('thirty finish a tournament with a latecomer, a dropout and a tie, and its CSV agrees with the replays @alone', async ({
  page,
  startArcade,
}) => {
  test.setTimeout(360_000);
  const arcade = await startArcade('--no-rate-limit');
  const code = await openRoom(page, arcade.url, { game: 'blocks', name: 'Teacher' });
  const names = Array.from({ length: 29 }, (_, index) => ['=1+1', 'Zoë, M.'][index] ?? `Pupil ${index}`);
  const pupils = [];
  for (const [index, name] of names.entries())
    pupils.push(await addPupil(arcade.url, code, name, [null, 'easy', 'normal', 'hard'][index % 4]));
  await expect(page.getByText('21 people have no seat in this game.')).toBeVisible();
  await button(page, 'Your name and role').click();
  await button(page, 'Just watch').click();
  const pool = ['Action Blocks · Versus', 'Action Blocks · Marathon'];
  await (await planCup(page, { kind: 'Tournament', rounds: 3, pool })).click();

  const [first] = pupils;
  const rounds = [];
  for (const [index, mode] of ['versus', 'marathon', 'versus'].entries()) {
    await until(() => first.room.cup?.round === index + 1);
    const pick = first.room.cup.ballot.findIndex((choice) => choice.mode === mode);
    for (const pupil of pupils) if (pupil.closeCode === undefined) pupil.send({ type: 'vote', pick });
    await until(() => first.room.matches.length > 0);
    rounds.push(first.room.matches.map(({ id }) => id));
    expect(first.room.matches.flatMap(({ seats }) => seats)).toHaveLength([29, 30, 29][index]);
    if (index === 0) pupils.push(await addPupil(arcade.url, code, 'Late', 'hard'));
    if (index === 1) pupils[3].socket.terminate();
  }
  await expect(heading(page, /(wins|share) the tournament$/)).toBeVisible(slowly);
  await expect(page.locator('[data-guarded]')).toHaveCount(0);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as CSV').click()]);
  const [head, ...lines] = readFileSync(await file.path(), 'utf8')
    .trimEnd()
    .split('\r\n');
  expect(head).toBe('\ufeffPlace,Name,Points,Round 1,Round 2,Round 3');

  const earned = new Map([...names, 'Late'].map((name) => [name, ['', '', '']]));
  let finalists = [];
  for (const [round, ids] of rounds.entries()) {
    const results = await Promise.all(ids.map((id) => replayed(arcade.url, id)));
    for (const [heat, points] of recount(results).entries())
      for (const [seat, { name }] of results[heat].seats.entries())
        earned.get(name)[round] = points[seat] * (round === 2 ? 2 : 1);
    finalists = results[0].seats.map(({ name }) => name);
  }
  const total = (name) => earned.get(name).reduce((sum, points) => sum + Number(points), 0);
  const merit = (name) => total(name) + (finalists.includes(name) ? 1e6 * earned.get(name)[2] : 0);
  const place = (name) => 1 + [...earned.keys()].filter((other) => merit(other) > merit(name)).length;
  const cells = { '=1+1': "'=1+1", 'Zoë, M.': '"Zoë, M."' };
  const expected = [...earned].map(([name, points]) =>
    [place(name), cells[name] ?? name, total(name), ...points].join(),
  );
  expect(lines.toSorted()).toEqual(expected.sort());
  expect(finalists).toHaveLength(8);
  expect(earned.get('Late')).toEqual(['', expect.any(Number), expect.any(Number)]);
  expect(earned.get(names[3])).toEqual([expect.any(Number), 0, '']);
  expect(new Set([...earned.keys()].map(place)).size).toBeLessThan(30);
});

test('a full room is offered heats, which a big screen shows in a grid and a spectator chooses from @long', async ({
  page,
  newPerson,
  arcade,
}) => {
  const code = await openRoom(page, arcade.url, { game: 'blocks', mode: 'sprint' });
  for (const name of ['Bo', 'Cho']) await addPupil(arcade.url, code, name, 'hard');
  await button(page, 'Everyone plays at once').click();
  const [tv, watcher] = [await newPerson(), await newPerson(phoneOptions)];
  await tv.goto(`${arcade.url}/r/${code}/tv`);
  const { ticket } = await SocketClient.join(arcade.url, code, { role: 'spectator' });
  await watcher.goto(`${arcade.url}/w/${ticket.watch}`);
  await button(page, 'Start').last().click();

  // Predictions close soon after the start, so this comes first.
  await watcher.getByLabel('Predict the winner').selectOption({ label: 'Cho' });
  await expect(tv.getByTestId('predictions')).toHaveText('Picked by 1 watching: Cho.');
  await expect(page.getByTestId('race-place')).toHaveText('3rd of 3', slowly);
  await expect(tv.getByRole('list', { name: 'The race' }).getByRole('listitem')).toHaveCount(3);
  await expect(tv.locator('[data-heats="2"] [data-phase=playing]')).toHaveCount(2);
  await watcher.getByLabel('Heat to watch').selectOption({ label: 'Cho' });
  await expect(watcher.locator('[data-heats="1"]')).toHaveText('Cho');
  await button(watcher, 'Wow').tap();
  await expect(tv.getByTestId('reactions')).toHaveText('1');

  await expect(async () => {
    for (let count = 0; count < 5; count++) await page.keyboard.press('Space', { delay: 130 });
    await expect(screen(page, 'results')).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0] });
  await expect(page.locator('[data-guarded]')).toHaveCount(0);
  await button(page, 'Watch the others').click();
  await expect(page.locator('[data-heats="2"] canvas')).toHaveCount(2);
});

test('two on one screen each play a heat of their own, side by side @long', async ({ page, arcade }) => {
  const code = await openRoom(page, arcade.url, { game: 'blocks', mode: 'sprint', options: { devices: true } });
  const pads = [await plugIn(page), await plugIn(page)];
  for (const pad of pads) await sitDown(page, () => pad.press('x'));
  await button(page, 'Everyone plays at once').click();
  const watcher = await SocketClient.join(arcade.url, code, { role: 'spectator' });
  await button(page, 'Start').last().click();
  await expect(page.locator('[data-phase=playing]')).toHaveCount(2);
  watcher.send({ type: 'watch', matches: watcher.room.matches.map(({ id }) => id) });
  await pads[1].press('l1');
  const holds = () =>
    watcher.room.matches.map(
      (_, heat) => watcher.messages.findLast((each) => each.heat === heat)?.view.public.boards[0].hold !== null,
    );
  await expect.poll(holds).toEqual([false, true]);
  await page.keyboard.press('Escape');
  await expect.poll(() => watcher.room.matches.map(({ pause }) => pause?.cause)).toEqual(['player', 'player']);
});
