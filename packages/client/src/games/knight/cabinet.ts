import { knight } from '@coinop/shared/games/knight/game';
import type { Knight } from '@coinop/shared/games/knight/schemas';
import { en, t } from '@coinop/shared/i18n/translate';
import type { Action, Cabinet } from '../../cabinet/cabinet';
import { actionOfKey } from './choosing';
import { createPainter } from './painter';
import { panel } from './panel';
import { Title } from './title';

const numbered = [
  en('Close the tale'),
  en('Light Attack, or fight'),
  en('Heavy Attack, or first road'),
  en('Defend, or second road'),
  en('Heal, or third road'),
  en('Special, or the Castle'),
  en('Flask'),
  en('Next target'),
  en('Cover, in a party'),
  en('Mark, in a party'),
].map((label, key): [string, Action] => [actionOfKey(key), { label, keys: [`Digit${key}`, `Numpad${key}`] }]);

const cabinet: Cabinet<Knight> = {
  game: knight,
  actions: {
    ...Object.fromEntries([...numbered.slice(1), ...numbered.slice(0, 1)]),
    previous: { label: en('Menu: previous'), keys: ['ArrowUp', 'ArrowLeft'], pad: ['up', 'left'] },
    next: { label: en('Menu: next'), keys: ['ArrowDown', 'ArrowRight'], pad: ['down', 'right'] },
    confirm: { label: en('Menu: choose'), keys: ['Enter'], pad: ['a'] },
    skip: { label: en('Skip the animation'), keys: ['KeyS'], pad: ['b'] },
  },
  createPainter,
  preview: { options: { short: true }, bots: ['normal'] },
  solo: { startsAtOnce: false },
  loadMusic: () => import('./music-cue'),
  Title,
  panel,
  controller: {
    score: ({ heroes }, seat) => t('{hp} HP', { hp: heroes[seat]?.hp ?? 0 }),
    hurts: ({ kind, hero }, seat) => (kind === 'wound' || kind === 'fall') && hero === seat,
  },
  headline: ({ result }) => (result === 'won' ? t('The curse is broken') : t('The quest is lost')),
};

export default cabinet;
