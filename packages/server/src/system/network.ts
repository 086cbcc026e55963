import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { isLocalName } from '@coinop/shared/protocol/addresses';
import type { Network, ServerInfo } from '@coinop/shared/protocol/routes';
import type { FastifyRequest } from 'fastify';
import { isWildcard, originOf } from './addresses';
import type { Settings } from './settings';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** Containers, virtual machines and tunnels have networks that no phone in the room is on. */
const virtualNames = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vboxnet|virtualbox|u?tun|tap|wg|tailscale|zt)/i;

/** Where other devices can reach a server that listens on `host` and `port`, the likeliest first. */
export function networkOf(
  { host, basePath }: Pick<Settings, 'host' | 'basePath'>,
  port: number,
  interfaces: Interfaces = networkInterfaces(),
): Network {
  const addresses = Object.entries(interfaces)
    .flatMap(([name, list = []]) => list.map((each) => ({ name, ...each })))
    // 169.254 is what a computer gives itself when no network answers.
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .filter(({ address }) => isWildcard(host) || address === host)
    .sort((one, other) => Number(virtualNames.test(one.name)) - Number(virtualNames.test(other.name)))
    .map(({ name, address }) => ({ name, url: `${originOf(address, port)}${basePath}/` }));
  return { open: isWildcard(host) || !isLocalName(host), addresses };
}

export type AddressSettings = Pick<Settings, 'host' | 'basePath' | 'publicUrl' | 'trustedProxies'>;

/** What a page is told of where others reach the arcade. */
export function addressesFor(
  request: FastifyRequest,
  settings: AddressSettings,
): Pick<ServerInfo, 'publicUrl' | 'network'> {
  const { publicUrl, basePath, trustedProxies } = settings;
  if (publicUrl) return { publicUrl: `${publicUrl.origin}${basePath}/` };
  const mayKnow = trustedProxies.length === 0 && isFromOwnComputer(request);
  return { publicUrl: null, network: mayKnow ? networkOf(settings, request.socket.localPort ?? 0) : undefined };
}

/** Through a proxy or into a container, the sender may be a stranger, and the server's addresses are not the ones to use. */
function isFromOwnComputer({ headers, socket: { remoteAddress = '', localPort } }: FastifyRequest): boolean {
  const asked = URL.parse(`http://${headers.host}`);
  const isForwarded = ['x-forwarded-for', 'x-real-ip', 'forwarded', 'via'].some((name) => name in headers);
  const isDirect = asked !== null && isLocalName(asked.hostname) && Number(asked.port || 80) === localPort;
  return isDirect && isLocalName(remoteAddress) && !isForwarded;
}
