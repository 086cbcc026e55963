import { designFrom } from '@coinop/shared/games/maker/file';
import { featured } from '@coinop/shared/games/maker/stock/stock';
import { tilePixels } from '@coinop/shared/games/maker/tuning';
import { expect, it } from 'vitest';
import { cameraFor, screenOf } from './camera';

const game = designFrom(featured.leap);
const level = { columns: 4 * game.field.columns, rows: 2 * game.field.rows };
const [right, bottom] = [level.columns * tilePixels, level.rows * tilePixels];

it.each([
  ['side by side', [100, 100, 130, 100], true],
  ['at the two ends', [8, 100, right - 8, 100], false],
  ['in opposite corners', [8, 8, right - 8, bottom - 8], false],
])('the camera keeps two players in view who are %s', (_where, [x, y, otherX, otherY], isNear) => {
  const players = [
    { x, y },
    { x: otherX, y: otherY },
  ];
  const [camera, screen] = [cameraFor(game, level, players), screenOf(game)];
  const isSeen = (at, size) => at * camera.zoom > 0 && at * camera.zoom < size;
  expect(
    players.map((each) => isSeen(each.x - camera.x, screen.width) && isSeen(each.y - camera.y, screen.height)),
  ).toEqual([true, true]);
  expect(camera.zoom === cameraFor(game, level, [{ x, y }]).zoom).toBe(isNear);
});
