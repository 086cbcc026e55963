import { frameOf } from '../drawing';
import { type Placed, starfield } from '../preview';
import { creatures } from './creatures';
import { liveries, ships, shots } from './ships';

const ranks = [creatures.gunner, creatures.soldier, creatures.grunt];

export const scene: Placed[] = [
  starfield,
  ...ranks.flatMap((poses, rank) =>
    [0, 1, 2, 3, 4, 5, 6].map((file) => ({
      sprite: frameOf(poses, file),
      x: 24 + 32 * file,
      y: 38 + 21 * rank,
      scale: 2,
    })),
  ),
  ...[ships.quick, ships.standard, ships.rocket].flatMap((poses, seat) => [
    { sprite: { ...frameOf(poses, 0), colours: liveries[seat] ?? {} }, x: 72 + 48 * seat, y: 113, scale: 2 },
    { sprite: frameOf(shots.bolt, 0), x: 72 + 48 * seat, y: 96 },
  ]),
];
