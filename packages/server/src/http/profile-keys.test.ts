import { describe, expect, it } from 'vitest';
import { bearer } from '../testing/http';
import { TestArcade } from '../testing/test-arcade';

/** A profile that has finished a match as Ann. */
async function played() {
  const arcade = await TestArcade.start();
  const secret = await arcade.profile();
  await arcade.play(await arcade.create({ name: 'Ann', options: { ticks: 10 } }, secret));
  await arcade.pass(5000);
  const matchesOf = async (own) => (await arcade.call('GET', '/profile', undefined, own)).body.matches?.length;
  return { arcade, secret, matchesOf };
}

describe('a recovery code', () => {
  it('brings the profile and its name back again and again, a year on, however it is typed', async () => {
    const { arcade, secret, matchesOf } = await played();
    const { code } = (await arcade.call('POST', '/profile/recovery', undefined, secret)).body;
    arcade.clock.dateMs = () => Date.now() + 366 * 24 * 3600_000;
    await arcade.restart();
    for (const key of [code, ` ${code.toLowerCase().replaceAll('-', ' ')}.`]) {
      const { body } = await arcade.call('POST', '/profile/claim', { key });
      expect([body.name, await matchesOf(body.secret)]).toEqual(['Ann', 1]);
    }
    expect((await arcade.call('GET', '/profile', undefined, secret)).body.recoverable).toBe(true);
  });

  it('ends with the next code, and with the profile', async () => {
    const { arcade, secret } = await played();
    const issue = async () => (await arcade.call('POST', '/profile/recovery', undefined, secret)).body.code;
    const claim = async (key) => (await arcade.call('POST', '/profile/claim', { key })).status;
    const [old, fresh] = [await issue(), await issue()];
    expect([await claim(old), await claim(fresh)]).toEqual([404, 200]);
    await arcade.call('DELETE', '/profile', undefined, secret);
    expect(await claim(fresh)).toBe(404);
  });
});

describe("the profile's cookie", () => {
  const post = (arcade, headers, origin = arcade.url) =>
    fetch(`${arcade.url}/api/v1/profile/cookie`, { method: 'POST', headers: { origin, ...headers } });
  const setCookie = async (...args) => (await post(...args)).headers.get('set-cookie');

  it('gives the secret back to the page that stored it, until the profile is deleted', async () => {
    const { arcade, secret } = await played();
    const header = await setCookie(arcade, bearer(secret));
    expect(header).toMatch(/; Max-Age=34560000; Path=\/api\/v1\/profile\/cookie; HttpOnly; SameSite=Strict$/);
    const cookie = header.split(';')[0];
    expect(await (await post(arcade, { cookie })).json()).toEqual({ secret, name: 'Ann' });
    await arcade.call('DELETE', '/profile', undefined, secret);
    const answer = await post(arcade, { cookie });
    expect([await answer.json(), answer.headers.get('set-cookie')]).toEqual([null, expect.stringMatching('Max-Age=0')]);
  });

  it('is bound to its host on HTTPS', async () => {
    const { arcade, secret } = await played();
    expect(await setCookie(arcade, bearer(secret), 'https://arcade.example')).toMatch(/^__Host-.*Path=\/;.*Secure/);
  });

  it('lets no other site read it, and no other route act on it', async () => {
    const { arcade, secret, matchesOf } = await played();
    const cookie = (await setCookie(arcade, bearer(secret))).split(';')[0];
    const foreign = await post(arcade, { cookie }, 'http://127.0.0.1:1');
    expect([await foreign.json(), foreign.headers.get('access-control-allow-origin')]).toEqual([null, null]);
    expect((await post(arcade, { cookie, 'sec-fetch-site': 'same-site' })).status).toBe(403);
    const deleting = await fetch(`${arcade.url}/api/v1/profile`, { method: 'DELETE', headers: { cookie } });
    expect([deleting.status, await matchesOf(secret)]).toEqual([401, 1]);
  });
});
