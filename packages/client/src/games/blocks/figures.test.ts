import { setupFor } from '@coinop/shared/engine/options';
import { courseOf } from '@coinop/shared/games/blocks/course';
import { blocks } from '@coinop/shared/games/blocks/game';
import { expect, it } from 'vitest';
import { Figures } from './figures';
import { look } from './look';

it('counts pieces a second from where the page first saw a later round', () => {
  look.set({ ...look.get(), pieces: true });
  const setup = setupFor(blocks, { mode: 'versus', seats: 2 });
  const figures = new Figures(setup, courseOf(setup));
  const shown = (pieces, seconds) => figures.small({ pieces, attack: 0, endFrame: null }, 60 * seconds, 2, false)[0][0];
  shown(100, 30);
  expect(shown(120, 40)).toBe('2.00 PPS');
});
