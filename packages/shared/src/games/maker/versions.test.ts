import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Match } from '../../engine/match';
import { setupFor } from '../../engine/options';
import { readReplay } from '../../replay/file';
import { verifyReplay } from '../../replay/verify';
import { goldenFolder } from '../../testing/golden';
import { designOf, exportGame, gameFrom, madeGameSchema } from './file';
import { maker } from './game';
import { importGame } from './import';
import { stock } from './stock/stock';
import { digestOf } from './testing/digest';

const read = (name: string) => readFileSync(new URL(name, goldenFolder));
/** Made by release 1.0. */
const released = JSON.parse(String(read('maker-release-1.json')));
const setupOf = (content) => setupFor(maker, { content, seats: 2 });

describe('a game of version 1', () => {
  it.each(Object.keys(released.starters))(
    '%s keeps its bytes, and it and its draft tell bots the same on every tick',
    (name) => {
      const { sha256, digest } = released.starters[name];
      const stored = JSON.stringify(madeGameSchema.parse(JSON.parse(JSON.stringify(stock[name]))));
      expect(createHash('sha256').update(stored).digest('hex')).toBe(sha256);
      const draft = importGame(Buffer.from(exportGame(designOf(stock[name])))).game;
      expect(draft.version).toBe(2);
      for (const content of [stock[name], draft])
        expect(digestOf(new Match(maker, setupOf(content), 'released'), name, 700)).toBe(digest);
    },
  );

  it('is what a file with no version is, and what a room plays by default, on the same board', () => {
    expect([gameFrom({}).version, Object.keys(stock)[0], maker.rulesVersion]).toEqual([1, 'swarm', 1]);
    expect(madeGameSchema.safeParse({ rules: [] }).success).toBe(false);
  });

  it('goes on from a checkpoint of the first release', () => {
    const { tick, state, digest } = released.checkpoint;
    expect(digestOf(new Match(maker, setupOf(stock.swarm), 'released', { tick, state }), 'after', 500)).toBe(digest);
  });

  it('gives the released golden replay its result, and every frame of its recording', async () => {
    const replay = await readReplay(read('maker-play-rules-1.coinop'));
    expect(verifyReplay(maker, replay)).toEqual({ kind: 'holds' });
    expect(verifyReplay(maker, { ...replay, recording: new Uint8Array() }).kind).toBe('other-rules');
  });
});
