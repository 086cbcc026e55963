import { describe, expect, it } from 'vitest';
import { missileY, shotY } from './flight';
import { alienX, alienY, isSet } from './pack';
import { lines, Scenario } from './testing/scenario';

const campaign = (wish = {}) => new Scenario('campaign', wish);
const invulnerable = (game) => {
  for (const ship of game.state.ships) ship.safeUntil = 10 ** 9;
  return game;
};

function ticksForStrides(game, strides) {
  const { pack } = game.state;
  const [x, tick] = [pack.x, game.state.tick];
  game.until(() => Math.abs(pack.x - x) >= 2 * strides);
  return game.state.tick - tick;
}

describe('Campaign', () => {
  it('begins with eleven columns and five rows of aliens, three ships and no cover', () => {
    const game = campaign();
    expect(game.picture).toEqual(
      lines(`ggggggggggg
             sssssssssss
             sssssssssss
             ooooooooooo
             ooooooooooo`),
    );
    expect(game.match.publicView()).toMatchObject({ status: { wave: 1, lives: 3 }, towers: [], ships: [{ score: 0 }] });
  });

  it('moves the ship left and right at a steady speed, up to the walls', () => {
    const game = campaign().peace();
    const after = (move, ticks) => game.hold(move).run(ticks).state.ships[0].x;
    expect([after(1, 10), after(0, 10), after(-1, 200), after(1, 200)]).toEqual([127, 127, 10, 214]);
  });

  it('fires at most twice a second, held or hammered, with several shots in flight', () => {
    const held = campaign().freeze().place(10).hold(0, true);
    let most = 0;
    held.run(600, () => {
      most = Math.max(most, held.state.shots.length);
    });
    const hammered = campaign().freeze().place(10);
    hammered.run(600, () => hammered.hold(0, hammered.state.tick % 2 === 1));
    expect([held.state.helms[0].fired, hammered.state.helms[0].fired, most]).toEqual([20, 20, 2]);
  });

  it('flies a shot straight up while the ship moves on, until it vanishes at the top', () => {
    const game = campaign().freeze().place(10).hold(0, true).run(1).hold(1);
    const path = [];
    game.run(60, () => path.push(...game.state.shots.map((shot) => [shot.x, shotY(shot, game.state.tick)])));
    expect(path).toEqual(Array.from({ length: 47 }, (_, index) => [10, 208 - 4 * index]));
  });

  it('destroys the one alien that a shot strikes, for 10, 20 or 30 points by row', () => {
    const game = campaign().freeze().under(2).shoot();
    expect(game.picture.slice(3)).toEqual(['ooooooooooo', 'oo.oooooooo']);
    game.shoot().shoot().shoot().shoot().shoot();
    expect(game.events.map(({ points }) => points)).toEqual([10, 10, 20, 20, 30]);
    expect(game.state.ships[0].score).toBe(90);
  });

  it('lets a shot pass between two columns', () => {
    const game = campaign().freeze();
    expect(game.place(alienX(game.state.pack, 2) + 8).shoot().events).toEqual([]);
  });

  it('marches right first, and at each edge drops a row, fires one missile straight down and reverses', () => {
    const game = invulnerable(campaign());
    const { pack } = game.state;
    for (const [direction, x, y] of [
      [1, 48, 60],
      [-1, 4, 72],
      [1, 48, 84],
    ]) {
      expect(pack.direction).toBe(direction);
      game.until(() => pack.direction !== direction);
      expect([pack.x, pack.y]).toEqual([x, y]);
      const fired = game.launched.filter(({ since }) => since === game.state.tick);
      expect(fired).toEqual([expect.objectContaining({ dx: 0, y: alienY(pack, 4) + 4 })]);
    }
  });

  it('fires at every edge even when the last alien turns faster than missiles fall', () => {
    const game = invulnerable(campaign()).pack('.....o.....');
    const { pack } = game.state;
    for (let turn = 0; turn < 8; turn++) {
      const { direction } = pack;
      game.until(() => pack.direction !== direction);
      expect(game.launched.at(-1).since).toBe(game.state.tick);
      expect(game.state.missiles.length).toBeLessThanOrEqual(3);
    }
  });

  it('is lost when the pack drops below the ship', () => {
    const game = invulnerable(campaign()).peace();
    expect(game.finish()).toMatchObject({ result: 'lost', reason: expect.stringContaining('reached the ground') });
    expect(alienY(game.state.pack, 4) - 4).toBe(228);
  });

  it.each([
    [1, 3],
    [2, 4],
    [3, 5],
  ])('at level %i fires only on some moves, from living aliens, with at most %i missiles on screen', (level, most) => {
    const game = invulnerable(campaign({ options: { level } })).pack(`
      ggggggg....
      .ss.sss....
      ...........
      ...........
      ...........`);
    const { pack } = game.state;
    let [place, moves, busiest] = ['', 0, 0];
    game.run(2400, () => {
      const moved = place !== `${pack.x} ${pack.y}`;
      const fired = game.launched.filter(({ since }) => since === game.state.tick);
      [place, moves] = [`${pack.x} ${pack.y}`, moves + Number(moved)];
      busiest = Math.max(busiest, game.state.missiles.length);
      for (const { x, y } of fired) {
        expect(moved && isSet(pack.rows, (y - 8 - pack.y) / 12, (x - 6 - pack.x) / 16)).toBe(true);
      }
    });
    expect(game.launched.length).toBeGreaterThan(20);
    expect(game.launched.length).toBeLessThan(moves * 0.7);
    expect([most - 1, most]).toContain(busiest);
  });

  it('speeds up with every kill, from about a step a second to a step a tick', () => {
    const paces = Array.from({ length: 55 }, (_, dead) => {
      const cells = '.'.repeat(dead).padEnd(55, 'o');
      return ticksForStrides(campaign().peace().pack(cells.match(/.{11}/g).join(' ')), 4) / 4;
    });
    expect(paces).toEqual(Array.from({ length: 55 }, (_, dead) => 55 - dead));
  });

  it('costs a ship for each missile, gives two seconds of safety, and is lost with the third', () => {
    const game = campaign().freeze().under(0).shoot().hit();
    const { status, ships } = game.state;
    expect([status.lives, ships[0].safeUntil - game.state.tick]).toEqual([2, 120]);
    expect(game.bomb(ships[0].x).state.status.lives).toBe(2);
    expect(game.hit().state.status).toMatchObject({ lives: 1, ending: null });
    expect(game.hit().finish()).toMatchObject({
      result: 'lost',
      reason: 'Your last ship was destroyed in level 1.',
      record: 10,
    });
  });

  it('spares a ship that a missile misses by a pixel', () => {
    const game = campaign().freeze().place(100);
    expect([game.bomb(107).state.status.lives, game.bomb(106).state.status.lives]).toEqual([3, 2]);
  });

  it('costs a ship to touch an alien, which dies with it', () => {
    const game = campaign().freeze().pack('.....o..o..').place(20);
    game.state.pack.y = 216 - 48;
    game.hold(1).until(() => game.state.status.lives === 2);
    expect(game.picture).toEqual(['........o..']);
    expect(alienX(game.state.pack, 5) - game.state.ships[0].x).toBeLessThan(12);
  });

  it('starts each next level after 90 ticks with the same layout, and faster aliens and missiles', () => {
    const game = campaign().peace();
    const layout = game.picture;
    const levels = [1, 2, 3].map((level) => {
      expect([game.state.status.wave, game.state.pack.x, game.state.pack.y, game.picture]).toEqual([
        level,
        26,
        48,
        layout,
      ]);
      const ticks = ticksForStrides(game, 9);
      const missile = game.launched.at(-1);
      const clearedAt = game.state.tick + 1;
      if (level < 3) expect(game.clear().state.tick - clearedAt).toBe(90);
      return [ticks, missileY(missile, missile.since + 1) - missile.y];
    });
    expect(levels).toEqual([
      [495, 1.25],
      [395, 1.5],
      [329, 1.75],
    ]);
  });

  it('is won by clearing level 3, with the final score', () => {
    const game = campaign().clear().clear().freeze().pack('.....g.....').under(5).shoot();
    expect(game.finish()).toMatchObject({
      result: 'won',
      reason: 'You cleared level 3 and stopped the invasion.',
      record: 30,
    });
  });

  it('sets no record when it starts above level 1', () => {
    const game = campaign({ options: { level: 3 } });
    expect(game.state.status.wave).toBe(3);
    expect(game.clear('ending').finish()).toMatchObject({ result: 'won', record: null });
  });

  it('sends a saucer across every 26 seconds if the room wants one, worth 100 points', () => {
    const game = campaign({ options: { saucer: true } }).freeze();
    game.until(() => game.state.raiders.length > 0);
    expect(game.state.tick).toBe(26 * 60);
    game.until(() => game.state.raiders.length === 0).until(() => game.state.raiders.length > 0);
    expect(game.state.tick).toBe(52 * 60);
    game.pack('o..........').place(112).run(150).shoot();
    expect(game.events).toEqual([expect.objectContaining({ alien: 'saucer', points: 100 })]);
    expect(campaign().freeze().run(1600).state.raiders).toEqual([]);
  });

  it('gives one extra life at 1,500 points if the room wants it', () => {
    const lives = [true, false].map((extraLife) => {
      const game = campaign({ options: { extraLife } }).freeze();
      game.state.ships[0].score = 1490;
      return game.under(0).shoot().shoot().state.status.lives;
    });
    expect(lives).toEqual([4, 3]);
  });

  it('lets go of the keys of a player who is away', () => {
    const game = campaign().freeze().hold(1, true).run(2);
    game.match.setControl(0, 'away');
    expect(game.run(100).state).toMatchObject({ ships: [{ x: 115 }], helms: [{ fired: 1 }] });
  });
});

describe('playing together', () => {
  it('shares three lives and one more for each extra player, against a faster pack', () => {
    const games = [1, 2, 3, 4].map((seats) => campaign({ seats }).peace());
    expect(games.map(({ state }) => state.status.lives)).toEqual([3, 4, 5, 6]);
    expect(games.map((game) => ticksForStrides(game, 6))).toEqual([330, 264, 220, 189]);
  });

  it('keeps a score for each ship, ranks them, and records their sum', () => {
    const game = campaign({ seats: 2 }).freeze().under(1, 0).under(8, 1).shoot(0).shoot(1).shoot(1);
    const outcome = game.hit(0).hit(1).hit(0).hit(1).finish();
    expect(outcome.record).toBe(30);
    expect(outcome.seats).toMatchObject([
      { place: 2, score: 10 },
      { place: 1, score: 20 },
    ]);
  });

  it('does not stop the others or the pack when one ship is hit', () => {
    const game = campaign({ seats: 2 }).peace().hit(0);
    const [x, packX] = [game.state.ships[1].x, game.state.pack.x];
    game.hold(1, false, 1).run(44);
    expect([game.state.ships[1].x - x, game.state.pack.x - packX]).toEqual([66, 2]);
  });
});
