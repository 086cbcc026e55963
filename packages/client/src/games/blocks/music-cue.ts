import { heightOf } from '@coinop/shared/games/blocks/field';
import type { Blocks } from '@coinop/shared/games/blocks/state';
import type { CuePicker } from '../../cabinet/cabinet';
import { tunes } from '../../theme/blocks/music';

const rows = { rising: 7, high: 13 };

/** It follows the viewer's own stack while that is in play, and otherwise the highest. */
export const pickCue: CuePicker<Blocks> = ({ view: { boards, roundOver }, seat }) => {
  if (roundOver) return null;
  const inPlay = boards.filter(({ endFrame }) => endFrame === null);
  const own = inPlay.filter((board) => board === boards[seat ?? -1]);
  const height = Math.max(...(own.length > 0 ? own : inPlay).map((board) => heightOf(board.field) + board.waitingRows));
  return { tune: tunes.stack, danger: height >= rows.high ? 2 : height >= rows.rising ? 1 : 0 };
};
