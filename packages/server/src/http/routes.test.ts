import { limits } from '@coinop/shared/protocol/limits';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { call } from '../testing/http';
import { TestArcade } from '../testing/test-arcade';

const room = { name: 'Host', game: 'runner' };

describe('the API', () => {
  it('describes itself, its games and their schemas', async () => {
    const arcade = await TestArcade.start();
    expect(await (await fetch(`${arcade.url}/healthz`)).json()).toEqual({ status: 'ok', saving: true });
    const { body: openapi } = await arcade.call('GET', '/openapi.json');
    expect(openapi.paths['/api/v1/rooms'].post.requestBody.content['application/json'].schema.required).toEqual([
      'name',
      'game',
    ]);
    const { body: games } = await arcade.call('GET', '/games');
    expect(games[0].modes[0].options.properties.ticks).toMatchObject({ type: 'integer', default: 1_000_000 });
    for (const encoding of ['gzip', 'identity']) {
      const answer = await fetch(`${arcade.url}/api/v1/games`, { headers: { 'accept-encoding': encoding } });
      expect([answer.headers.get('content-encoding') ?? 'identity', await answer.json()]).toEqual([encoding, games]);
    }
    for (const { id } of games) {
      const { body } = await arcade.call('GET', `/games/${id}/schema`);
      expect(body.view.required).toEqual(['public', 'own']);
      expect(body.intent.$schema).toMatch('json-schema.org');
    }
  });

  it.each([
    [undefined, 400, 'name: '],
    [{ ...room, name: '\u200b' }, 400, 'name: A name needs at least one visible character'],
    [{ ...room, game: 'chess' }, 400, 'game: there is no "chess". Choose from runner'],
    [{ ...room, mode: 'walk' }, 400, 'mode: runner has no "walk"'],
    [{ ...room, options: { seed: 1 } }, 400, 'options: Unrecognized key: "seed"'],
    [{ ...room, options: { ticks: 0 } }, 400, 'options.ticks: '],
    [{ ...room, game: 'maker', content: 'nothing' }, 404, 'content: '],
    [{ ...room, name: 'x'.repeat(limits.requestBytes) }, 413, `${limits.requestBytes} bytes`],
  ])('refuses a bad room with the cause (%#)', async (body, status, cause) => {
    const arcade = await TestArcade.start();
    expect(await arcade.call('POST', '/rooms', body)).toMatchObject({
      status,
      body: { message: expect.stringContaining(cause) },
    });
    expect(arcade.server.arcade.directory.size).toBe(0);
  });

  it('lets 200 join from one address despite 30 mistyped codes, and stops someone who keeps guessing', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create();
    const guess = () => arcade.call('POST', '/rooms/OOPS/join', { name: 'Pupil' });
    for (let typo = 0; typo < 30; typo++) expect((await guess()).status).toBe(404);
    const pupils = await Promise.all(Array.from({ length: 200 }, () => arcade.askToJoin(host, { role: 'spectator' })));
    expect(new Set(pupils.map(({ status }) => status))).toEqual(new Set([200]));

    for (let typo = 30; typo < limits.wrongCodesPerMinute; typo++) await guess();
    expect(await arcade.askToJoin(host)).toMatchObject({
      status: 429,
      body: { message: expect.stringMatching('120 wrong codes') },
    });
    expect((await arcade.askToJoin(host, { token: host.ticket.token })).status).toBe(200);
  });

  it('counts wrong codes that come with the token of another room', async () => {
    const arcade = await TestArcade.start();
    const [own, other] = [await arcade.create(), await arcade.create()];
    const guess = (code) => arcade.call('POST', `/rooms/${code}/join`, { name: 'Host', token: own.ticket.token });
    for (let count = 0; count < limits.wrongCodesPerMinute; count++) await guess('CCCCCC');
    expect((await guess(other.ticket.code)).body.code).toBe(own.ticket.code);
    expect((await arcade.askToJoin(other)).status).toBe(429);
  });

  it('believes forwarded headers only from a trusted proxy', async () => {
    const headers = { 'x-forwarded-for': '198.51.100.1, 203.0.113.9', 'x-forwarded-host': 'arcade.example' };
    const seen = async (flags) =>
      (await call((await TestArcade.start(flags)).url, 'GET', '/setup', undefined, headers)).body;
    expect(await seen({})).toMatchObject({
      client: '127.0.0.1',
      believed: false,
      host: expect.stringMatching('127.0.0.1'),
    });
    expect(await seen({ trustedProxies: '192.0.2.0/24' })).toMatchObject({ client: '127.0.0.1', believed: false });
    expect(await seen({ trustedProxies: 'loopback' })).toMatchObject({
      client: '203.0.113.9',
      believed: true,
      host: 'arcade.example',
    });
  });

  it('asks for the password to create a room, but not to join one', async () => {
    const arcade = await TestArcade.start({ password: 'sesame' });
    expect((await arcade.call('GET', '/server')).body.password).toBe(true);
    expect((await arcade.call('POST', '/rooms', { ...room, password: 'wrong' })).body.code).toBe('bad-password');
    expect((await arcade.askToJoin(await arcade.create({ password: 'sesame' }))).status).toBe(200);
  });

  it('refuses new rooms at its cap, and those that it has still take joins', async () => {
    const arcade = await TestArcade.start({ maxRooms: '1' });
    const host = await arcade.create();
    expect((await arcade.call('POST', '/rooms', room)).body).toMatchObject({
      code: 'server-full',
      message: expect.stringMatching('1 rooms'),
    });
    expect((await arcade.askToJoin(host)).status).toBe(200);
  });

  it('answers a bug with 500, and a failing database with 503', async () => {
    const arcade = await TestArcade.start();
    arcade.arcade.directory.listed = () => undefined.length;
    expect(await arcade.call('GET', '/rooms')).toMatchObject({ status: 500, body: { code: 'internal' } });
    await sql`alter table boards rename to boards_away`.execute(arcade.db);
    expect(await arcade.call('GET', '/leaderboards')).toMatchObject({ status: 503, body: { code: 'unavailable' } });
  });

  it('names a failing database on a socket too', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create({ game: 'maker' });
    await sql`alter table contents rename to contents_away`.execute(arcade.db);
    await host.send({ type: 'choose', content: 'a'.repeat(host.room.content.hash.length) });
    expect(host.error.code).toBe('unavailable');
  });

  it('lives under a base path, with security headers, and says so to a request outside it', async () => {
    const arcade = await TestArcade.start({
      basePath: '/games/arcade/',
      publicUrl: 'https://example.com/games/arcade',
    });
    expect((await arcade.create()).ticket.socket).toMatch(/^\/games\/arcade\/ws\/main\/\w+$/);
    expect((await arcade.call('GET', '/server')).body.publicUrl).toBe('https://example.com/games/arcade/');
    const outside = await fetch(new URL('/api/v1/games', arcade.url));
    expect((await outside.json()).message).toMatch('served under /games/arcade/');
    expect(outside.headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
    expect(outside.headers.get('x-content-type-options')).toBe('nosniff');
  });

  it('serves metrics on a port of their own only', async () => {
    const arcade = await TestArcade.start({ metricsPort: '0' });
    const host = await arcade.create();
    await arcade.play(host);
    await host.send('nonsense');
    const text = await (await fetch(`http://127.0.0.1:${arcade.server.metricsPort}/metrics`)).text();
    for (const line of [
      /^coinop_rooms 1$/m,
      /^coinop_viewers 1$/m,
      /^coinop_sent_bytes_total [1-9]/m,
      /^coinop_journal_lag_seconds 0$/m,
      /^coinop_refusals_total\{code="bad-message"\} 1$/m,
      /^coinop_tick_lateness_seconds_bucket\{le="0.001"\} [1-9]/m,
    ]) {
      expect(text).toMatch(line);
    }
    expect(await (await fetch(`${arcade.url}/metrics`)).text()).not.toMatch('coinop_rooms');
  });
});
