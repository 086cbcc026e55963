import { knight } from '@coinop/shared/games/knight/game';
import type { GameModule } from '../module';
import { addKnight } from './command';

export const knightModule: GameModule = { game: knight, addCommands: addKnight };
