import { isLocalName } from '@coinop/shared/protocol/addresses';
import type { SetupReport } from '@coinop/shared/protocol/setup';

/** What the browser knows by itself, to hold against the server's report. */
export interface Visit {
  origin: string;
  /** The path that the arcade has in the address bar, with no slash at the end. */
  basePath: string;
  /** The answer bore the marks of a proxy. */
  proxied: boolean;
  /** How the request reached the website container, if it came through that. */
  website?: { isFromListedProxy: boolean; forwarded: boolean };
}

export interface Finding {
  check: 'Server' | 'Base path' | 'Origin' | 'Socket' | 'Forwarded address' | 'Invitations';
  verdict: 'works' | 'broken' | 'untested';
  detail: string;
  /** The lines of configuration that are missing. */
  fix?: string[];
}

export function unreachable(answer: string): Finding {
  const detail = `The API does not answer (${answer}). The server is down, or the proxy does not pass the API on.`;
  return {
    check: 'Server',
    verdict: 'broken',
    detail,
    fix: ['location /api/ { proxy_pass http://coinop-server:3000; }'],
  };
}

export function checkBasePath(visit: Visit, report: SetupReport): Finding {
  const check = 'Base path';
  const stripped = report.askedPath !== visit.basePath;
  const unset = report.basePath !== visit.basePath;
  const place = `Coinop is at ${visit.basePath}/`;
  if (!stripped && !unset) return { check, verdict: 'works', detail: `${place} for the browser and for the server.` };
  const faults = [
    { applies: unset, what: `the server expects ${report.basePath}/`, fix: `COINOP_BASE_PATH=${visit.basePath}` },
    {
      applies: stripped,
      what: `the proxy turns that into ${report.askedPath}/`,
      fix: 'proxy_pass http://coinop-server:3000;  # with no path, not even a slash',
    },
  ].filter(({ applies }) => applies);
  return {
    check,
    verdict: 'broken',
    detail: `${place}, but ${faults.map(({ what }) => what).join(', and ')}.`,
    fix: faults.map(({ fix }) => fix),
  };
}

export function checkOrigin(visit: Visit, report: SetupReport): Finding {
  const check = 'Origin';
  if (report.originAllowed) return { check, verdict: 'works', detail: `Pages from ${visit.origin} may open sockets.` };
  const detail = `This page is from ${visit.origin}, but the server is asked for the host ${report.host}, so it refuses the page's sockets. Either line mends that.`;
  return {
    check,
    verdict: 'broken',
    detail,
    fix: ['proxy_set_header Host $http_host;', `COINOP_PUBLIC_URL=${visit.origin}${visit.basePath}/`],
  };
}

/** `opened` is null if an earlier fault would have stopped any socket. */
export function checkSocket(opened: boolean | null): Finding {
  const check = 'Socket';
  if (opened === null)
    return { check, verdict: 'untested', detail: 'It can be tested once the fault above is mended.' };
  if (opened) return { check, verdict: 'works', detail: 'A WebSocket opens, and a message comes through.' };
  return {
    check,
    verdict: 'broken',
    detail: 'Requests reach the server but a WebSocket does not, so the proxy does not pass the upgrade on.',
    fix: [
      'proxy_http_version 1.1;',
      'proxy_set_header Upgrade $http_upgrade;',
      'proxy_set_header Connection "upgrade";',
    ],
  };
}

export function checkAddress(visit: Visit, report: SetupReport): Finding {
  const check = 'Forwarded address';
  const harm = `Every player seems to be ${report.peer}, so they all share one address's limits.`;
  if (report.forwarded && !report.believed) {
    return {
      check,
      verdict: 'broken',
      detail: `The server does not trust the proxy. ${harm}`,
      fix: [`COINOP_TRUSTED_PROXIES=${report.peer}`],
    };
  }
  if (!report.forwarded && visit.proxied) {
    const fix = [
      'proxy_set_header X-Forwarded-For $remote_addr;',
      ...(report.expectsProxy ? [] : [`COINOP_TRUSTED_PROXIES=${report.peer}`]),
    ];
    return { check, verdict: 'broken', detail: `The proxy does not say whom a request is from. ${harm}`, fix };
  }
  const { website } = visit;
  // The container speaks no TLS, so a page that came over TLS came through another proxy.
  const isBehindProxy = website?.forwarded || visit.origin.startsWith('https:');
  if (website && isBehindProxy && !(website.forwarded && website.isFromListedProxy)) {
    return {
      check,
      verdict: 'broken',
      detail: `The website container is not told whom a request is from by a proxy that it trusts. Every player seems to be ${report.client}, so they all share one address's limits.`,
      fix: [
        ...(website.forwarded ? [] : ['proxy_set_header X-Forwarded-For $remote_addr;']),
        ...(website.isFromListedProxy ? [] : [`COINOP_OUTER_PROXIES=${report.client}`]),
      ],
    };
  }
  return { check, verdict: 'works', detail: `The server sees you as ${report.client}.` };
}

export function checkInvitations(visit: Visit, { publicUrl, network }: SetupReport): Finding {
  const check = 'Invitations';
  const home = publicUrl ?? network?.addresses[0]?.url ?? `${visit.origin}${visit.basePath}/`;
  if (!isLocalName(new URL(home).hostname))
    return { check, verdict: 'works', detail: `Links and QR codes lead to ${home}.` };
  const harm = `${home} leads any other device to itself.`;
  if (!network) {
    const detail = `${harm} The server cannot see its outside address, so a room asks its host for it, unless you set it.`;
    return { check, verdict: 'untested', detail, fix: [`COINOP_PUBLIC_URL=http://YOUR-ADDRESS${visit.basePath}/`] };
  }
  return network.open
    ? { check, verdict: 'broken', detail: `This computer is on no network, and ${harm}` }
    : { check, verdict: 'broken', detail: `Only this computer is let in, and ${harm}`, fix: ['COINOP_HOST=0.0.0.0'] };
}
