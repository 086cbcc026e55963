import { readReplay } from '@coinop/shared/replay/file';
import { verifyReplay } from '@coinop/shared/replay/verify';
import { runner } from '@coinop/shared/testing/runner';
import { describe, expect, it } from 'vitest';
import { TestArcade } from '../testing/test-arcade';

/** Ann stands still, so any bot that stands in for Cho outruns her. */
async function race(ticks) {
  const arcade = await TestArcade.start();
  const ann = await arcade.create({ name: 'Ann', options: { ticks } });
  const cho = await arcade.join(ann, { name: 'Cho' });
  await arcade.play(ann);
  return { arcade, ann, cho };
}

const points = (client) => client.room.members.map((member) => member.points);
const forfeit = { name: 'Cho', bot: null, place: 2, score: 0, stats: [], forfeited: true };

describe("a stand-in's play", () => {
  it('goes to nobody who quit: the seat forfeits, and the replay still holds', async () => {
    const { arcade, ann, cho } = await race(120);
    await cho.send({ type: 'quit' });
    await arcade.pass(2500);
    expect(ann.snapshot.view.public.places[1]).toBeGreaterThan(0);
    expect([ann.result.seats, points(ann)]).toEqual([
      [expect.objectContaining({ place: 1 }), forfeit],
      [2, 0],
    ]);
    const { bytes } = await arcade.call('GET', `/replays/${ann.result.match}`);
    expect(verifyReplay(runner, await readReplay(bytes))).toEqual({ kind: 'holds' });
  });

  it('goes to nobody who was away for much of the match, even if they are back for its end and after a restart', async () => {
    const { arcade, ann, cho } = await race(900);
    cho.drop();
    await arcade.pass(9000);
    await arcade.crash();
    const [back] = [await arcade.rejoin(ann), await arcade.rejoin(cho)];
    await arcade.pass(10_000);
    expect([back.result.seats[1], points(back)]).toEqual([forfeit, [2, 0]]);
  });

  it('costs a player whose link dropped for a moment only the record', async () => {
    const { arcade, ann, cho } = await race(900);
    await cho.send({ type: 'intent', intent: { move: 1 } });
    await arcade.pass(10_000);
    cho.drop();
    await arcade.pass(5500);
    expect([ann.result.seats[1].place, ann.result.record, points(ann)]).toEqual([1, null, [1, 2]]);
  });
});

describe('a decided result', () => {
  it.each(['leave', 'stop'])('is kept when its player pauses in the last banner and sends %s', async (type) => {
    const arcade = await TestArcade.start({ seed: 'banner' });
    const secret = await arcade.profile();
    const host = await arcade.create({ game: 'invaders' }, secret);
    await arcade.play(host);
    await host.send({ type: 'intent', intent: { move: 0, fire: true } });
    while (!host.snapshot.view.public.status.ending) await arcade.pass(100);
    const { score } = host.snapshot.view.public.ships[0];
    await host.send({ type: 'pause', paused: true }, { type });
    const { body } = await arcade.call('GET', '/profile', undefined, secret);
    expect(score).toBeGreaterThan(0);
    expect(body).toMatchObject({ matches: [{ result: 'lost', record: score }], bests: [{ record: score }] });
  });

  it('is kept by a player who is out of a Versus and leaves, and the match stays rated', async () => {
    const arcade = await TestArcade.start({ seed: 'out' });
    const host = await arcade.create({ game: 'blocks', mode: 'versus' });
    const [early] = [await arcade.join(host, { name: 'Early' }), await arcade.join(host)];
    await arcade.play(host);
    while (!early.snapshot.view.own.board.endFrame) {
      const { board, corrections } = early.snapshot.view.own;
      await early.send({
        type: 'intent',
        intent: { corrections, from: board.frame + 1, frames: [['drop'], [], [], [], [], []] },
      });
    }
    await early.send({ type: 'leave' });
    while (!host.result) await arcade.pass(5000);
    expect(host.result).toMatchObject({ unrated: null, seats: [{}, { name: 'Early', place: 3 }, {}] });
    expect(host.result.seats[1].score).toBeGreaterThan(0);
  });
});
