import { maker } from '@coinop/shared/games/maker/game';
import { codeAlphabet } from '@coinop/shared/protocol/codes';
import { limits } from '@coinop/shared/protocol/limits';
import { describe, expect, it } from 'vitest';
import { arcadeTitle, previewIn } from '../testing/previews';
import { TestArcade } from '../testing/test-arcade';

const pageAt = async ({ url }: TestArcade, path: string, headers = {}) => (await fetch(url + path, { headers })).text();
const previewAt = async (arcade: TestArcade, path: string, headers = {}) =>
  previewIn(await pageAt(arcade, path, headers));
const otherThan = (code: string) => [...codeAlphabet].find((letter) => letter !== code[0]) + code.slice(1);

describe('a link preview', () => {
  it("names a room's game, under a base path, and holds no code", async () => {
    const arcade = await TestArcade.start({ basePath: '/games/arcade' });
    const { code, watch } = (await arcade.create({ game: 'invaders', mode: 'endless' })).ticket;
    for (const [path, title] of [
      [`/r/${code}`, 'Play Invaders: Endless'],
      [`/R/${code.toLowerCase()}.`, 'Play Invaders: Endless'],
      [`/w/${watch}/tv`, 'Watch Invaders: Endless'],
    ]) {
      const page = await pageAt(arcade, path);
      expect(previewIn(page)).toMatchObject({ title, image: `${arcade.url}/assets/preview-invaders.png` });
      expect(page.toUpperCase()).not.toContain(code);
    }
  });

  it('has a PNG of 1200 × 630 for the arcade and for each game', async () => {
    const arcade = await TestArcade.start();
    const paths = ['/'];
    for (const game of ['invaders', 'blocks', 'knight', 'maker'])
      paths.push(`/r/${(await arcade.create({ game })).ticket.code}`);
    const pictures = new Set();
    for (const path of paths) {
      const response = await fetch((await previewAt(arcade, path)).image);
      const png = Buffer.from(await response.arrayBuffer());
      expect([response.headers.get('content-type'), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
        'image/png',
        1200,
        630,
      ]);
      pictures.add(png.toString('base64'));
    }
    expect(pictures.size).toBe(paths.length);
  });

  it('counts a wrong code as a guess, and past the limit is the same for a right one', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create({ game: 'invaders' });
    const { code } = host.ticket;
    const wrong = await pageAt(arcade, `/r/${otherThan(code)}`);
    expect(previewIn(wrong).title).toBe(arcadeTitle);
    const guess = (_, turn: number) =>
      pageAt(arcade, `${turn % 2 ? '/api/v1/preview?path=' : ''}/r/${otherThan(code)}`);
    await Promise.all(Array.from({ length: limits.wrongCodesPerMinute }, guess));
    expect(await pageAt(arcade, `/r/${code}`)).toBe(wrong);
    expect(wrong).toContain(await pageAt(arcade, `/api/v1/preview?path=/r/${code}`));
    expect((await arcade.askToJoin(host)).status).toBe(429);
  });

  it("spends no guess for a right code, or for another site's page", async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create({ game: 'invaders' });
    const [right, foreign] = [`/r/${host.ticket.code}`, { 'sec-fetch-site': 'cross-site' }];
    expect((await previewAt(arcade, right, foreign)).title).toBe(arcadeTitle);
    for (let turn = 0; turn <= limits.wrongCodesPerMinute; turn++)
      await Promise.all([pageAt(arcade, right), pageAt(arcade, `/r/${otherThan(host.ticket.code)}`, foreign)]);
    expect((await arcade.askToJoin(host)).status).toBe(200);
  });

  it("names a replay's players, as text", async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create({ game: 'invaders', name: '"><b>$&</b>' });
    await arcade.play(host);
    while (!host.result) await arcade.pass(5000);
    expect(await previewAt(arcade, `/replay/${host.result.match}`)).toMatchObject({
      title: 'Replay of Invaders: Campaign',
      description: 'Played by &quot;&gt;&lt;b&gt;$&amp;&lt;/b&gt;.',
    });
  });

  it('names a made game, in a room too, only while it is published', async () => {
    const arcade = await TestArcade.start();
    const secret = await arcade.profile();
    const game = { ...Object.values(maker.content.stock)[0], name: "Ada's <maze>" };
    const { id } = (await arcade.call('POST', '/maker/mine', { game }, secret)).body;
    const publication = `/maker/mine/${id}/publication`;
    expect((await previewAt(arcade, `/maker/g/${id}`)).title).toBe(arcadeTitle);
    const wish = { revision: 1, author: 'Ada', listed: false };
    const { hash } = (await arcade.call('PUT', publication, wish, secret)).body.published;
    const room = `/r/${(await arcade.create({ game: 'maker', content: hash })).ticket.code}`;
    expect(await previewAt(arcade, `/maker/g/${id}`)).toMatchObject({
      title: 'Ada&#39;s &lt;maze&gt;',
      description: expect.stringContaining('by Ada'),
      image: `${arcade.url}/assets/preview-maker.png`,
    });
    expect((await previewAt(arcade, room)).title).toBe('Play Ada&#39;s &lt;maze&gt;');
    await arcade.call('DELETE', publication, undefined, secret);
    for (const path of [`/maker/g/${id}`, room]) expect(await pageAt(arcade, path)).not.toContain('maze');
  });

  it('takes its address from the public URL, or else from a trusted proxy', async () => {
    const forwarded = { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'proxy.example"' };
    for (const [flags, origin] of [
      [{ trustedProxies: 'loopback' }, 'https://proxy.example&quot;'],
      [{ trustedProxies: 'loopback', publicUrl: 'https://arcade.example' }, 'https://arcade.example'],
      [{}],
    ]) {
      const arcade = await TestArcade.start(flags);
      expect((await previewAt(arcade, '/', forwarded)).image).toBe(`${origin ?? arcade.url}/assets/preview.png`);
    }
  });
});
