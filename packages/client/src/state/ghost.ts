import * as z from 'zod';
import { stored } from './stored';

/** The record that this tab races against, whenever it plays that mode alone. */
export const ghost = stored(
  'ghost',
  z.object({ game: z.string(), mode: z.string(), match: z.string() }).nullable(),
  null,
  'sessionStorage',
);
