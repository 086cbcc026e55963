import { describe, expect, it } from 'vitest';
import { column, fieldTests, gameWith, Play, statue } from './testing/play';

const one = (values = {}, rest = {}) => new Play({ ...statue(1, values), ...rest });
const many = (values = {}, rest = {}) => one({ createinit: 200, ...values }, { agent1: true, ...rest });
const runner = { movexinit: 'center', xspeed: 4 };

describe('an agent', () => {
  const field = fieldTests(/^agent1/);

  field('agent1', 'switches on both kinds of creation', () => {
    const made = (agent1: boolean) => one({ createinterval: 1 }, { agent1 }).run(1).agents.length;
    expect([made(true), made(false)]).toEqual([2, 0]);
  });

  field('agent1type', 'is what rules match, and with none it touches nothing', () => {
    const values = { ...runner, blockbgtype: 1, dieobjtype: 16 };
    const pass = (type: number) =>
      one({ ...values, type }, { ...column(1, 10), playerdieobjtype: 15, playershoot: '1dir' });
    const ghost = pass(0).put(1, 100, 232).hold({ fire: true }).run(60);
    expect([ghost.agents, ghost.player.lives]).toEqual([[{ x: 340, y: 232 }], 4]);
    expect(pass(8).put(1, 200, 232).run(60).player.lives).toBe(3);
  });

  field('agent1sprite', 'sets its colour', () => {
    expect(gameWith({ agent1sprite: 'ltred16' }).agents[0].colour).toBe('light-red');
  });

  field('agent1createloc', 'puts it on the field or just outside a side', () => {
    const sideOf = ({ x, y }) => ({ '-16': 'left', 640: 'right' })[x] ?? { '-16': 'top', 480: 'bottom' }[y] ?? 'field';
    const sides = (createloc: string) => [...new Set(many({ createloc }).agents.map(sideOf))].sort().join(' ');
    const places = ['random', 'corner', 'top', 'bottom', 'topbottom', 'left', 'right', 'leftright'];
    expect(places.map(sides)).toEqual([
      'field',
      'bottom left right top',
      'top',
      'bottom',
      'bottom top',
      'left',
      'right',
      'left right',
    ]);
  });

  field('agent1createinit', 'is how many there are at the start', () => {
    expect(many({ createinit: 17 }).agents).toHaveLength(17);
  });

  const beats = (values) => {
    const play = many({ createinit: 0, createinterval: 1, ...values });
    return Array.from({ length: 120 }, (_, tick) => tick + 1).filter(
      () => play.agents.length < play.run(1).agents.length,
    );
  };

  field('agent1createinterval', 'adds one on frames 1, 1 + n and so on, in whole frames', () => {
    expect([beats({}), beats({ createinterval: 1.42 }), beats({ createinterval: 0 })]).toEqual([
      [1, 36, 71, 106],
      [1, 50, 99],
      [],
    ]);
  });

  field('agent1createbegin agent1createend', 'are an exclusive window that does not shift the beat', () => {
    expect(beats({ createbegin: 0.5, createend: 3 })).toEqual([36, 71]);
    expect(beats({ createbegin: 36 / 35, createend: 106 / 35 })).toEqual([71]);
  });

  it('is never placed in a player’s row or column, or next to one', () => {
    const near = (offset: number, before: number, after: number) => offset > -before && offset < after;
    const { agents } = many({ createinit: 2000 });
    const offsets = agents.map(({ x, y }) => [x - 312, y - 232]);
    expect(agents).toHaveLength(2000);
    expect(
      offsets.filter((both) => both.some((each) => near(each, 16, 32)) || both.every((each) => near(each, 48, 64))),
    ).toEqual([]);
  });

  it('is placed on the one free tile there is, and if there is none it is left out and the author is told', () => {
    const solid = new Array(30).fill('1'.repeat(40));
    const holed = many({ createinit: 3 }, { 'background.map': solid.with(2, `111.${'1'.repeat(36)}`) });
    expect([holed.agents, holed.state.cramped]).toEqual([new Array(3).fill({ x: 48, y: 32 }), false]);
    const walled = many({}, { 'background.map': solid });
    expect([walled.agents, walled.match.publicView().cramped]).toEqual([[], true]);
  });

  it('is removed when it leaves the field, with no score, or if it never enters', () => {
    const leaver = one(runner).put(1, 300, 0);
    expect([leaver.run(84).agents.length, leaver.run(1).agents.length, leaver.player.score]).toEqual([1, 0, 0]);
    const outsider = many({ createloc: 'top', createinit: 1 });
    expect([outsider.run(349).agents.length, outsider.run(1).agents.length]).toEqual([1, 0]);
  });

  for (const [axis, other] of ['xy', 'yx']) {
    const move = `move${axis}`;
    /** It starts `offset` from a player at 200, 200, and returns how far it has come. */
    const step = (values, offset = -100, ticks = 1) => {
      const from = { [axis]: 200 + offset, [other]: 200 };
      const play = one(values, { playerx: 200, playery: 200 }).put(1, from.x, from.y).run(ticks);
      expect(play.agents[0][other]).toBe(200);
      return play.agents[0][axis] - from[axis];
    };

    field(`agent1${axis}speed`, 'is its step in every mode', () => {
      const speed = { [`${axis}speed`]: 1.5 };
      const modes = [{ [`${move}init`]: 'center' }, { [`${move}toplayer`]: true }, { [`${move}frplayer`]: true }];
      expect(modes.map((mode) => step({ ...speed, ...mode }, -100, 4))).toEqual([6, 6, -6]);
    });

    field(`agent1${move}init`, 'starts it toward the middle, toward the player, either way, or not at all', () => {
      expect(['center', 'player', 'not'].map((init) => step({ [`${move}init`]: init }, 20))).toEqual([5, -5, 0]);
      const { things } = many({ [`${move}init`]: 'random' }).state;
      expect(new Set(things.map((thing) => thing[`v${axis}`] / 65536))).toEqual(new Set([5, -5]));
    });

    field(`agent1${move}random agent1${move}randomchg`, 'toss a coin for its direction every period', () => {
      const play = many({ [`${move}random`]: true, [`${move}randomchg`]: 0.2, [`${axis}speed`]: 0.25 });
      const velocities = (ticks: number) => play.run(ticks).state.things.map((thing) => thing[`v${axis}`] / 65536);
      expect(new Set(velocities(6))).toEqual(new Set([0]));
      const first = velocities(1);
      expect(new Set(first)).toEqual(new Set([0.25, -0.25]));
      expect(velocities(6)).toEqual(first);
      expect(velocities(1)).not.toEqual(first);
    });

    for (const [name, sign] of [
      ['toplayer', 1],
      ['frplayer', -1],
    ]) {
      const key = `${move}${name}`;
      field(`agent1${key} agent1${key}min agent1${key}max`, 'steer it strictly within a band of the width', () => {
        const band = { [key]: true, [`${key}min`]: 10, [`${key}max`]: 20 };
        expect([-64, -65, -127, -128, 100].map((offset) => step(band, offset))).toEqual([
          0,
          5 * sign,
          5 * sign,
          0,
          -5 * sign,
        ]);
      });
    }

    it(`on ${axis}: chases when both bands apply, and is at rest once it has left a band`, () => {
      expect(step({ [`${move}toplayer`]: true, [`${move}frplayer`]: true })).toBe(5);
      expect(step({ [`${move}init`]: 'player', [`${move}frplayer`]: true, [`${move}frplayermax`]: 16 }, -100, 9)).toBe(
        -5,
      );
    });
  }

  const gunner = (values = {}, rest = {}) =>
    one({ shoot: true, shootfreq: 1, bullettype: 1, ...values }, rest).put(1, 72, 52);

  field('agent1shoot agent1shootfreq', 'fire once a period, the first after one period', () => {
    const play = gunner({ shootfreq: 0.4, shootspeed: 1 });
    expect([play.run(13).bullets, play.run(1).bullets, play.run(14).bullets.length]).toEqual([
      [],
      [{ x: 76, y: 56 }],
      2,
    ]);
    expect(gunner({ shoot: false }).run(40).bullets).toEqual([]);
  });

  field('agent1shootdir agent1shootspeed', 'send the bullet one way, or at any angle at the player', () => {
    const flown = (shootdir: string) =>
      gunner({ shootdir, shootspeed: 5 })
        .run(36)
        .bullets.map(({ x, y }) => `${x - 76} ${y - 56}`);
    expect(['left', 'right', 'up', 'down', 'player'].flatMap(flown)).toEqual(['-5 0', '5 0', '0 -5', '0 5', '4 3']);
  });

  field('agent1bullettype', 'is what the bullet counts as, and a fast one hits what it passes', () => {
    const lives = (bullettype: number) =>
      gunner({ bullettype, shootspeed: 64 }, { playerdieobjtype: 4 }).run(45).player.lives;
    expect([lives(4), lives(2)]).toEqual([3, 4]);
  });

  it('has bullets that die on its own bump and die tiles, vanish off the field, and cannot be shot down', () => {
    const left = (values, ticks = 45) =>
      gunner({ shootdir: 'right', ...values }, column(1, 8)).run(ticks).bullets.length;
    expect([left({}), left({ blockbgtype: 1 }), left({ diebgtype: 1 }), left({ shootdir: 'up' }, 43)]).toEqual([
      1, 0, 0, 0,
    ]);
    const duel = one(
      { shoot: true, shootfreq: 1, bullettype: 1, dieobjtype: 16 },
      { playershoot: '1dir', playerdieobjtype: 1 },
    );
    expect(duel.put(1, 0, 232).run(35).hold({ fire: true }).run(33).player.lives).toBe(3);
  });

  field('agent1bouncesides', 'keeps it in at those edges, and reflects that axis', () => {
    const stays = (bouncesides: string) => {
      const play = new Play({
        ...statue(1, { movexinit: 'player', bouncesides }),
        ...statue(2, { moveyinit: 'player', bouncesides }),
      });
      play.put(1, 320, 0).put(1, 300, 0).put(2, 0, 240).put(2, 0, 220).run(70);
      return play.state.things.map(({ id }) => ['left', 'right', 'top', 'bottom'][id - 1]).join('');
    };
    const sides = ['top', 'bottom', 'topbottom', 'left', 'right', 'leftright'];
    expect([...sides, 'none', 'any'].map(stays)).toEqual([...sides, '', 'leftrighttopbottom']);
    expect(one({ movexinit: 'player', bouncesides: 'left' }).put(1, 322, 0).run(67).agents).toEqual([{ x: 10, y: 0 }]);
  });

  field('agent1dieobjtype', 'lets a player’s bullet kill it and be used up, however fast; otherwise it passes', () => {
    const shoot = (dieobjtype: number) =>
      one({ dieobjtype }, { playershoot: '1dir', playerbulletspeed: 64 })
        .put(1, 200, 232)
        .put(1, 225, 232)
        .hold({ fire: true })
        .run(3);
    expect([shoot(16).agents, shoot(16).shots]).toEqual([[{ x: 200, y: 232 }], []]);
    expect([shoot(15).agents.length, shoot(15).shots.length]).toEqual([2, 1]);
  });

  it('dies on another agent or its bullet, both at once if both fear it, but never on itself or its own bullets', () => {
    const pair = (first, second) => new Play({ ...statue(1, first), ...statue(2, second) }).put(1, 100, 50);
    expect(pair({ dieobjtype: 2 }, { type: 2 }).put(2, 115, 65).run(1).agents).toEqual([{ x: 115, y: 65 }]);
    expect(pair({ dieobjtype: 2 }, { type: 2 }).put(2, 116, 65).run(1).agents).toHaveLength(2);
    expect(pair({ dieobjtype: 1 }, {}).put(1, 90, 50).run(1).agents).toEqual([]);
    const gun = { shoot: true, shootfreq: 0.1, shootdir: 'left', bullettype: 1 };
    expect(pair({ dieobjtype: 1, ...gun }, {}).run(20).agents).toHaveLength(1);
    expect(
      pair({ dieobjtype: 1 }, { ...gun, shootspeed: 64, type: 2 })
        .put(2, 200, 50)
        .run(6).agents,
    ).toEqual([{ x: 200, y: 50 }]);
  });

  field('agent1blockbgtype', 'undoes the move and reverses both axes, unless it is set to bounce', () => {
    const bump = (rest) =>
      one({ ...runner, moveyinit: 'center', yspeed: 1, blockbgtype: 1 }, { ...column(1, 8), ...rest });
    expect(bump({}).put(1, 108, 50).run(4).agents).toEqual([{ x: 104, y: 49 }]);
    expect(bump({ 'agents.0.motion.atWalls': 'bounce' }).put(1, 108, 50).run(4).agents).toEqual([{ x: 104, y: 54 }]);
  });

  field('agent1diebgtype agent1diescore', 'kill it on those tiles, and the player scores', () => {
    const cross = (diebgtype: number) =>
      one({ ...runner, diebgtype, diescore: 33 }, column(2, 8))
        .put(1, 100, 50)
        .run(20);
    expect([cross(2).agents, cross(2).player.score, cross(1).player.score]).toEqual([[], 33, 0]);
  });

  field('agent1dieaction', 'leaves an agent of another kind on the spot, even one that is not ticked', () => {
    const left = (dieaction: string) => one({ diebgtype: 2, dieaction }, column(2, 8)).put(1, 120, 50).run(1);
    expect(left('die').agents).toEqual([]);
    for (const slot of [1, 2, 3, 4, 5]) {
      expect(left(`create${slot}`).match.publicView().things).toMatchObject([{ kind: slot - 1, x: 120, y: 50 }]);
    }
  });

  it('is capped at 2,000 with its bullets, and the author is told', () => {
    const play = many({ createinit: 1500, createinterval: 0.01, shoot: true, shootfreq: 0, shootspeed: 0 });
    expect(play.match.publicView().full).toBe(false);
    expect([play.run(5).state.things.length, play.match.publicView().full]).toEqual([2000, true]);
  });
});
