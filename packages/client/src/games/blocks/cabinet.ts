import { blocks } from '@coinop/shared/games/blocks/game';
import { items } from '@coinop/shared/games/blocks/items';
import type { Blocks } from '@coinop/shared/games/blocks/state';
import { teamsOf } from '@coinop/shared/games/blocks/teams';
import { t } from '@coinop/shared/i18n/translate';
import type { Cabinet } from '../../cabinet/cabinet';
import { colourOfSeat, teams } from '../../theme/seats';
import { formatNumber } from '../../ui/wording';
import { actions } from './actions';
import { aimPanel } from './aim-panel';
import { BlocksPainter } from './painter';
import { Preferences } from './preferences';
import { Title } from './title';

const cabinet: Cabinet<Blocks> = {
  game: blocks,
  actions,
  createPainter: (surroundings) => new BlocksPainter(surroundings),
  preview: { mode: 'versus', bots: ['hard', 'normal', 'hard'] },
  solo: { mode: 'versus', startsAtOnce: true },
  loadMusic: () => import('./music-cue'),
  Title,
  Preferences,
  briefing: ({ mode }) => ({
    keys: [
      { actions: ['left', 'right'], does: t('move') },
      { actions: ['cw'], does: t('turn') },
      { actions: ['drop'], does: t('drop') },
      mode === 'versus' ? { actions: ['fire'], does: t('use an item') } : { actions: ['hold'], does: t('hold') },
    ],
  }),
  touch: ({ mode, options }) => ({
    left: {
      rows: [
        [
          { action: 'hold', face: t('Hold') },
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
        [
          ...(options.items ? [{ action: 'fire', face: t('Item') }] : []),
          ...(mode === 'practice' ? [{ action: 'undo', face: t('Undo') }] : []),
          { action: 'drop', face: t('Drop') },
        ],
        [
          { action: 'ccw', face: '↺', does: t('Turn left') },
          { action: 'cw', face: '↻', does: t('Turn right') },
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
    colour: (setup, seat) => teams[teamsOf(setup)?.[seat] ?? -1]?.colour ?? colourOfSeat(seat),
  },
};

export default cabinet;
