import { describe, expect, it } from 'vitest';
import { fixed } from '../../engine/fixed';
import { alienX, alienY } from './pack';
import { lines, Scenario } from './testing/scenario';

const endless = (wish = {}) => new Scenario('endless', wish);
const healths = (game) => game.state.towers.map(({ health }) => health);

describe('Endless', () => {
  it('moves the ship within the field, and repeats its shot after a cooldown while fire is held', () => {
    const game = endless().freeze().hold(-1).run(10);
    expect(game.state.ships[0].x).toBe(64);
    game.run(100).hold(-1, true).run(73);
    expect(game.state.shots.map(({ x, since }) => [x, since])).toEqual([111, 135, 159, 183].map((tick) => [10, tick]));
    expect(game.hold(1).run(200).state.ships[0].x).toBe(214);
  });

  it('glides left first, and at each wall reverses, moves down and gains 1% of speed', () => {
    const game = endless().peace().run(80);
    const { pack, march } = game.state;
    expect([pack.x, pack.y, march.speed]).toEqual([16, 48, fixed(1 / 8)]);
    game.until(() => pack.direction === 1);
    expect([pack.x, pack.y, march.speed]).toEqual([4, 52, 8273]);
    game.until(() => pack.direction === -1);
    expect([pack.x, pack.y, march.speed]).toEqual([48, 56, 8355]);
  });

  it('has three kinds of alien, worth 100, 200 and 300 points', () => {
    const game = endless().freeze().under(3).shoot().shoot().shoot().shoot().shoot();
    expect(game.events.map(({ alien, points }) => `${alien} ${points}`)).toEqual([
      'grunt 100',
      'grunt 100',
      'soldier 200',
      'soldier 200',
      'gunner 300',
    ]);
  });

  it('gives a team three ships for each player', () => {
    expect([1, 2, 3, 4].map((seats) => endless({ seats }).state.status.lives)).toEqual([3, 6, 9, 12]);
  });

  it('lets each row fire at its own rate, and more against more players', () => {
    const ticks = 30_000;
    const [alone, four] = [1, 4].map((seats) => endless({ seats }).freeze().run(ticks));
    const rate = (game, rows) => {
      const fired = game.launched.filter(({ y }) => rows.some((row) => y === alienY(game.state.pack, row) + 4));
      return (fired.length * 10_000) / (ticks * 11 * rows.length);
    };
    expect(rate(alone, [0]) / 15).toBeCloseTo(1, 0.7);
    expect(rate(alone, [1, 2]) / 2).toBeCloseTo(1, 0.4);
    expect(rate(alone, [3, 4])).toBeCloseTo(1, 0.3);
    expect(rate(four, [0]) / 19.5).toBeCloseTo(1, 0.7);
  });

  it('lets a missile pass through the aliens below', () => {
    const game = endless().freeze();
    const before = game.picture;
    game.under(3).bomb(alienX(game.state.pack, 3), 'dart', alienY(game.state.pack, 0));
    expect([game.picture, game.state.status.lives]).toEqual([before, 2]);
  });

  it('has three towers of 10 health at a quarter, a half and three quarters of the width', () => {
    expect(endless().state.towers).toMatchObject([0.25, 0.5, 0.75].map((part) => ({ x: 224 * part, health: 10 })));
    expect([2, 3, 4].map((seats) => healths(endless({ seats }))[0])).toEqual([15, 20, 25]);
  });

  it("lets a tower stop any shot, the player's too, and take damage from it", () => {
    const game = endless().freeze().place(112).bomb(112).place(56).shoot().shoot();
    expect([healths(game), game.state.status.lives, game.state.ships[0].score]).toEqual([[8, 9, 10], 3, 0]);
    expect(game.events.map(({ target, left }) => `${target} ${left}`)).toEqual(['tower 9', 'tower 9', 'tower 8']);
  });

  it('lets shots through where a tower has fallen', () => {
    const game = endless().freeze().place(112);
    for (let shot = 0; shot < 11; shot++) game.shoot();
    expect([healths(game), game.state.ships[0].score, game.state.status.ending]).toEqual([[10, 0, 10], 100, null]);
  });

  it('is lost with the last of three lives', () => {
    const game = endless().freeze().under(3).shoot();
    expect([game.hit().state.status.lives, game.hit().state.status.lives]).toEqual([2, 1]);
    expect(game.hit().finish()).toMatchObject({
      result: 'lost',
      reason: 'Your last ship was destroyed in wave 1.',
      record: 100,
    });
  });

  it('is lost with the last tower', () => {
    const game = endless().freeze();
    for (let missile = 0; missile < 29; missile++) game.bomb(56 * (1 + (missile % 3)));
    expect([healths(game), game.state.status.ending]).toEqual([[0, 0, 1], null]);
    expect(game.bomb(168).finish().reason).toBe('Your last tower fell in wave 1.');
  });

  it('is lost when a living alien reaches the height of the towers', () => {
    const game = endless().peace().pack('ooooooooooo ...........');
    expect(game.finish().reason).toBe('The aliens reached the towers in wave 1.');
    expect(alienY(game.state.pack, 3) + 4).toBe(192);
  });

  it('resets the pack and towers on a clear, keeps score and lives, and gains 1% of speed', () => {
    const game = endless().peace().hit().bomb(56);
    const layout = game.picture;
    game.state.ships[0].score = 700;
    game.clear();
    expect([game.picture, healths(game)]).toEqual([layout, [10, 10, 10]]);
    expect(game.state).toMatchObject({
      status: { wave: 2, lives: 2 },
      pack: { x: 26, y: 48, direction: -1 },
      march: { speed: 8273 },
      ships: [{ score: 700 }],
    });
  });

  it('has no last wave', () => {
    const game = endless().peace();
    for (let wave = 1; wave < 30; wave++) game.clear();
    expect([game.state.status.wave, game.match.outcome]).toEqual([30, null]);
  });

  it('lets a shot hit one thing only', () => {
    const game = endless().freeze().pack('..sss...... ..ooo......').under(3).shoot();
    expect(game.picture).toEqual(
      lines(`..sss......
             ..o.o......`),
    );
  });

  it('lets dead aliens neither fire nor turn the pack', () => {
    const game = endless().peace().pack('....g...... ...........');
    const { pack } = game.state;
    game.until(() => pack.direction === 1);
    expect(alienX(pack, 4) - 6).toBe(4);
    game.launched.length = 0;
    game.freeze().run(8000);
    expect(new Set(game.launched.map(({ x, y }) => `${x} ${y}`))).toEqual(new Set([`10 ${alienY(pack, 3) + 4}`]));
  });
});
