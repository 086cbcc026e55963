import { alienY, lowestRow } from '@coinop/shared/games/invaders/pack';
import { specOf } from '@coinop/shared/games/invaders/ship';
import type { Invaders, ModeId } from '@coinop/shared/games/invaders/state';
import { isBoss } from '@coinop/shared/games/invaders/tuning';
import type { CuePicker } from '../../cabinet/cabinet';
import { tunes } from '../../theme/invaders/music';

/** The pack is near once its lowest row is past this. */
const nearY = 140;

export const pickCue: CuePicker<Invaders> = ({ view: { status, pack, ships, raiders } }, setup) => {
  const mode = setup.mode as ModeId;
  if (mode === 'campaign' || status.ending) return null;
  if (status.stage !== 'fight') return { tune: tunes.patrol, danger: 0 };
  const boss = raiders.find(({ kind }) => isBoss(kind));
  const isFrail =
    mode === 'endless' ? status.lives === 1 : ships.every(({ hull, gear }) => 3 * hull <= specOf(mode, gear).hull);
  if (boss) return { tune: tunes.boss, danger: isFrail ? 2 : 2 * boss.health < boss.fullHealth ? 1 : 0 };
  return { tune: tunes.patrol, danger: isFrail || alienY(pack, lowestRow(pack)) > nearY ? 2 : 1 };
};
