import * as z from 'zod';
import type { Moderator } from '../../moderation/moderator';

/** Takes an action, and resolves once every process that answers has taken it in. */
export type Act = (action: (moderator: Moderator) => Promise<string>) => Promise<{ done: string }>;

/** An action answers with its line of the log. */
export const response = { 200: z.object({ done: z.string() }) };
