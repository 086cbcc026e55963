import { describe, expect, it } from 'vitest';
import { pixel } from '../../engine/fixed';
import {
  add,
  after,
  allTiles,
  appear,
  atLeast,
  become,
  block,
  bounce,
  carry,
  cell,
  chance,
  destroy,
  every,
  fewer,
  gone,
  hurt,
  meet,
  move,
  nextLevel,
  noneOf,
  pace,
  press,
  push,
  rivals,
  say,
  score,
  shield,
  side,
  sound,
  spawn,
  tile,
  touch,
} from './phrases';
import { kind, rows } from './stock/parts';
import { Scene } from './testing/scene';

const thing = (name: string, more = {}) => kind(name, 'ball', 'red', { symbol: name[0].toLowerCase(), ...more });
const steps = { motion: { preset: 'grid', speed: 4 } };
const falls = { motion: { preset: 'gravity' } };
const crate = thing('Crate', { motion: { preset: 'grid', steering: 'none' } });
const [key, door, ball] = [thing('Key'), thing('Door'), thing('Ball', { motion: { preset: 'straight', speed: 4 } })];

describe('motions', () => {
  it('remembers a turn on the grid until there is a gap for it', () => {
    const scene = new Scene('####### #1....# ###.### ###.### #######', {
      player: { motion: { ...steps.motion, keepsGoing: true } },
    });
    expect(scene.run(2).tap('d', 20).map).toBe('####### #.....# ###.### ###1### #######');
  });

  it('forgives a jump that is a little late or early, but no more', () => {
    const late = (ticks: number) => {
      const scene = new Scene('......... ......... 1........ ##....... ......... ......... .........', {
        player: falls,
      }).hold({ x: 1 });
      while (scene.at.y <= 32) scene.run(1);
      return scene.run(ticks).hold({ y: -1 }).run(1).player.vy < 0;
    };
    expect([late(2), late(5)]).toEqual([true, false]);
    const early = (ticks: number) =>
      new Scene('1.... ..... ..... ..... #####', { player: falls })
        .run(ticks)
        .hold({ y: -1 })
        .run(15 - ticks).player.vy < 0;
    expect([early(10), early(4)]).toEqual([true, false]);
  });

  it('jumps higher while the key is held', () => {
    const height = (held: number) =>
      new Scene(`${'..... '.repeat(7)} 1.... #####`, { player: falls })
        .run(2)
        .hold({ y: -1 })
        .run(held)
        .hold({})
        .run(13 - held).at.y;
    expect(height(13)).toBeLessThan(height(2) - 16);
  });

  it('turns, thrusts and wraps', () => {
    const scene = new Scene('..... ..... ..1.. ..... .....', {
      player: { motion: { preset: 'thrust', turnDegrees: 45, thrust: 4, drag: 100, speed: 4, wraps: true } },
    });
    expect(scene.hold({ x: 1 }).run(2).hold({ y: -1 }).run(12).at).toEqual({ x: 32, y: 0 });
  });

  it('chases by a path round a wall', () => {
    const wolf = thing('Wolf', { motion: { preset: 'grid', steering: 'chase', speed: 16 } });
    expect(new Scene('1#w.. .#.#. .#.#. ...#. #####', { agents: [wolf] }).run(7).map).toBe(
      '1#... w#.#. .#.#. ...#. #####',
    );
  });

  it('turns a patrol round at a ledge', () => {
    const scene = new Scene('1...... ...w... ..###.. ....... .......', { agents: [thing('Walker', falls)] });
    expect(new Set(Array.from({ length: 80 }, () => scene.run(1).agents[0].y))).toEqual(new Set([16]));
  });
});

describe('a touch', () => {
  it.each([steps, {}])('opens a door with a key, and is blocked without one (%o)', (player) => {
    const rules = [
      touch('Player', 'Key', destroy(), add('Keys', 1)),
      touch('Player', 'Door', atLeast('Keys', 1), destroy(), add('Keys', -1)),
      touch('Player', 'Door', block),
    ];
    expect(
      new Scene('1k.d.d.', { player, rules, agents: [key, door], counters: [{ name: 'Keys' }] }).hold({ x: 1 }).run(40)
        .map,
    ).toBe('....1d.');
  });

  it.each([steps, {}])('pushes a crate as far as a wall (%o)', (player) => {
    expect(
      new Scene('1.c..#', { player, agents: [crate], rules: [touch('Player', 'Crate', push)] }).hold({ x: 1 }).run(40)
        .map,
    ).toBe('...1c#');
  });

  it('pushes a row only if a rule says so', () => {
    const row = (does) =>
      new Scene('1cc..#', {
        player: steps,
        agents: [crate],
        rules: [touch('Player', 'Crate', push), touch('Crate', 'Crate', does)],
      })
        .hold({ x: 1 })
        .run(40).map;
    expect([row(block), row(push)]).toEqual(['1cc..#', '..1cc#']);
  });

  it('bounces square, or at an angle off the end of a bat', () => {
    const off = (degrees: number) => {
      const scene = new Scene('..... b...1 .....', {
        agents: [ball],
        player: { height: 48 },
        rules: [touch('Ball', 'Player', bounce(degrees))],
      });
      scene.player.y += 15 * pixel;
      const [{ vx, vy }] = scene.run(15).state.things;
      return [Math.sign(vx), Math.round(vy / pixel)];
    };
    expect([off(0), off(60)]).toEqual([
      [-1, 0],
      [-1, -2],
    ]);
  });

  it('carries a player who stands on a platform', () => {
    const platform = thing('Platform', { width: 48, motion: { preset: 'straight', speed: 1 } });
    const scene = new Scene('.1....... .p....... ......... ......... .........', {
      player: falls,
      agents: [platform],
      rules: [touch('Player', 'Platform', carry)],
    });
    expect(scene.run(40).at).toEqual({ x: 56, y: 0 });
  });

  it('knows the side that was touched', () => {
    const rules = [touch('Player', 'Key', side('top'), destroy(), move('up', 6)), touch('Player', 'Key', hurt())];
    const lives = (map: string, x: number) =>
      new Scene(map, { player: falls, agents: [key], rules }).hold({ x }).run(15).player.lives;
    expect([lives('..1.. ..... ..k.. #####', 0), lives('..... ..... 1.k.. #####', 1)]).toEqual([3, 2]);
  });

  it('fires on every tick, and a first touch once', () => {
    const points = (when) =>
      new Scene('1.k..', { agents: [key], rules: [when('Player', 'Key', score(1))] }).hold({ x: 1 }).run(20).player
        .score;
    expect([points(touch), points(meet)]).toEqual([8, 1]);
  });

  it.each([2, 2.7, 4, 8])('meets each tile once on the grid, whichever way it goes at speed %d', (speed) => {
    const sketch = { player: { motion: { preset: 'grid', speed } }, rules: [meet('Player', 'Decor', score(1))] };
    const scores = ['rr', 'dd', 'll', 'uu'].map(
      (keys) => new Scene('..,.. ..,.. ,,1,, ..,.. ..,..', sketch).tap(keys, 9).player.score,
    );
    expect(scores).toEqual([2, 2, 2, 2]);
  });

  it('changes a tile that it bumps or crosses, and all tiles of a name', () => {
    const sketch = {
      agents: [ball],
      rules: [touch('Ball', 'Brick', tile('Floor')), touch('Ball', 'Decor', allTiles('Lava', 'Water'), tile('Floor'))],
    };
    expect(new Scene('b,.== 1.^.^', sketch).run(12).map).toBe('.b..= 1.~.~');
  });

  it('wraps at an edge, teleports to the other portal, and sets a checkpoint', () => {
    expect(
      new Scene('..1..', { rules: [touch('Player', 'Edge', side('right'), { type: 'wrap' })] }).hold({ x: 1 }).run(9).at
        .x,
    ).toBe(5);
    expect(
      new Scene('1k...k..', {
        player: steps,
        agents: [key],
        rules: [meet('Player', 'Key', { type: 'teleport', to: 'Key' })],
      }).tap('r', 20).map,
    ).toBe('.k...1..');
    const scene = new Scene('1.k.^', { agents: [key], rules: [touch('Player', 'Key', { type: 'checkpoint' })] })
      .hold({ x: 1 })
      .run(20);
    expect([scene.player.lives, scene.at.x]).toEqual([2, 32]);
  });
});

describe('rules', () => {
  it('make a group become something for a while, and fire from the top down', () => {
    const agents = [thing('Ghost', { groups: ['Foes'] }), thing('Bat', { groups: ['Foes'] }), thing('Scared')];
    const scene = new Scene('1.gb.', {
      agents,
      rules: [
        press('Player', 'fire', become('Scared', { who: 'all', of: 'Foes', seconds: 1 })),
        press('Player', 'fire', noneOf('Foes'), score(5)),
      ],
    });
    expect([scene.tap('f', 34).map, scene.player.score, scene.run(1).map]).toEqual(['1.ss.', 5, '1.gb.']);
  });

  it('run timers by the level or by a thing’s age, and hear of things appearing and going', () => {
    const rules = [
      every(1, null, spawn('Key', { at: 'anywhere' })),
      after(0.2, 'Key', destroy('this')),
      appear('Key', score(1)),
      gone('Key', score(100)),
    ];
    expect(new Scene(`1......... ${'.......... '.repeat(9)}`, { agents: [key], rules }).run(75).player.score).toBe(102);
  });

  it('look at a neighbouring cell, at numbers, and at chance', () => {
    const fires = (condition) =>
      new Scene('1k... #....', { agents: [key], rules: [every(0, 'Player', condition, score(1))] }).run(100).player
        .score;
    expect(
      [
        cell('right', 'Key'),
        cell('down', 'walls'),
        cell('down-right', 'Nothing'),
        cell('up', 'Edge'),
        fewer('Key', 1),
        fewer('Wall', 1),
      ].map(fires),
    ).toEqual(new Array(6).fill(100));
    expect(
      [cell('right', 'Nothing'), cell('ahead', 'Key', false), noneOf('Key'), { type: 'moving' }].map(fires),
    ).toEqual([0, 0, 0, 0]);
    expect(Math.round(fires(chance(30)) / 30)).toBe(1);
  });

  it('pay a shot’s owner, and change its pace', () => {
    const rules = [
      press('Player', 'fire', spawn('Ball', { way: 'right' }), pace(100, { who: 'new' })),
      touch('Ball', 'Key', destroy(), score(7)),
    ];
    const scene = new Scene('1.... 2...k', { agents: [ball, key], rules }, 2).hold({ fire: true }, 1).run(8);
    expect(scene.state.players.map(({ score }) => score)).toEqual([0, 7]);
  });

  it('spare a shielded player from hurt, and tell viewers of sounds and lines', () => {
    const scene = new Scene('1....', {
      rules: [appear('Player', shield(1), sound('ping'), say('Hi')), every(0, 'Player', hurt())],
    });
    expect([scene.run(35).player.lives, scene.events.length, scene.run(1).player.lives]).toEqual([3, 1, 2]);
  });

  it('keep only the counters that last, and go to any level', () => {
    const counters = [
      { name: 'Kept', lasts: true },
      { name: 'Lost', start: 3 },
    ];
    const levels = ['1....', '.1...', '..1..'].map((map) => ({ map: rows(map) }));
    const scene = new Scene('', {
      counters,
      levels,
      rules: [
        press('Player', 'up', add('Kept', 2), add('Lost', 2), { type: 'end', how: 'go-to', level: 3 }),
        press('Player', 'down', nextLevel),
      ],
    });
    expect([scene.tap('u', 85).map, scene.player.seatCounters]).toEqual(['..1..', [2, 3]]);
    expect(scene.run(80).tap('d', 125).match.outcome.result).toBe('won');
  });

  it('stop a rule that feeds itself, and say which it is', () => {
    const scene = new Scene('1.k..', {
      agents: [key],
      rules: [every(1, null, score(1)), appear('Key', spawn('Key'), destroy('this'))],
    }).run(40);
    expect([scene.match.publicView().detail.stalled, scene.player.score]).toEqual([2, 1]);
  });
});

describe('a puzzle', () => {
  const puzzle = () => {
    const walker = thing('Walker', { motion: { preset: 'grid', speed: 4 } });
    return new Scene('1c...# w.....', {
      player: steps,
      level: { turns: true },
      agents: [crate, walker],
      rules: [touch('Player', 'Crate', push)],
    }).run(30);
  };

  it('moves only when the player does, and not for a step into a wall', () => {
    expect([puzzle().map, puzzle().tap('u').map, puzzle().tap('rr', 30).map]).toEqual([
      '1c...# w.....',
      '1c...# w.....',
      '..1c.# ..w...',
    ]);
  });

  it('undoes a move, restarts, and undoes the restart', () => {
    expect(['rrz', 'rrs', 'rrsz', 'rzzz'].map((keys) => puzzle().tap(keys).map)).toEqual([
      '.1c..# .w....',
      '1c...# w.....',
      '..1c.# ..w...',
      '1c...# w.....',
    ]);
  });
});

describe('versus', () => {
  const duel = (together, seats = 2) =>
    new Scene(
      '1.2.3.4',
      {
        lives: 1,
        together: { mode: 'versus', ...together },
        rules: [meet('Player', 'Player', rivals, side('left'), { type: 'moving' }, score(1), hurt('other'))],
      },
      seats,
    );
  const wins = (scene: Scene) => scene.state.players.map((player) => player.wins);

  it('gives a round to the last one alive, and ends once the leader cannot be caught', () => {
    const scene = duel({ rounds: 3 }).hold({ x: 1 });
    expect(wins(scene.run(10))).toEqual([1, 0]);
    expect(scene.run(400).match.outcome).toMatchObject({
      result: 'finished',
      reason: 'Round 2 was the last.',
      seats: [{ place: 1 }, { place: 2 }],
    });
  });

  it('gives it to the first to a number, at no cost in lives', () => {
    const scene = duel({ wins: 'first-to', target: 2 }, 3).hold({ x: 1 });
    expect([wins(scene.run(6)), scene.state.players[1].lives, wins(scene.run(10))]).toEqual([[0, 0, 0], 1, [1, 0, 0]]);
  });

  it('lets a team win together, and never hurt its own', () => {
    const scene = duel({ teams: 2, rounds: 1 }, 4).hold({ x: 1 }).run(200);
    expect([
      scene.state.players.map(({ lives }) => lives),
      scene.match.outcome.seats.map(({ place }) => place),
    ]).toEqual([
      [1, 0, 1, 0],
      [1, 3, 1, 3],
    ]);
  });

  it('ends in a draw when nobody moves', () => {
    expect(
      duel({ rounds: 2, roundSeconds: 5 })
        .run(700)
        .match.outcome.seats.map(({ place }) => place),
    ).toEqual([1, 1]);
  });
});
