import * as z from 'zod';
import { networkSchema } from './routes';

/** GET /api/v1/setup?origin=…: how a request looks once it has come through the host's proxies. */
export const setupReportSchema = z.object({
  /** The base path in the settings, and what stood before `/api` in the request. */
  basePath: z.string(),
  askedPath: z.string(),
  /** Where to try a socket. It answers with one `beat` and closes. */
  socket: z.string(),
  /** The host that the request asked for, as far as the server may believe. */
  host: z.string(),
  originAllowed: z.boolean(),
  /** The address that opened the connection, and the one that limits count against. */
  peer: z.string(),
  client: z.string(),
  /** Whether it had an X-Forwarded-For header. */
  forwarded: z.boolean(),
  /** Whether the settings name any trusted proxy, and whether the header was believed. */
  expectsProxy: z.boolean(),
  believed: z.boolean(),
  /** As in `GET /api/v1/server`. */
  publicUrl: z.string().nullable(),
  network: networkSchema.optional(),
});
export type SetupReport = z.infer<typeof setupReportSchema>;
