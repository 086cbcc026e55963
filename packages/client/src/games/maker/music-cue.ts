import { type Design, designOf } from '@coinop/shared/games/maker/file';
import { ticksPerSecond } from '@coinop/shared/games/maker/tuning';
import type { Maker } from '@coinop/shared/games/maker/types';
import type { CuePicker } from '../../cabinet/cabinet';
import type { Tune } from '../../theme/assets';
import { compose } from '../../theme/maker/composer';
import { tunes } from '../../theme/maker/music';

const lateSeconds = 10;
const composed = new Map<string, Tune>();

/** The game's name is part of the seed, so that games differ without their authors having to choose. */
export function tuneOf({ name, music: { tune, seed } }: Design): Tune | null {
  if (tune !== 'seeded') return tune === 'none' ? null : tunes[tune];
  const key = `${seed} ${name}`;
  const made = composed.get(key) ?? compose(key);
  composed.set(key, made);
  return made;
}

export const pickCue: CuePicker<Maker> = ({ view: { phase, ticksLeft, players } }, { content }) => {
  const game = designOf(content);
  const tune = tuneOf(game);
  if (!tune || phase === 'won' || phase === 'lost') return null;
  const isLastLife = game.lives > 1 && players.every(({ lives }) => lives <= 1);
  const isLate = ticksLeft !== null && ticksLeft < lateSeconds * ticksPerSecond;
  return { tune, danger: isLastLife || isLate ? 2 : game.level.turns || phase === 'cleared' ? 0 : 1 };
};
