import { describe, expect, it } from 'vitest';
import { reachOf, readAddress } from './reach';

const page = new URL('http://localhost:8080/games/');
const wifi = { name: 'wlan0', url: 'http://192.168.1.20:8080/games/' };
const cable = { name: 'eth0', url: 'http://10.0.0.5:8080/games/' };
const open = { publicUrl: null, network: { open: true, addresses: [wifi, cable] } };

describe('an invitation', () => {
  it("goes by the operator's address, or by the page's own if others can use it", () => {
    expect(reachOf(page, { publicUrl: 'https://a.test/' }, null)).toMatchObject({
      is: 'public',
      home: 'https://a.test/',
    });
    expect(reachOf(new URL(wifi.url), { publicUrl: null }, null)).toMatchObject({ is: 'public', home: wifi.url });
  });

  it('takes the chosen network while the server is on it, and otherwise the first', () => {
    expect(reachOf(page, open, { url: cable.url, isTyped: false }).home).toBe(cable.url);
    expect(reachOf(page, open, { url: 'http://172.20.0.9:8080/', isTyped: false }).home).toBe(wifi.url);
    expect(reachOf(page, open, { url: 'https://tunnel.test/', isTyped: true }).home).toBe('https://tunnel.test/');
  });

  it('says why it has no address', () => {
    const why = (network) => reachOf(page, { publicUrl: null, network }, null).is;
    expect([undefined, { open: false, addresses: [] }, { open: true, addresses: [] }].map(why)).toEqual([
      'unknown',
      'closed',
      'offline',
    ]);
  });
});

describe('a typed address', () => {
  it.each([
    [' 192.168.1.20 ', wifi.url],
    ['192,168,1,20', wifi.url],
    ['192.168.1.20:8080/', wifi.url],
    ['http://192.168.1.20:8080/games/r/CDFHJM', wifi.url],
    ['Anns-Mac.local:81', 'http://anns-mac.local:81/games/'],
    ['HTTPS://arcade.test', 'https://arcade.test/games/'],
  ])('%j is %s', (typed, url) => expect(readAddress(typed, page)).toEqual({ url }));

  it.each([
    '',
    '192.168.1',
    '192.168.1.300',
    'javascript:alert(1)',
    'ann@pc',
    'localhost',
    '127.0.0.1:3000',
    '0.0.0.0',
  ])('%j is refused', (typed) => expect(readAddress(typed, page)).toHaveProperty('problem'));
});
