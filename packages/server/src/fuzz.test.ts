import { gunzipSync, gzipSync } from 'node:zlib';
import { games } from '@coinop/shared/games/registry';
import { clientMessageSchema } from '@coinop/shared/protocol/client-messages';
import { readReplay } from '@coinop/shared/replay/file';
import { ReplayPlayer } from '@coinop/shared/replay/player';
import { ReplayError } from '@coinop/shared/replay/replay';
import { verifyReplay } from '@coinop/shared/replay/verify';
import { PackError, Reader } from '@coinop/shared/snapshot/bytes';
import { codecFor } from '@coinop/shared/snapshot/frames';
import { botReplay } from '@coinop/shared/testing/replays';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TestArcade } from './testing/test-arcade';

/** `COINOP_FUZZ_SECONDS` runs each parser for that long, on a fresh seed. */
const seconds = Number(process.env.COINOP_FUZZ_SECONDS ?? 0);
const budget = (numRuns: number) =>
  seconds ? { numRuns: 2 ** 31, interruptAfterTimeLimit: seconds * 1000 } : { numRuns, seed: 1 };

const samples = await Promise.all(games.map(async (game) => ({ game, ...(await botReplay(game, {}, 'hard', 4)) })));

const edits = fc.array(
  fc.record({
    at: fc.noBias(fc.nat()),
    remove: fc.nat(2),
    insert: fc.oneof(fc.uint8Array({ maxLength: 3 }), fc.constantFrom('9', '-', '1e99', '[]', 'null').map(Buffer.from)),
  }),
  { minLength: 1, maxLength: 3 },
);

function mutate(bytes, changes) {
  return changes.reduce((before, { at, remove, insert }) => {
    const start = at % (before.length + 1);
    return Buffer.concat([before.subarray(0, start), insert, before.subarray(start + remove)]);
  }, bytes);
}

/** Counts how each try ended, so that a test can show that it reached both sides of its parser. */
function tally() {
  const counts = {};
  const note = (ending: string) => {
    counts[ending] = (counts[ending] ?? 0) + 1;
  };
  const expectReached = (...endings: string[]) => {
    if (seconds) console.log(counts);
    expect(Object.keys(counts)).toEqual(expect.arrayContaining(endings));
  };
  return { note, expectReached };
}

describe('fuzzing gives only clean refusals', { timeout: 60_000 + seconds * 1000 }, () => {
  it('of messages', async () => {
    const arcade = await TestArcade.start({ noRateLimit: 'true' });
    const { note, expectReached } = tally();
    const shapes = clientMessageSchema.options.map(({ shape }) => shape);
    const words = fc.constantFrom(
      'easy',
      'player',
      'spectator',
      '__proto__',
      'constructor',
      ...games.flatMap(({ id, modes }) => [id, ...modes.map((mode) => mode.id)]),
    );
    const intents = samples.flatMap(({ replay }) =>
      JSON.parse(new TextDecoder().decode(replay.proof))
        .journal.slice(0, 5)
        .map(({ intent }) => intent),
    );
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      words,
      fc.boolean(),
      fc.integer(),
      fc.constantFrom(...intents),
      fc.dictionary(words, words),
    );
    const shaped = fc.constantFrom(...shapes).chain((shape) => {
      const fields = Object.fromEntries(Object.keys(shape).map((key) => [key, value]));
      return fc.record({ ...fields, type: fc.constant(shape.type.value) }, { requiredKeys: ['type'] });
    });
    const valid = fc
      .oneof(
        shaped,
        fc.constantFrom(...intents).map((intent) => ({ type: 'intent', intent })),
      )
      .map((message) => JSON.stringify(message));
    const text = fc.oneof(
      valid,
      valid,
      fc.string({ unit: 'binary' }),
      fc.tuple(valid, edits).map(([json, changes]) => String(mutate(Buffer.from(json), changes))),
    );

    const property = fc.asyncProperty(
      fc.constantFrom(...games),
      fc.boolean(),
      fc.array(text, { minLength: 40, maxLength: 40 }),
      async (game, playing, texts) => {
        const host = await arcade.create({ game: game.id });
        if (playing) await host.send({ type: 'add-bot', level: 'easy' }, { type: 'start' });
        await host.send(...texts);
        await host.send({ type: 'leave' });
        for (const { code } of host.all('error')) note(code);
        expect(host.all('error').filter(({ code }) => code === 'internal')).toEqual([]);
        expect(arcade.logs.splice(0).filter(({ level }) => level >= 40)).toEqual([]);
      },
    );
    await fc.assert(property, budget(25));
    expectReached('bad-message', 'bad-intent', 'not-allowed');
  });

  it('of snapshots', () => {
    const { note, expectReached } = tally();
    const property = fc.property(fc.constantFrom(...samples), fc.nat(3), edits, ({ game, replay }, index, changes) => {
      const [unpack, input] = [codecFor(game).createUnpacker(), new Reader(replay.recording)];
      try {
        for (let frame = 0; frame < 6 && !input.done; frame++) {
          const bytes = input.take(input.unsigned());
          unpack(frame === index ? mutate(bytes, changes) : bytes);
        }
        note('unpacked');
      } catch (error) {
        if (!(error instanceof PackError)) throw error;
        note('refused');
      }
    });
    fc.assert(property, budget(1000));
    expectReached('unpacked', 'refused');
  });

  it('of replays', async () => {
    const { note, expectReached } = tally();
    const property = fc.asyncProperty(
      fc.constantFrom(...samples),
      fc.nat(4),
      edits,
      async ({ game, file }, layer, changes) => {
        // Most edits are made inside the compression, where its checksum does not catch them.
        const body = gzipSync(
          mutate(
            gunzipSync(file.subarray(12)),
            changes.map((change) => (layer > 1 ? { ...change, remove: change.insert.length } : change)),
          ),
        );
        const repacked = Buffer.concat([file.subarray(0, 12), body]);
        repacked.writeUInt32BE(body.length, 8);
        try {
          const replay = await readReplay(layer === 0 ? mutate(file, changes) : repacked);
          note(verifyReplay(game, replay).kind);
          new ReplayPlayer(game, replay).seek(Infinity);
        } catch (error) {
          if (!(error instanceof ReplayError)) throw error;
          note(error.fault);
        }
      },
    );
    await fc.assert(property, budget(150));
    expectReached('tampered', 'fails');
  });
});
