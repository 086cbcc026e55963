import { describe, expect, it } from 'vitest';
import { createRng } from '../../engine/rng';
import { arrivalTick, raiderX } from './flight';
import { invaders } from './game';
import { launchMissile } from './missiles';
import { alienX, survivors } from './pack';
import { patternOf } from './patterns';
import { lines, Scenario } from './testing/scenario';
import { prices, shipTypes } from './tuning';

const onslaught = (ship = 'standard', seats = 1) => new Scenario('onslaught', { seats, loadouts: [{ ship }] });
const wall = 'ooooooooooo '.repeat(5);

/** Holds fire for so long, lets go, and returns the kinds of all shots that left. */
function holdFire(game, ticks) {
  const kinds = new Map();
  const note = () => {
    for (const { id, kind } of game.state.shots) kinds.set(id, kind);
  };
  game.hold(0, true).run(ticks, note).hold(0, false).run(70, note);
  return [...kinds.values()];
}

function voted(next, wave) {
  const game = onslaught();
  game.state.ships[0].gear = { ...game.state.ships[0].gear, next };
  return game.wave(wave);
}

function inShop(score, seats = 1) {
  const game = onslaught('standard', seats).peace();
  for (const ship of game.state.ships) ship.score = score;
  return game.clear('shop');
}

describe('the enemies of Onslaught', () => {
  it('fire at rates of their own', () => {
    const counts = ['o', 's', 'g'].map(
      (kind) => onslaught().freeze().pack(kind.repeat(11)).run(20_000).launched.length,
    );
    expect(counts[0]).toBeGreaterThan(20);
    expect(counts[1]).toBeGreaterThan(1.4 * counts[0]);
    expect(counts[2]).toBeGreaterThan(1.4 * counts[1]);
  });

  it("do damage of their own: a grunt's dart 1, a tank's bomb 2 and a sniper's needle 3", () => {
    const games = [
      onslaught().freeze().pack('ooooooooooo'),
      onslaught().freeze().pack('TTTTTTTTTTT'),
      onslaught().wave(3).freeze().pack('.'),
    ];
    const damages = games.map((game) => {
      const { kind } = game.until(() => game.launched.length > 0).launched[0];
      return [kind, 8 - game.hit(0, kind).state.ships[0].hull];
    });
    expect(damages).toEqual([
      ['dart', 1],
      ['bomb', 2],
      ['needle', 3],
    ]);
  });

  it('lose their armour to one shot and their life to the next', () => {
    const game = onslaught().freeze().pack('.TT........').under(1);
    expect([game.shoot().picture, game.state.ships[0].score]).toEqual([['.tT........'], 0]);
    expect([game.shoot().picture, game.state.ships[0].score]).toEqual([['..T........'], 40]);
  });

  it('send divers, which leave the pack, fire, and ram a ship that stays put', () => {
    const game = onslaught().freeze().pack('..d........ ........... ..........o').place(150);
    game.state.diveAt = 1;
    const [diver] = game.run(1).state.raiders;
    expect([diver.kind, survivors(game.state.pack)]).toEqual(['diver', 1]);
    expect(raiderX(diver, game.state.tick)).toBe(alienX(game.state.pack, 2));
    game.until(() => game.state.raiders.length === 0);
    expect(game.state.ships[0].hull).toBe(6);
    expect(game.launched.filter(({ x }) => x < 150)).toHaveLength(1);
  });

  it('bring a diver that missed round again, and the wave lasts until it is shot', () => {
    const game = onslaught().freeze().pack('..d........').place(30);
    game.state.diveAt = 1;
    game.run(1).place(200).run(170);
    expect(game.state).toMatchObject({ status: { stage: 'fight' }, raiders: [{ leg: { toX: 200 } }] });
  });

  it('bring snipers, which stop above a ship and take aim for most of a second before they fire', () => {
    const game = onslaught().wave(3).freeze().pack('.').place(60);
    const [sniper] = game.until(() => game.launched.length === 1).state.raiders;
    game.until(() => game.launched.length === 2);
    expect([game.launched[1].x, game.state.tick - arrivalTick(sniper)]).toEqual([60, 50]);
  });

  it('bring a boss on every fifth wave and no other, tougher each time and for each player', () => {
    const health = (wave, seats = 1) =>
      onslaught('standard', seats)
        .wave(wave)
        .state.raiders.find(({ kind }) => kind === 'boss')?.health;
    const waves = Array.from({ length: 20 }, (_, index) => index + 1);
    expect(waves.filter((wave) => health(wave))).toEqual([5, 10, 15, 20]);
    expect([health(10), health(5, 3)]).toEqual([2 * health(5), 2 * health(5)]);
  });

  it('let the boss attack in a fixed order, each attack named beforehand and leaving room for a ship', () => {
    const game = onslaught().wave(5).peace();
    const attacks = Array.from({ length: 4 }, () => {
      const { attack } = game.state.raiders[0];
      game.launched.length = 0;
      game.until(() => game.launched.length > 0);
      const xs = game.launched.map(({ x, y, dx, dy }) => x + (dx * (220 - y)) / dy).concat(0, 224);
      const gaps = xs.sort((a, b) => a - b).map((x, index) => x - (xs[index - 1] ?? 0));
      expect(Math.max(...gaps)).toBeGreaterThan(28);
      return attack;
    });
    expect(attacks).toEqual(['fan', 'volley', 'curtain', 'fan']);
  });

  it.each([
    ['warden', 5, ['bars', 'gaps', 'pincer', 'bars']],
    ['weaver', 10, ['weave', 'brood', 'wings', 'weave']],
  ])('let the %s of wave %i attack in an order of its own', (kind, wave, order) => {
    const game = voted(kind, wave).peace();
    const attacks = order.map(() => {
      const { attack, leg } = game.state.raiders[0];
      game.state.ships[0].safeUntil = 10 ** 6;
      game.until(() => game.state.raiders[0].leg !== leg);
      return attack;
    });
    expect([game.state.raiders[0].kind, attacks]).toEqual([kind, order]);
    expect(game.state.raiders.filter((raider) => raider.kind === 'diver')).toHaveLength(kind === 'weaver' ? 2 : 0);
  });

  it.each(['bars', 'gaps', 'pincer', 'weave', 'wings'])(
    'leave a ship a place to stand in %s, and hit others',
    (attack) => {
      for (const bossX of [32, 100, 192]) {
        const landings = patternOf(attack, bossX, 66).map(({ x, y, slope }) => x + (slope * (220 - y)) / 100);
        const places = Array.from({ length: 205 }, (_, index) => 10 + index);
        const safe = places.filter((place) => landings.every((x) => Math.abs(x - place) > 9));
        expect(Math.min(...safe.map((place) => Math.abs(place - bossX)))).toBeLessThan(44);
        expect(safe.length).toBeLessThan(170);
      }
    },
  );

  it('bring a raid in place of the pack, with more divers in the air, if most votes are for it', () => {
    const mostDivers = (game) => {
      let most = 0;
      game.state.ships[0].safeUntil = 10 ** 6;
      game.peace().run(900, () => {
        most = Math.max(most, game.state.raiders.filter(({ kind }) => kind === 'diver').length);
      });
      return most;
    };
    expect(voted('raid', 2).picture.join('')).toMatch(/^[d.]+$/);
    expect([mostDivers(voted('pack', 4)), mostDivers(voted('raid', 4))]).toEqual([4, 6]);
    const next = (...votes) => {
      const game = inShop(0, 3);
      for (const [seat, kind] of votes.entries()) expect(game.match.submit(seat, { next: kind })).toBeNull();
      return game.until(() => game.state.status.stage === 'fight').state.status.kind;
    };
    expect([next(), next('raid'), next('raid', 'pack'), next('pack', 'raid', 'raid')].join()).toBe(
      'pack,raid,pack,raid',
    );
    expect(inShop(0).match.submit(0, { next: 'warden' }).code).toBe('not-on-offer');
  });

  it('pay for the boss and end its wave when it dies', () => {
    const game = onslaught().wave(5).peace();
    game.until(() => {
      const [boss] = game.state.raiders;
      return !boss || !game.place(boss.leg.toX).shoot();
    });
    expect(game.state).toMatchObject({ status: { stage: 'cleared' }, ships: [{ score: 750 }] });
  });

  it('march faster, fire more and wear more armour in later waves', () => {
    const [early, late] = [1, 11].map((wave) => onslaught().wave(wave));
    expect(late.state.march.speed).toBeGreaterThan(2 * early.state.march.speed);
    expect([early.picture[0], late.picture[0]]).toEqual(['..ggggggg..', '..GGGGGGG..']);
    expect(late.freeze().run(3000).launched.length).toBeGreaterThan(3 * early.freeze().run(3000).launched.length);
  });
});

describe('the ships of Onslaught', () => {
  it('differ in speed, rate of fire and hull', () => {
    const figures = shipTypes.map((type) => {
      const game = onslaught(type).freeze().place(10);
      game.run(480, () => game.hold(0, game.state.tick % 4 < 2));
      const { fired } = game.state.helms[0];
      return { type, fired, flown: game.hold(1).run(40).state.ships[0].x - 10, hull: game.state.ships[0].hull };
    });
    const [standard, quick, rocket] = figures;
    for (const figure of ['fired', 'flown']) {
      expect(quick[figure]).toBeGreaterThan(standard[figure]);
      expect(standard[figure]).toBeGreaterThan(rocket[figure]);
    }
    expect(quick.hull).toBeLessThan(standard.hull);
    expect(standard.hull).toBeLessThan(rocket.hull);
  });

  it('burst a rocket over the aliens around the one that it strikes', () => {
    expect(onslaught('rocket').freeze().pack(wall).under(5).shoot().picture.slice(2)).toEqual(
      lines(`ooooooooooo
             ooooo.ooooo
             oooo...oooo`),
    );
  });

  it('fire a plain shot as fire goes down, and a stronger one as it comes up after a full charge', () => {
    const aside = (type) => onslaught(type).freeze().place(10);
    expect(holdFire(aside('standard'), 53)).toEqual(['bolt']);
    expect(holdFire(aside('standard'), 54)).toEqual(['bolt', 'lance']);
    expect(holdFire(aside('quick'), 300)).toEqual(['bolt', 'lance']);
    expect(holdFire(aside('rocket'), 78)).toEqual(['rocket', 'warhead']);
  });

  it('drive a charged shot through a whole column', () => {
    const game = onslaught().freeze().pack(wall).place(10).hold(0, true).run(60).under(2).hold(0, false).run(60);
    expect(game.picture).toEqual(Array(5).fill('oo.oooooooo'));
  });

  it('burst a charged rocket wider', () => {
    const game = onslaught('rocket')
      .freeze()
      .pack(wall)
      .place(10)
      .hold(0, true)
      .run(90)
      .under(5)
      .hold(0, false)
      .run(60);
    expect(game.picture.slice(1)).toEqual(
      lines(`ooooooooooo
             ooooo.ooooo
             oooo...oooo
             oooo...oooo`),
    );
  });

  it('remember a tap that came while the gun was reloading', () => {
    const game = onslaught()
      .freeze()
      .place(10)
      .hold(0, true)
      .run(1)
      .hold(0)
      .run(3)
      .hold(0, true)
      .run(1)
      .hold(0)
      .run(30);
    expect(game.state.shots.map(({ since }) => since)).toEqual([1, 21]);
  });

  it('lose the match with the last hull point', () => {
    const game = onslaught().freeze().hit(0, 'needle').hit(0, 'needle');
    expect([game.state.ships[0].hull, game.state.status.ending]).toEqual([2, null]);
    expect(game.hit(0, 'needle').finish().reason).toBe('Your last ship was destroyed in wave 1.');
  });

  it('lie wrecked while a team mate fights on, and fly again on half their hull once the wave is cleared', () => {
    const game = onslaught('standard', 2).freeze().hit(0, 'needle').hit(0, 'needle').hit(0, 'needle');
    game.hold(1, true).run(60);
    expect(game.state).toMatchObject({ status: { stage: 'fight' }, ships: [{ hull: 0, x: 84 }, {}], shots: [] });
    expect(game.clear('shop').state.ships[0].hull).toBe(4);
  });
});

describe('the shop', () => {
  it('sells an upgrade for points, without lowering the score that is recorded', () => {
    const game = inShop(1000);
    expect(game.match.submit(0, { buy: 'thrusters' })).toBeNull();
    expect(game.state.ships[0]).toMatchObject({
      score: 1000,
      gear: { bought: ['thrusters'], spent: prices.thrusters },
    });
    game.until(() => game.state.status.stage === 'fight').freeze();
    expect(game.hit(0, 'needle').hit(0, 'needle').hit(0, 'needle').finish().record).toBe(1000);
  });

  const once = (intent) => {
    const game = inShop(1000).hold(0);
    game.state.ships[0].hull = 1;
    expect(game.match.submit(0, intent)).toBeNull();
    return game;
  };
  it.each([
    ['without the points', () => inShop(399), 'thrusters', 'not-enough-points', /400 points, and you have 399/],
    ['with points already spent', () => once({ buy: 'capacitor' }), 'plating', 'not-enough-points', /you have 400/],
    ['twice', () => once({ buy: 'thrusters' }), 'thrusters', 'already-bought', /already have/],
    ['a second repair', () => once({ buy: 'repair' }), 'repair', 'already-bought', /one repair/],
    ['a repair for a whole hull', () => inShop(1000), 'repair', 'nothing-to-repair', /whole/],
    ['after leaving', () => once({ ready: true }), 'thrusters', 'left-shop', /have left/],
    ['during a wave', () => inShop(1000).run(3000), 'thrusters', 'shop-closed', /only between/],
    ['in another mode', () => new Scenario('endless').clear('cleared'), 'thrusters', 'shop-closed', /Onslaught/],
  ])('refuses buying %s, with the reason and at no cost', (_name, arrange, buy, code, message) => {
    const { match, state } = arrange();
    const before = JSON.stringify(state);
    expect(match.submit(0, { buy })).toMatchObject({ code, message: expect.stringMatching(message) });
    expect(JSON.stringify(state)).toBe(before);
  });

  it('serves everyone at once, from their own points, and closes after 20 seconds', () => {
    const game = inShop(500, 2);
    expect([0, 1].map((seat) => game.match.submit(seat, { buy: 'thrusters' }))).toEqual([null, null]);
    game.match.submit(0, { ready: true });
    expect(game.state.status.shopSeconds).toBe(20);
    expect(game.run(20 * 60 - 1).state.status).toMatchObject({ stage: 'shop', shopSeconds: 1 });
    expect(game.run(1).state.status).toMatchObject({ stage: 'arriving', wave: 2 });
  });

  it('asks less of a crew, who split the points between them', () => {
    const spent = [1, 2, 3, 4].map((seats) => {
      const { match, state } = inShop(1000, seats);
      match.submit(0, { buy: 'plating' });
      return state.ships[0].gear.spent;
    });
    expect(spent).toEqual([1000, 660, 500, 400]);
  });

  it('closes half a second after the last player has left', () => {
    const game = inShop(0, 2);
    for (const seat of [0, 1]) game.match.submit(seat, { ready: true });
    expect(game.run(30).state.status.stage).toBe('arriving');
  });

  it('holds ships and guns still, since their keys work the menu', () => {
    expect(inShop(0).hold(1, true).run(100).state).toMatchObject({ ships: [{ x: 112 }], helms: [{ fired: 0 }] });
  });
});

describe('upgrades', () => {
  const withAndWithout = (ware, play) =>
    [[], [ware]].map((bought) =>
      play(
        onslaught()
          .freeze()
          .give(...bought),
      ),
    );

  it('thrusters fly faster', () => {
    expect(withAndWithout('thrusters', (game) => game.hold(1).run(20).state.ships[0].x - 112)).toEqual([35, 45]);
  });

  it('a capacitor charges sooner', () => {
    expect(withAndWithout('capacitor', (game) => holdFire(game, 30).at(-1))).toEqual(['bolt', 'lance']);
  });

  it('an autoloader reloads sooner', () => {
    expect(withAndWithout('autoloader', (game) => game.shoot().state.helms[0].loadedAt - 1)).toEqual([20, 14]);
  });

  it('a piercer takes a shot through one more alien', () => {
    expect(withAndWithout('piercer', (game) => game.pack(wall).under(3).shoot().state.ships[0].kills)).toEqual([1, 2]);
  });

  it('twin guns fire two shots side by side', () => {
    const xs = (game) =>
      game
        .hold(0, true)
        .run(1)
        .state.shots.map(({ x }) => x);
    expect(withAndWithout('twin', xs)).toEqual([[112], [108, 116]]);
  });

  it('flak shoots down darts, but not bombs', () => {
    const hullAfter = (kind) => (game) => {
      launchMissile(game.state, kind, 112, 130);
      return game.shoot().run(100).state.ships[0].hull;
    };
    expect(withAndWithout('flak', hullAfter('dart'))).toEqual([7, 8]);
    expect(withAndWithout('flak', hullAfter('bomb'))).toEqual([6, 6]);
  });

  it('a deflector stops the first hit of each wave', () => {
    const hull = (game) => game.hit().hit().clear().freeze().hit().state.ships[0].hull;
    expect(withAndWithout('deflector', hull)).toEqual([5, 7]);
  });

  it('plating adds hull, and a repair mends it up to that, once at each visit', () => {
    const game = inShop(5000);
    const [ship] = game.state.ships;
    ship.hull = 4;
    const hullAfter = (buy) => game.match.submit(0, { buy }) ?? ship.hull;
    expect([hullAfter('plating'), hullAfter('repair')]).toEqual([7, 10]);
    game.until(() => game.state.status.stage === 'fight').clear('shop');
    expect(hullAfter('repair')).toBe(11);
  });
});

it('has a bot vote for the next wave only when it is alone', () => {
  const votes = (seats) => {
    const { match } = inShop(0, seats);
    const bot = invaders.createBot('hard', createRng('vote'), 0, match.setup);
    return bot.think({ public: match.publicView(), own: match.seatView(0) }, 0).some((intent) => 'next' in intent);
  };
  expect([votes(1), votes(2)]).toEqual([true, false]);
});
