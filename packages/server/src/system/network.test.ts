import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { TestArcade } from '../testing/test-arcade';
import { networkOf } from './network';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
const laptop = {
  lo: [v4('127.0.0.1', true)],
  docker0: [v4('172.17.0.1')],
  eth0: [v4('169.254.7.7')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.1.20')],
};
const urlsOf = (host) => networkOf({ host, basePath: '/arcade' }, 3000, laptop).addresses.map(({ url }) => url);

describe('the addresses that other devices can use', () => {
  it('put a real network before a virtual one, and leave out those that lead nowhere', () => {
    expect(urlsOf('0.0.0.0')).toEqual(['http://192.168.1.20:3000/arcade/', 'http://172.17.0.1:3000/arcade/']);
  });

  it('are only those that the server listens on', () => {
    expect(urlsOf('172.17.0.1')).toEqual(['http://172.17.0.1:3000/arcade/']);
    expect(networkOf({ host: '127.0.0.1', basePath: '' }, 3000, laptop)).toEqual({ open: false, addresses: [] });
  });
});

describe("the server's network", () => {
  const toAnyone = ['build', 'publicUrl', 'password', 'arcade'];
  // `fetch` sends no Host but its own.
  const ask = (arcade, headers = {}) =>
    new Promise((resolve) => get(`${arcade.url}/api/v1/server`, { headers }, (answer) => resolve(json(answer))));

  it('is told to a page on its own computer, and to no request that a proxy or a container has passed on', async () => {
    const arcade = await TestArcade.start();
    expect(await ask(arcade)).toMatchObject({ network: { open: false, addresses: [] } });
    for (const headers of [{ 'x-forwarded-for': '203.0.113.9' }, { host: 'arcade.example' }, { host: 'localhost:1' }])
      expect(Object.keys(await ask(arcade, headers))).toEqual(toAnyone);
  });

  it.each([{ publicUrl: 'https://arcade.example' }, { trustedProxies: '127.0.0.1' }])(
    'is told to nobody with %o',
    async (flags) => {
      expect(Object.keys(await ask(await TestArcade.start(flags)))).toEqual(toAnyone);
    },
  );
});
