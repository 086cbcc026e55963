import { subProtocols } from '@coinop/shared/protocol/room';
import { setupReportSchema } from '@coinop/shared/protocol/setup';
import {
  checkAddress,
  checkBasePath,
  checkInvitations,
  checkOrigin,
  checkSocket,
  type Finding,
  unreachable,
} from './diagnosis';

const patienceMs = 4000;

function opensSocket(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = new WebSocket(new URL(path, location.origin.replace(/^http/, 'ws')), subProtocols.json);
    socket.onmessage = () => resolve(true);
    socket.onclose = () => resolve(false);
    setTimeout(resolve, patienceMs, false);
  });
}

/** Tries the way from this browser to the server. The page must be directly under the base path. */
export async function examine(): Promise<Finding[]> {
  const { origin, pathname, protocol } = location;
  const response = await fetch(`api/v1/setup?${new URLSearchParams({ origin })}`, {
    signal: AbortSignal.timeout(patienceMs),
  }).catch(() => null);
  const report = setupReportSchema.safeParse(await response?.json().catch(() => null)).data;
  if (!response || !report) return [unreachable(response ? `status ${response.status}` : 'no answer')];
  // Coinop itself speaks no TLS and sends neither header.
  const proxied = protocol === 'https:' || response.headers.has('server') || response.headers.has('via');
  const marks = response.headers.get('x-coinop-website')?.split(' ');
  const website = marks && { isFromListedProxy: marks.includes('listed'), forwarded: marks.includes('forwarded') };
  const visit = { origin, basePath: pathname.slice(0, pathname.lastIndexOf('/')), proxied, website };
  const first = [checkBasePath(visit, report), checkOrigin(visit, report)];
  const opened = first.every(({ verdict }) => verdict === 'works') ? await opensSocket(report.socket) : null;
  return [...first, checkSocket(opened), checkAddress(visit, report), checkInvitations(visit, report)];
}
