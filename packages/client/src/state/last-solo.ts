import { botLevels } from '@coinop/shared/engine/game';
import * as z from 'zod';
import { stored } from './stored';

/** `content` is a hash. */
const soloSchema = z.object({ mode: z.string(), content: z.string().optional(), bots: z.array(z.enum(botLevels)) });
export type Solo = z.infer<typeof soloSchema>;

/** By game: what this browser last played alone. */
export const lastSolo = stored('last-solo', z.record(z.string(), soloSchema), {});

export function rememberSolo(game: string, solo: Solo): void {
  lastSolo.patch({ [game]: solo });
}
