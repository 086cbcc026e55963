import type { Game } from '../engine/game';
import { blocks } from './blocks/game';
import { invaders } from './invaders/game';
import { knight } from './knight/game';
import { maker } from './maker/game';

/** Every game that the server offers, in the order of the home page. */
export const games: readonly Game[] = [invaders, blocks, knight, maker];
