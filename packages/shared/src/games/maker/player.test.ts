import { describe, expect, it } from 'vitest';
import { InputQueue } from '../../netcode/input';
import { playerBulletType, playerType } from './file-1';
import { intentFor } from './prediction';
import { column, fieldTests, gameWith, Play, statue } from './testing/play';

describe('the player', () => {
  const field = fieldTests(/^player/);

  it('is object type 32, and its bullet type 16', () => {
    expect([playerType, playerBulletType]).toEqual([32, 16]);
  });

  field('playersprite', 'sets its colour', () => {
    expect(gameWith({ playersprite: 'dkcyan16' }).player.colour).toBe('dark-cyan');
  });

  field('playerx playery', 'are where it starts, and starts again', () => {
    const play = new Play({ playerx: 100, playery: 50, playerdiebgtype: 2, ...column(2, 12) });
    expect(play.at).toEqual({ x: 100, y: 50 });
    expect(play.hold({ x: 1, y: 1 }).run(5).at).toEqual({ x: 140, y: 90 });
    expect([play.run(10).at, play.player.lives]).toEqual([{ x: 100, y: 50 }, 3]);
    expect(new Play({}).at).toEqual({ x: 312, y: 232 });
  });

  for (const [axis, other] of ['xy', 'yx']) {
    const moved = (play: Play) => ({ along: play.at[axis] - 100, across: play.at[other] - 100 });
    const start = (values) => new Play({ playerx: 100, playery: 100, ...values }).hold({ x: 1, y: 1 });

    field(`player${axis}move`, 'switches off that axis alone', () => {
      expect(moved(start({ [`player${axis}move`]: 'off' }).run(3))).toEqual({ along: 0, across: 24 });
    });

    field(`player${axis}speed`, 'is the step while a key is down, on a diagonal too', () => {
      const play = start({ [`player${axis}speed`]: 2.5 }).run(4);
      expect(moved(play.hold({}).run(4))).toEqual({ along: 10, across: 32 });
    });

    field(`player${axis}accel`, 'adds to a velocity that has no friction', () => {
      const play = start({ [`player${axis}move`]: 'accel', [`player${axis}accel`]: 0.5 }).run(4);
      expect(moved(play).along).toBe(0.5 + 1 + 1.5 + 2);
      expect(moved(play.hold({}).run(10)).along).toBe(25);
    });
  }

  it('keeps its velocity against an edge in an imported game, unless walls are set to stop it', () => {
    const turnRound = (values) =>
      new Play({ playerxmove: 'accel', playerx: 10, ...values }).hold({ x: -1 }).run(10).hold({ x: 1 }).run(3).at.x;
    expect([turnRound({}), turnRound({ 'player.motion.stopsAtWalls': true })]).toEqual([0, 6]);
  });

  it('slows down with friction', () => {
    const play = new Play({ playerxmove: 'accel', playerxaccel: 8, 'player.motion.friction': 50 });
    expect(play.hold({ x: 1 }).run(1).hold({}).run(3).at.x).toBe(312 + 8 + 4 + 2 + 1);
  });

  field('playerbumpbgtype', 'stops it flush against those tiles, at any speed, and it slides along them', () => {
    const press = (values) =>
      new Play({ ...column(1, 24), playerxspeed: 61, playeryspeed: 3, ...values }).hold({ x: 1, y: 1 }).run(10).at;
    expect(press({ playerbumpbgtype: 1 })).toEqual({ x: 23 * 16, y: 232 + 30 });
    expect(press({ playerbumpbgtype: 2 }).x).toBe(624);
  });

  it('is steered into a gap of one tile that it nearly meets, or slides past', () => {
    const map = ['', '', '', '', '', '111.111'];
    const walls = { playerbumpbgtype: 1, playerxspeed: 3, playeryspeed: 3, playery: 32, 'background.map': map };
    expect(new Play({ ...walls, playerx: 53 }).hold({ y: 1 }).run(30).at.y).toBeGreaterThan(96);
    expect(new Play({ ...walls, playerx: 58 }).hold({ y: 1 }).run(30).at.y).toBe(64);
    expect(new Play({ ...walls, playerx: 1 }).hold({ x: 1, y: 1 }).run(30).at.y).toBeGreaterThan(80);
  });

  field('playerdiebgtype', 'costs a life on those tiles, however fast they are crossed', () => {
    const cross = (playerdiebgtype: number) =>
      new Play({ ...column(2, 24), playerxspeed: 64, playerdiebgtype }).hold({ x: 1 }).run(3);
    expect([cross(2).player.lives, cross(13).player.lives]).toEqual([3, 4]);
    expect(cross(2).events).toMatchObject([{ type: 'die', cause: { by: 'tile', which: 2 } }]);
  });

  field('playerdieobjtype', 'costs a life on such an agent, which survives', () => {
    const meet = (playerdieobjtype: number) =>
      new Play({ playerdieobjtype, ...statue(1, { type: 4 }) }).put(1, 327, 232).run(1);
    expect([meet(5).player.lives, meet(5).agents.length, meet(11).player.lives]).toEqual([3, 1, 4]);
    expect(new Play({ playerdieobjtype: 1, ...statue(1) }).put(1, 328, 232).run(1).player.lives).toBe(4);
  });

  field('playergetobjtype playergetscore', 'collect and score, with no die action and no die score', () => {
    const prize = statue(1, { type: 2, dieaction: 'create1', diescore: 1000 });
    const meet = (playergetobjtype: number) =>
      new Play({ playergetobjtype, playergetscore: 7, ...prize }).put(1, 320, 240).run(1);
    expect([meet(2).player.score, meet(2).agents, meet(1).player.score]).toEqual([7, [], 0]);
  });

  it('collects bullets of a type that it picks up', () => {
    const shooter = statue(1, { shoot: true, shootfreq: 1, bullettype: 2 });
    expect(new Play({ playergetobjtype: 2, ...shooter }).put(1, 200, 232).run(60).player.score).toBe(10);
  });

  it('waits 80 frames after a death and is then immune for 105, but still meets walls and pickups', () => {
    const things = { playerdieobjtype: 1, playergetobjtype: 2, playerbumpbgtype: 1, ...column(1, 22) };
    const play = new Play({ ...things, ...statue(1), ...statue(2, { type: 2 }) }).put(1, 325, 232).run(1);
    play.put(2, 345, 232).hold({ x: 1 }).run(80);
    expect([play.at.x, play.state.clock]).toEqual([312, 1]);
    expect([play.run(104).player.lives, play.at.x, play.player.score]).toEqual([3, 336, 10]);
    expect(play.run(1).player.lives).toBe(2);
  });

  const fire = (values, intent) => new Play(values).hold(intent).run(1).shots;

  field('playershoot', 'picks the gun', () => {
    expect(fire({ playershoot: 'off' }, { fire: true })).toEqual([]);
    expect(fire({ playershoot: '1dir' }, { fire: true, x: 1 })).toEqual([{ x: -10, y: 0 }]);
    expect(fire({ playershoot: '2dir' }, { aim: 'right', x: -1 })).toEqual([{ x: 10, y: 0 }]);
    expect(fire({ playershoot: '4dir' }, { aim: 'down', x: -1 })).toEqual([{ x: 0, y: 10 }]);
    expect(fire({ playershoot: '4dir' }, { fire: true, y: -1 })).toEqual([{ x: 0, y: -10 }]);
    expect(fire({ playershoot: 'alldir', playerbulletspeed: 1 }, { fire: true, x: 1, y: -1 })).toEqual([
      { x: 8, y: -8 },
    ]);
  });

  field('playershootdir', 'points a one-way gun', () => {
    const shots = ['left', 'right', 'up', 'down'].flatMap((playershootdir) =>
      fire({ playershoot: '1dir', playershootdir }, { fire: true }),
    );
    expect(shots.map(({ x, y }) => `${x} ${y}`)).toEqual(['-10 0', '10 0', '0 -10', '0 10']);
  });

  field('playershootaxis', 'limits a two-way gun', () => {
    const gun = { playershoot: '2dir', playershootaxis: 'vertical' };
    expect([fire(gun, { aim: 'up' }), fire(gun, { aim: 'left' })]).toEqual([[{ x: 0, y: -10 }], []]);
  });

  field('playerbulletspeed', 'is a speed, but in an imported any-direction gun it multiplies the last step', () => {
    const gun = { playershoot: 'alldir', playerbulletspeed: 3, playerxspeed: 2 };
    expect(fire({ ...gun, playershoot: '1dir' }, { fire: true })).toEqual([{ x: -3, y: 0 }]);
    expect(fire(gun, { fire: true })).toEqual([]);
    expect(new Play(gun).hold({ x: 1 }).run(1).hold({ fire: true }).run(5).shots).toEqual([{ x: 6, y: 0 }]);
    expect(fire({ ...gun, 'player.gun.multiplies': false }, { fire: true, x: 1 })).toEqual([{ x: 3, y: 0 }]);
  });

  field('playermaxbullets', 'holds fire until a bullet is gone', () => {
    const play = new Play({ playershoot: '1dir', playermaxbullets: 2 }).hold({ fire: true });
    expect([play.run(30).player.shots, play.run(10).player.shots]).toEqual([2, 3]);
  });

  it('fires five times a second while fire is held, and at once on each press', () => {
    const play = new Play({ playershoot: '1dir', playermaxbullets: 50 }).hold({ fire: true });
    expect(play.run(35).player.shots).toBe(5);
    expect(play.run(1).hold({}).run(1).hold({ fire: true }).run(1).player.shots).toBe(7);
  });

  field('playerbulletdiebgtype', 'lets those tiles absorb a bullet, which then hits nothing behind them', () => {
    const range = { playershoot: '1dir', playerbulletspeed: 64, ...column(1, 15), ...statue(1, { dieobjtype: 16 }) };
    const left = (playerbulletdiebgtype: number) =>
      new Play({ ...range, playerbulletdiebgtype }).put(1, 220, 232).hold({ fire: true }).run(4).agents.length;
    expect([left(1), left(2)]).toEqual([1, 0]);
  });

  it('aims with W, A, S and D if its gun can be aimed, and otherwise moves with them', () => {
    const intent = (playershoot: string, action: string) => {
      const input = new InputQueue();
      input.press('key', action, 0);
      return intentFor(gameWith({ playershoot }), input.take());
    };
    expect(intent('4dir', 'aim-left')).toEqual({ x: 0, y: 0, fire: false, aim: 'left' });
    expect(intent('4dir', 'fire-up').aim).toBe('up');
    expect(intent('1dir', 'aim-left')).toEqual({ x: -1, y: 0, fire: false, aim: null });
    expect(intent('1dir', 'fire-up')).toEqual({ x: 0, y: 0, fire: true, aim: null });
  });
});
