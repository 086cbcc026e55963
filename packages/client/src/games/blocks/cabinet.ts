import { blocks } from '@coinop/shared/games/blocks/game';
import type { Blocks } from '@coinop/shared/games/blocks/state';
import type { Cabinet } from '../../cabinet/cabinet';
import { actions } from './actions';
import { BlocksPainter } from './painter';
import { Title } from './title';

const cabinet: Cabinet<Blocks> = {
  game: blocks,
  actions,
  createPainter: (surroundings) => new BlocksPainter(surroundings),
  preview: { mode: 'versus', bots: ['hard', 'normal', 'hard'] },
  // With more than one bot, a newcomer who is knocked out would have to watch them finish.
  solo: { mode: 'versus', bots: ['easy'], startsAtOnce: true },
  Title,
  touch: ({ options }) => ({
    left: {
      rows: [
        [
          { action: 'hold', face: 'Hold' },
          { action: 'soft', face: '↓' },
        ],
        [
          { action: 'left', face: '←' },
          { action: 'right', face: '→' },
        ],
      ],
    },
    right: {
      rows: [
        [...(options.items ? [{ action: 'fire', face: 'Item' }] : []), { action: 'drop', face: 'Drop' }],
        [
          { action: 'ccw', face: '↺' },
          { action: 'cw', face: '↻' },
        ],
      ],
    },
  }),
  devicesOption: 'devices',
};

export default cabinet;
