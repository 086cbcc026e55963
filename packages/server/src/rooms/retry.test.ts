import { describe, expect, it } from 'vitest';
import { TestArcade } from '../testing/test-arcade';

const count = async (arcade, table) => (await arcade.db.selectFrom(table).selectAll().execute()).length;

describe('restart', () => {
  it.each(['invaders', 'blocks', 'knight', 'maker'])(
    'in %s drops the attempt, and leaves nothing of it behind',
    async (game) => {
      const arcade = await TestArcade.start();
      const secret = await arcade.profile();
      const host = await arcade.create({ game, mode: game === 'blocks' ? 'sprint' : undefined }, secret);
      await arcade.play(host);
      const ids = new Set([host.room.match.id]);
      for (let retry = 0; retry < 3; retry++) {
        await host.send({ type: 'pause', paused: true }, { type: 'restart' });
        await arcade.pass(600);
        expect(host.snapshot.phase).toBe('playing');
        ids.add(host.room.match.id);
      }
      await arcade.pass(2000);
      expect([ids.size, host.result, host.me.points]).toEqual([4, undefined, 0]);
      expect(await Promise.all(['matches', 'participants', 'results'].map((table) => count(arcade, table)))).toEqual([
        1, 1, 0,
      ]);
      const journalled = await arcade.db.selectFrom('journal').select('match_id').distinct().execute();
      expect(journalled).toEqual([{ match_id: host.room.match.id }]);
    },
  );

  it('keeps a result that is decided already', async () => {
    const arcade = await TestArcade.start({ seed: 'banner' });
    const host = await arcade.create({ game: 'invaders' });
    await arcade.play(host);
    await host.send({ type: 'intent', intent: { move: 0, fire: true } });
    while (!host.snapshot.view.public.status.ending) await arcade.pass(100);
    const first = host.room.match.id;
    await host.send({ type: 'restart' });
    expect([host.result.match, host.result.result, host.room.match.id === first]).toEqual([first, 'lost', false]);
  });

  it('is refused while someone else plays, and gives two people the full countdown', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create({ game: 'blocks' });
    await arcade.join(host);
    await host.send({ type: 'restart' });
    const { id } = host.room.match;
    expect(host.snapshot.countdownMs).toBeGreaterThan(2500);
    await host.send({ type: 'restart' });
    expect([host.error.message, host.room.match.id]).toEqual([expect.stringContaining('Others are playing'), id]);
  });

  it('does not shorten the countdown after a later pause', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create({ game: 'blocks', mode: 'sprint' });
    await host.send({ type: 'restart' });
    await host.send({ type: 'pause', paused: true }, { type: 'pause', paused: false });
    expect(host.snapshot.countdownMs).toBeGreaterThan(2500);
  });
});
