import { readFileSync } from 'node:fs';
import { Match } from '@coinop/shared/engine/match';
import { games } from '@coinop/shared/games/registry';
import { limits } from '@coinop/shared/protocol/limits';
import { readReplay } from '@coinop/shared/replay/file';
import { readProof } from '@coinop/shared/replay/proof';
import { verifyReplay } from '@coinop/shared/replay/verify';
import { writeReplay } from '@coinop/shared/replay/writer';
import { goldenFolder } from '@coinop/shared/testing/golden';
import { botReplay } from '@coinop/shared/testing/replays';
import { describe, expect, it } from 'vitest';
import { TestArcade } from '../testing/test-arcade';

const gameOf = (id) => games.find((game) => game.id === id);

async function upload(arcade, file, query) {
  const headers = { 'content-type': 'application/octet-stream' };
  const response = await fetch(`${arcade.url}/api/v1/takeovers?${query}`, { method: 'POST', headers, body: file });
  return { status: response.status, ...(await response.json()) };
}

/** A match of easy bots, to its end. */
async function fileOf(arcade, id, wish = {}) {
  const game = gameOf(id);
  const stock = arcade.arcade.catalog.stock.find(({ name }) => name === wish.content);
  const { replay } = await botReplay(game, { ...wish, content: game.content?.stock[wish.content] }, 'easy', 900);
  replay.header.result.content = stock ? { hash: stock.hash, title: stock.title } : null;
  expect(replay.header.result.result).not.toBe('timeout');
  return replay;
}

function viewAt(game, { header, proof }, tick) {
  const { seed, journal } = readProof(proof);
  const match = new Match(game, header.setup, seed);
  match.replay(
    [...journal].filter((entry) => entry.tick < tick),
    tick,
  );
  return match.publicView();
}

const kinds = {
  invaders: [{ mode: 'onslaught', loadouts: [{ ship: 'rocket' }] }, ({ ships, pack }) => [ships[0].score, pack]],
  blocks: [{ mode: 'versus', seats: 3 }, ({ boards }) => boards.map(({ field, next }) => [field, next])],
  knight: [{ mode: 'expedition', loadouts: [{ hero: 'wizard' }] }, ({ heroes, foes, turn }) => [heroes, foes, turn]],
  maker: [{ content: 'muncher' }, ({ tiles, players }) => [tiles, players]],
};

describe.each(Object.keys(kinds))('a replay of %s', (id) => {
  it.each(['start', 'middle', 'last second'])(
    'is played on from its %s, unrated, to an end that verifies',
    async (when) => {
      const [game, [wish, essence]] = [gameOf(id), kinds[id]];
      const arcade = await TestArcade.start();
      const replay = await fileOf(arcade, id, wish);
      const { endTick } = replay.header;
      const tick = { start: 0, middle: Math.floor(endTick / 2), 'last second': endTick - 1 }[when];
      const takeover = await upload(arcade, writeReplay(replay), `tick=${tick}`);
      const from = Math.round((takeover.atMs * game.ticksPerSecond) / 1000);
      if (when === 'last second') expect((endTick - from) / game.ticksPerSecond).toBeLessThan(15);
      else expect(from).toBe(tick);

      const secret = await arcade.profile();
      const host = await arcade.create({ game: id, takeover: takeover.id }, secret);
      await host.send({ type: 'start' });
      expect(essence(host.snapshot.view.public)).toEqual(essence(viewAt(game, replay, from)));
      expect(host.room.match.seats.map(({ bot }) => bot)).toEqual([null, 'normal', 'normal'].slice(0, takeover.seats));

      await arcade.crash();
      const back = await arcade.rejoin(host);
      expect(back.snapshot.tick).toBeGreaterThanOrEqual(from);
      const bot = game.createBot('easy', [1, 2, 3, 4], 0, replay.header.setup);
      while (!back.result) {
        if (id !== 'knight') await arcade.pass(5000);
        else
          await back.send(
            ...bot.think(back.snapshot.view, back.snapshot.tick).map((intent) => ({ type: 'intent', intent })),
          );
      }
      expect(back.result).toMatchObject({ record: null, unrated: expect.stringMatching('from a replay') });
      const again = await readReplay((await arcade.call('GET', `/replays/${back.result.match}`)).bytes);
      expect(verifyReplay(game, again).kind).toBe('holds');
      const { achievements } = (await arcade.call('GET', '/profile/progress', undefined, secret)).body;
      expect(achievements.filter(({ earned }) => earned)).toEqual([]);
      expect((await arcade.call('POST', `/takeovers?match=${back.result.match}&tick=0`)).body.atMs).toBe(takeover.atMs);
    },
  );

  it('has other luck each time', async () => {
    const game = gameOf(id);
    const { match } = await botReplay(game, { ...kinds[id][0], content: game.content?.stock.muncher }, 'easy', 5);
    const futures = ['one', 'one', 'other'].map((seed) => {
      const state = structuredClone(match.state);
      game.takeOver(state, seed, match.setup.loadouts);
      return JSON.stringify(state);
    });
    expect([futures[0] === futures[1], futures[0] === futures[2]]).toEqual([true, false]);
  });
});

it('seats a room from the chosen seat on, each with their own handling, and starts again from there', async () => {
  const arcade = await TestArcade.start();
  const { id } = await upload(arcade, writeReplay(await fileOf(arcade, 'blocks', kinds.blocks[0])), 'tick=600&seat=2');
  const host = await arcade.create({ game: 'blocks', takeover: id });
  await host.send({ type: 'loadout', loadout: { repeatDelay: 5 } }, { type: 'choose', options: { devices: true } });
  const guest = await arcade.join(host);
  await arcade.play(host);
  const { seats } = host.room.match;
  expect([seats.map(({ member }) => member).slice(0, 1), seats[2].member]).toEqual([[guest.room.you], host.room.you]);
  expect(seats[2].loadout.repeatDelay).toBe(5);
  await guest.send({ type: 'leave' });
  await host.send({ type: 'restart' });
  expect(host.snapshot.tick).toBe(600);
  await host.send({ type: 'stop' }, { type: 'choose', options: { wins: 2 } });
  expect(host.room.takeover).toBeUndefined();
});

it('refuses a replay with its cause', async () => {
  const arcade = await TestArcade.start();
  const replay = await fileOf(arcade, 'maker', { content: 'muncher' });
  const changed = (change) => {
    const header = structuredClone(replay.header);
    change(header);
    return writeReplay({ ...replay, header });
  };
  const causeOf = async (file, query = 'tick=60') => (await upload(arcade, file, query)).message;
  expect(await causeOf(changed(({ result }) => result.seats[0].score++))).toMatch(
    /tampered with: its places and scores/,
  );
  expect(await causeOf(changed((header) => Object.assign(header, { endTick: 10 ** 6 })))).toMatch(/too long/);
  expect(await causeOf(readFileSync(new URL('blocks-sprint-rules-1.coinop', goldenFolder)))).toMatch(
    /rules have changed/,
  );
  expect(await causeOf(writeReplay(replay).subarray(0, 900))).toMatch(/truncated/);
  expect(await causeOf(new Uint8Array(limits.takeoverFileBytes + 1))).toMatch(/over the limit/);
  expect(await causeOf(writeReplay(replay), 'tick=0&seat=1')).toMatch(/^seat/);
  const begun = new TextDecoder().decode(replay.proof).replace('"start":null', '"start":{"tick":0,"state":{}}');
  expect(await causeOf(writeReplay({ ...replay, proof: new TextEncoder().encode(begun) }))).toMatch(/in the middle/);
  expect((await arcade.call('POST', '/takeovers?tick=0&match=nothing')).status).toBe(404);

  const open = async (file) => {
    const { id } = await upload(arcade, file, 'tick=60');
    return () => arcade.call('POST', '/rooms', { name: 'A', game: 'maker', takeover: id });
  };
  const { hash } = arcade.arcade.catalog.stock.find(({ name }) => name === 'leap');
  const misnamed = await open(changed(({ result }) => Object.assign(result.content, { hash })));
  expect((await misnamed()).body.message).toMatch(/holds another game/);
  const late = await open(writeReplay(replay));
  arcade.clock.startDateMs += limits.takeoverHours * 3_600_000;
  await arcade.pass(31_000);
  expect((await late()).body.message).toMatch(/kept for 24 hours/);
});
