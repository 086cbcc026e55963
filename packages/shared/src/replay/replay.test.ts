import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { Match } from '../engine/match';
import { setupFor } from '../engine/options';
import { between, createRng, pick } from '../engine/rng';
import { blocks } from '../games/blocks/game';
import { invaders } from '../games/invaders/game';
import { limits } from '../protocol/limits';
import { botReplay } from '../testing/replays';
import { runner } from '../testing/runner';
import { readReplay } from './file';
import { framesPerKeyframe, ReplayPlayer } from './player';
import { readProof } from './proof';
import { recordMatch } from './recorder';
import { verifyReplay } from './verify';
import { writeReplay } from './writer';

const { replay, file, match } = await botReplay(runner, { seats: 2, options: { ticks: 900 } }, 'easy', 60);

function withProof(edit) {
  const proof = JSON.parse(new TextDecoder().decode(replay.proof));
  edit(proof);
  return { ...replay, proof: new TextEncoder().encode(JSON.stringify(proof)) };
}

function withResult(changes) {
  return { ...replay, header: { ...replay.header, result: { ...replay.header.result, ...changes } } };
}

describe('a replay file', () => {
  it('reads back as it was written', async () => {
    expect(await readReplay(file)).toEqual(replay);
  });

  const bomb = gzipSync(Buffer.alloc(limits.inflatedReplayBytes + 1), { level: 1 });
  const bombFile = Buffer.concat([file.subarray(0, 12), bomb]);
  bombFile.writeUInt32BE(bomb.length, 8);

  it.each([
    ['not-a-replay', 'not a Coinop replay', new TextEncoder().encode('<html>Not found</html>')],
    ['not-a-replay', 'not a Coinop replay', new Uint8Array()],
    ['truncated', 'truncated', file.subarray(0, 8)],
    ['truncated', 'truncated', file.subarray(0, -1)],
    ['tampered', 'tampered', file.with(100, file[100] ^ 1)],
    ['tampered', 'tampered', file.with(-5, file.at(-5) ^ 1)],
    ['newer', 'newer release', file.with(7, 2)],
    ['oversized', 'limit is 16 MB', new Uint8Array(limits.replayBytes + 1)],
    ['oversized', '64 MB when unpacked', bombFile],
  ])('is refused as %s, saying "%s"', async (fault, words, bytes) => {
    await expect(readReplay(bytes)).rejects.toMatchObject({ fault, message: expect.stringContaining(words) });
  });

  it('holds five minutes of two-player Invaders in under 150 kB', async () => {
    const long = await botReplay(invaders, { mode: 'endless', seats: 2 }, 'hard', 300);
    expect(long.match.tick).toBe(300 * 60);
    expect(long.file.length).toBeLessThan(150_000);
  });

  it('stays under that rate for two players who each change their intent eight times a second', async () => {
    const setup = setupFor(invaders, { seats: 2 });
    const [restless, rng, journal] = [new Match(invaders, setup, 'restless'), createRng('keys'), []];
    restless.onEntry = (entry) => journal.push(entry);
    for (const dueTicks = [0, 0]; !restless.outcome; restless.step()) {
      for (const seat of [0, 1].filter((each) => dueTicks[each] <= restless.tick)) {
        restless.submit(seat, { move: pick(rng, [-1, 0, 1]), fire: pick(rng, [true, false]) });
        dueTicks[seat] += between(rng, 4, 11);
      }
    }
    const proof = { seed: 'restless', start: null, journal };
    const { recording } = recordMatch(invaders, { setup, endTick: restless.tick }, proof);
    const { length } = writeReplay({
      header: replay.header,
      proof: Buffer.from(JSON.stringify(proof)),
      recording,
    });
    expect(restless.tick).toBeGreaterThan(1200);
    expect((length * 300 * 60) / restless.tick).toBeLessThan(150_000);
  });
});

describe('a long match', () => {
  it('is recorded in one pass, at a longer stride, with every event and in the bytes that verifying gives', () => {
    let ticks = 0;
    const bulky = {
      ...runner,
      schemas: { ...runner.schemas, publicView: z.object({ text: z.string() }) },
      publicView: ({ left }) => ({ text: String(left).padEnd(20_000) }),
      step(state, command, emit) {
        if (command.type === 'tick') ticks++;
        runner.step(state, command, emit);
      },
    };
    const setup = setupFor(runner, { options: { ticks: 6001 } });
    const journal = Array.from({ length: 600 }, (_, index) => ({
      tick: 10 * index,
      seat: 0,
      intent: { move: index % 2 },
    }));
    const record = (stride) =>
      recordMatch(bulky, { setup, endTick: 6001, stride }, { seed: 's', start: null, journal });
    const { recording, stride } = record(undefined);
    expect([ticks, stride]).toEqual([6001, 48]);
    expect(Buffer.compare(recording, record(stride).recording)).toBe(0);
    expect(() => record(12)).toThrow('too large');
  });
});

describe('a proof', () => {
  const read = (text) => {
    const proof = readProof(new TextEncoder().encode(text));
    return { ...proof, journal: [...proof.journal] };
  };
  const entry = { tick: 1, seat: 0, intent: { say: '"],[\\', list: [[1], [2]] } };

  it.each([
    { seed: '[,"', start: null, journal: [] },
    { journal: [entry, entry], start: { tick: 1, state: { list: [1, 2] } }, seed: 's' },
  ])('reads as JSON does, whatever its text holds (%#)', (proof) => {
    expect([read(JSON.stringify(proof)), read(JSON.stringify(proof, null, 1))]).toEqual([proof, proof]);
  });

  it.each([
    '{"seed":"s","start":null}',
    '{"seed":"s","start":null,"journal":[,]}',
    '{"seed":"s","start":null,"journal":[',
  ])('is refused as %s', (text) => expect(() => read(text)).toThrow(/journal|not JSON/));
});

describe('verifying', () => {
  it('holds for a true replay', () => {
    expect(verifyReplay(runner, replay)).toEqual({ kind: 'holds' });
  });

  it.each([
    [
      'score',
      withResult({ seats: replay.header.result.seats.map((seat) => ({ ...seat, score: seat.score + 1 })) }),
      'scores',
    ],
    ['result', withResult({ result: 'won' }), 'the rules say "finished"'],
    ['record', withResult({ record: 9999, unrated: null }), 'record is 9999'],
    [
      'forfeit, in a rated match',
      withResult({ unrated: null, seats: replay.header.result.seats.map((seat) => ({ ...seat, forfeited: true })) }),
      'despite a forfeit',
    ],
    ['journal', withProof(({ journal }) => journal.splice(10, 40)), /scores|recording/],
    ['journal, out of order', withProof(({ journal }) => journal.reverse()), 'out of order'],
    [
      'journal, with an intent that no client could send',
      withProof(({ journal }) => Object.assign(journal[0].intent, { move: 9 })),
      'move',
    ],
    ['recording', { ...replay, recording: replay.recording.with(-1, replay.recording.at(-1) ^ 2) }, 'recording'],
  ])('fails for an edited %s', (_what, edited, reason) => {
    expect(verifyReplay(runner, edited)).toEqual({ kind: 'fails', reason: expect.stringMatching(reason) });
  });

  it('says when the rules are of another version', () => {
    expect(verifyReplay({ ...runner, rulesVersion: 2 }, replay).kind).toBe('other-rules');
  });
});

describe('the replay player', () => {
  it('still plays after the rules and the views have changed', () => {
    const broken = () => expect.unreachable('Watching must run no rules.');
    const publicView = z.object({ places: z.array(z.int()), weather: z.enum(['sun', 'rain']) });
    const later = {
      ...runner,
      rulesVersion: 2,
      create: broken,
      step: broken,
      schemas: { ...runner.schemas, publicView },
    };
    const player = new ReplayPlayer(later, replay);
    player.seek(Infinity);
    expect(player.scene(0).view).toEqual({ ...match.publicView(), weather: 'sun' });
  });

  it.each([0.25, 1, 8])('plays at %d times the speed, with each event once', (speed) => {
    const player = Object.assign(new ReplayPlayer(runner, replay), { playing: true, speed });
    let [nowMs, events] = [0, 0];
    for (; player.playing; nowMs += 20) events += player.scene(nowMs).events.length;
    expect(Math.abs(nowMs * speed - 15_000)).toBeLessThan(500);
    expect(events).toBe(match.state.runners[0].starts + match.state.runners[1].starts);
  });

  it('gives the same frames after seeking anywhere and playing on, and ends as the match did', async () => {
    const duel = await botReplay(blocks, { mode: 'versus', seats: 2 }, 'hard', 35);
    const player = new ReplayPlayer(blocks, duel.replay);
    const frames = Array.from({ length: player.frameCount }, (_, frame) => {
      player.seek(frame);
      return player.scene(0).view;
    });
    expect(frames.length).toBeGreaterThan(3 * framesPerKeyframe);
    expect(frames.at(-1)).toEqual(duel.match.publicView());
    const rng = createRng('seeks');
    for (const start of [
      0,
      199,
      200,
      201,
      400,
      ...Array.from({ length: 20 }, () => between(rng, 0, frames.length - 10)),
    ]) {
      player.seek(start);
      player.playing = false;
      player.scene(0);
      player.playing = true;
      for (let step = 0; step < 5; step++)
        expect(player.scene(step * player.frameMs).view).toEqual(frames[start + step]);
    }
  });
});
