import { blocks } from '@coinop/shared/games/blocks/game';
import { items } from '@coinop/shared/games/blocks/items';
import type { Blocks } from '@coinop/shared/games/blocks/state';
import type { Cabinet } from '../../cabinet/cabinet';
import { formatNumber } from '../../ui/wording';
import { actions } from './actions';
import { aimPanel } from './aim-panel';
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
  briefing: ({ mode }) => ({
    keys: [
      { actions: ['left', 'right'], does: 'move' },
      { actions: ['cw'], does: 'turn' },
      { actions: ['drop'], does: 'drop' },
      mode === 'versus' ? { actions: ['fire'], does: 'use an item' } : { actions: ['hold'], does: 'hold' },
    ],
  }),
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
          { action: 'ccw', face: '↺', does: 'Turn left' },
          { action: 'cw', face: '↻', does: 'Turn right' },
        ],
      ],
    },
  }),
  controller: {
    score: ({ boards }, seat) => formatNumber(boards[seat]?.score ?? 0),
    hurts: (event, seat) =>
      event.seat === seat &&
      (event.type === 'risen' ||
        event.type === 'lost' ||
        (event.type === 'struck' && items[event.item]?.aim !== 'self')),
    panel: aimPanel,
  },
};

export default cabinet;
