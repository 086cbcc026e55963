import { monsters } from '@coinop/shared/games/knight/monsters';
import type { Knight } from '@coinop/shared/games/knight/schemas';
import type { CuePicker } from '../../cabinet/cabinet';
import { tunes } from '../../theme/knight/music';

export const pickCue: CuePicker<Knight> = ({ view: { stage, heroes, foes } }) => {
  if (stage === 'won' || stage === 'lost') return null;
  if (stage !== 'fight') return { tune: tunes.road, danger: 0 };
  const weakest = Math.min(...heroes.map(({ hp, maxHp }) => hp / maxHp));
  const isGreat = foes.some(({ kind, traits }) => monsters[kind].isBoss || traits.includes('elite'));
  return { tune: tunes.battle, danger: weakest < 1 / 3 ? 2 : weakest < 2 / 3 || isGreat ? 1 : 0 };
};
