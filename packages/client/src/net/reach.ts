import { t } from '@coinop/shared/i18n/translate';
import { isLocalName } from '@coinop/shared/protocol/addresses';
import { tidyLink } from '@coinop/shared/protocol/links';
import { type Network, type ServerInfo, serverInfoSchema } from '@coinop/shared/protocol/routes';
import * as z from 'zod';
import { useLoading } from '../state/loading';
import { useStore } from '../state/store';
import { stored } from '../state/stored';
import { baseUrl, urlOf } from './address';
import { request } from './api';

/** Whether, and where, other devices reach this arcade. */
export interface Reach {
  /**
   * `public`: at the operator's address or the page's own. `chosen`: the page is on loopback, and `home` is not.
   * The rest have no address to give: the server lets nobody else in, is on no network, or cannot see its address.
   */
  is: 'public' | 'chosen' | 'closed' | 'offline' | 'unknown';
  /** Ends in a slash. With no address to give, it is the page's own. */
  home: string;
  offered: Network['addresses'];
}

const choiceSchema = z.object({ url: z.string(), isTyped: z.boolean() }).nullable();
type AddressChoice = z.infer<typeof choiceSchema>;
export const addressChoice = stored('address', choiceSchema, null);

type Told = Pick<ServerInfo, 'publicUrl' | 'network'>;
/** A laptop changes networks, and a host who was shown the cure restarts the server. */
const askEveryMs = 5000;
const isLocalPage = isLocalName(baseUrl.hostname);
let told: Told | undefined;

async function askServer(): Promise<Told> {
  if (told && !isLocalPage) return told;
  told = await request('GET', '/api/v1/server', { schema: serverInfoSchema }).catch(() => told);
  return told ?? { publicUrl: null };
}

export function reachOf(page: URL, { publicUrl, network }: Told, choice: AddressChoice): Reach {
  const home = publicUrl ?? page.href;
  if (!isLocalName(new URL(home).hostname)) return { is: 'public', home, offered: [] };
  const offered = network?.addresses ?? [];
  // An address that the server offered on another network is no use on this one.
  const chosen = choice?.isTyped ? choice : (offered.find(({ url }) => url === choice?.url) ?? offered[0]);
  if (chosen) return { is: 'chosen', home: chosen.url, offered };
  return { is: !network ? 'unknown' : network.open ? 'offline' : 'closed', home, offered };
}

export function canInvite({ is }: Reach): boolean {
  return is === 'public' || is === 'chosen';
}

export function useReach(): Reach | undefined {
  const server = useLoading('server', askServer, isLocalPage ? askEveryMs : undefined).value ?? told;
  const choice = useStore(addressChoice);
  return server && reachOf(baseUrl, server, choice);
}

/** The address of a path within the arcade, as others reach it. */
export async function publicUrlOf(path: string): Promise<string> {
  return urlOf(path, reachOf(baseUrl, await askServer(), addressChoice.get()).home);
}

/** The arcade's address from what a host typed. A bare name or number takes the page's own scheme and port. */
export function readAddress(typed: string, page: URL): { url: string } | { problem: string } {
  // Some number pads have a comma where the full stop is.
  const text = tidyLink(typed).replace(/\s/g, '').replaceAll(',', '.');
  const hasScheme = /^https?:\/\//i.test(text);
  const [host = ''] = text.replace(/^https?:\/\//i, '').split('/', 1);
  const port = hasScheme || /:\d+$/.test(host) || page.port === '' ? '' : `:${page.port}`;
  const address = `${hasScheme ? text.split('/', 1)[0] : page.protocol}//${host}${port}${page.pathname}`;
  // A browser would read 192.168.1 as 192.168.0.1.
  const isCutShort = /^[\d.]+(:\d+)?$/.test(host) && host.split('.').length !== 4;
  if (!/^[\p{L}\p{N}.:[\]-]+$/u.test(host) || isCutShort || !z.url().safeParse(address).success)
    return { problem: t('That is no address. It looks like 192.168.1.20, or like https://arcade.example.') };
  const url = new URL(address);
  return isLocalName(url.hostname)
    ? { problem: t('{hostname} leads any other device to itself.', { hostname: url.hostname }) }
    : { url: url.href };
}
