import { knight } from '@coinop/shared/games/knight/game';
import type { Knight } from '@coinop/shared/games/knight/schemas';
import type { Action, Cabinet } from '../../cabinet/cabinet';
import { actionOfKey } from './choosing';
import { createPainter } from './painter';
import { panel } from './panel';
import { Title } from './title';

const numbered = [
  'Close the tale',
  'Light Attack, or fight',
  'Heavy Attack, or first road',
  'Defend, or second road',
  'Heal, or third road',
  'Special, or the Castle',
  'Flask',
  'Next target',
  'Cover, in a party',
  'Mark, in a party',
].map((label, key): [string, Action] => [actionOfKey(key), { label, keys: [`Digit${key}`, `Numpad${key}`] }]);

const cabinet: Cabinet<Knight> = {
  game: knight,
  actions: {
    ...Object.fromEntries([...numbered.slice(1), ...numbered.slice(0, 1)]),
    previous: { label: 'Menu: previous', keys: ['ArrowUp', 'ArrowLeft'], pad: ['up', 'left'] },
    next: { label: 'Menu: next', keys: ['ArrowDown', 'ArrowRight'], pad: ['down', 'right'] },
    confirm: { label: 'Menu: choose', keys: ['Enter'], pad: ['a'] },
    skip: { label: 'Skip the animation', keys: ['KeyS'], pad: ['b'] },
  },
  createPainter,
  preview: { options: { short: true }, bots: ['normal'] },
  solo: { startsAtOnce: false },
  loadScore: () => import('./score'),
  Title,
  panel,
  controller: {
    score: ({ heroes }, seat) => `${heroes[seat]?.hp} HP`,
    hurts: ({ kind, hero }, seat) => (kind === 'wound' || kind === 'fall') && hero === seat,
  },
  headline: ({ result }) => (result === 'won' ? 'The curse is broken' : 'The quest is lost'),
};

export default cabinet;
