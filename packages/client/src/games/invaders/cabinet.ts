import { invaders } from '@coinop/shared/games/invaders/game';
import type { Invaders } from '@coinop/shared/games/invaders/state';
import { en, t } from '@coinop/shared/i18n/translate';
import type { Cabinet } from '../../cabinet/cabinet';
import { formatNumber } from '../../ui/wording';
import { createPainter } from './painter';
import { panel } from './panel';
import { Title } from './title';

const cabinet: Cabinet<Invaders> = {
  game: invaders,
  actions: {
    left: { label: en('Move left'), keys: ['KeyA', 'ArrowLeft'], pad: ['left'] },
    right: { label: en('Move right'), keys: ['KeyD', 'ArrowRight'], pad: ['right'] },
    fire: { label: en('Fire'), keys: ['Space'], pad: ['a', 'r2'] },
    up: { label: en('Shop: up'), keys: ['KeyW', 'ArrowUp'], pad: ['up'] },
    down: { label: en('Shop: down'), keys: ['KeyS', 'ArrowDown'], pad: ['down'] },
    ready: { label: en('Shop: leave'), keys: ['KeyR'], pad: ['y'] },
  },
  createPainter,
  preview: { mode: 'campaign', options: { level: 2 }, bots: ['normal'] },
  solo: { startsAtOnce: false },
  loadMusic: () => import('./music-cue'),
  Title,
  briefing: () => ({
    keys: [
      { actions: ['left', 'right'], does: t('move') },
      { actions: ['fire'], does: t('fire') },
    ],
  }),
  panel,
  controller: {
    score: ({ ships }, seat) => formatNumber(ships[seat]?.score ?? 0),
    hurts: (event, seat) => event.type === 'hit' && event.seat === seat && event.effect !== 'deflected',
  },
  touch: () => ({
    left: {
      rows: [
        [
          { action: 'left', face: '◀' },
          { action: 'right', face: '▶' },
        ],
      ],
    },
    right: { rows: [[{ action: 'fire', face: t('FIRE'), wide: true }]] },
  }),
};

export default cabinet;
