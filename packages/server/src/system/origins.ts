import type { FastifyRequest } from 'fastify';
import type { Settings } from './settings';

/** A page may open a socket if it came from the host that it is asking, or from an origin in the settings. */
export function allowsOrigin(settings: Settings, request: FastifyRequest, origin = request.headers.origin): boolean {
  // Programs send no origin, and borrow nobody's browser.
  if (origin === undefined) return true;
  if (origin === settings.publicUrl?.origin || settings.allowedOrigins.includes(origin)) return true;
  if (!URL.canParse(origin)) return false;
  const { host, protocol } = new URL(origin);
  const asked = `${protocol}//${request.host}`;
  return URL.canParse(asked) && new URL(asked).host === host;
}
