import { en } from '@coinop/shared/i18n/translate';
import type { ComponentType } from 'react';
import type { Cabinet } from '../cabinet/cabinet';

/** What is known of a game before its code has loaded. */
export interface Listing {
  id: string;
  title: string;
  blurb: string;
  load(): Promise<{ default: Cabinet }>;
  /** Pages of the game's own, such as an editor, under `/<id>`. The cabinet links to them with `label`. */
  pages?: { label: string; load(): Promise<{ default: ComponentType }> };
}

/** In the order of the home page. */
export const listings: readonly Listing[] = [
  {
    id: 'invaders',
    title: 'Invaders',
    blurb: en('Hold off the alien pack, alone or with up to three friends.'),
    load: () => import('./invaders/cabinet'),
  },
  {
    id: 'blocks',
    title: 'Action Blocks',
    blurb: en('Falling blocks for up to nine, with items to fire at each other.'),
    load: () => import('./blocks/cabinet'),
  },
  {
    id: 'knight',
    title: 'Java Knight',
    blurb: en('Win three keys and slay the Dragon, turn by turn, alone or as a party of four.'),
    load: () => import('./knight/cabinet'),
  },
  {
    id: 'maker',
    title: 'Game Maker',
    blurb: en('Fill in a form, get an action game, and play it with friends.'),
    load: () => import('./maker/cabinet'),
    pages: { label: en('Make your own'), load: () => import('./maker/pages') },
  },
];
