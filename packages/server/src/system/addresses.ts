import type { Settings } from './settings';

/** A socket to this room says one word and closes, which shows whether sockets get through. */
export const probeRoom = 'probe';

/** It names the process, so that a proxy can route by it. */
export function socketPath({ basePath, name }: Pick<Settings, 'basePath' | 'name'>, roomId: string): string {
  return `${basePath}/ws/${name}/${roomId}`;
}

export function isWildcard(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

export function originOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
