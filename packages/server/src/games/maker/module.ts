import { maker } from '@coinop/shared/games/maker/game';
import type { GameModule } from '../module';
import { addMakerCommands, load } from './commands';
import { gallery } from './migrations/002-gallery';
import { publications } from './migrations/003-publications';
import { submissions } from './migrations/006-submissions';
import { previewOfGame } from './preview';
import { sweepContents } from './publications';
import { galleryRoutes } from './routes';

export const makerModule: GameModule = {
  game: maker,
  migrations: { '002-gallery': gallery, '003-publications': publications, '006-submissions': submissions },
  addRoutes: galleryRoutes,
  preview: previewOfGame,
  addCommands: addMakerCommands,
  readContent: load,
  cleanUp: sweepContents,
};
