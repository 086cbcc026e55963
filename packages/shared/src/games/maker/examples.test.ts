import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { playOut } from '../../engine/bots';
import { importGame } from './import';
import { Play } from './testing/play';
import { warningsFor } from './warnings';

function example(name: string, seats = 1): Play {
  const { game, notes } = importGame(readFileSync(`examples/maker/${name}.json`));
  expect([notes, warningsFor(game)]).toEqual([[], []]);
  return new Play(game, { seats });
}

it('snake: a bot eats until it is long enough', () => {
  const play = example('snake');
  play.player.seatCounters = [17];
  playOut(play.match, ['normal'], 35 * 20);
  expect(play.state.level).toBe(2);
});

it('snake: turning into its own tail costs a life', () => {
  const play = example('snake');
  play.player.seatCounters = [9];
  for (const way of [{ x: 1 }, { y: 1 }, { x: -1 }, { y: -1 }]) play.hold(way).run(way.x === 1 ? 36 : 12);
  expect(play.events.filter(({ type }) => type === 'die')).toMatchObject([{ cause: { by: 'rule', which: 0 } }]);
});

it('football: three goals win the match for both players of a team', () => {
  const play = example('football', 4);
  for (let goal = 0; goal < 3; goal++) {
    for (const seat of [1, 3]) play.hold({ y: -1 }, seat);
    play.hold({}, 2).run(40).hold({ x: 1 }, 2);
    for (let tick = 0; tick < 350 && play.state.players[2].seatCounters[0] === goal; tick++) play.run(1);
  }
  expect(play.run(130).match.outcome?.seats.map(({ place }) => place)).toEqual([1, 3, 1, 3]);
});

it('towers: the chest is lost without towers, and kept with them', () => {
  expect(example('towers').run(35 * 61).state.phase).toBe('lost');
  const play = example('towers');
  const walk = (way: object, cells: number) =>
    play
      .hold(way)
      .run(4 * cells - 1)
      .hold({})
      .run(2);
  const build = () => {
    while (play.state.counters[0] < 5 && play.state.phase === 'playing') play.run(5);
    play.hold({ fire: true }).run(1).hold({}).run(1);
  };
  walk({ x: -1 }, 3);
  walk({ y: 1 }, 1);
  for (let tower = 0; tower < 6; tower++) {
    build();
    walk(tower % 2 ? { x: 1 } : { y: tower % 4 ? -1 : 1 }, 1);
  }
  while (play.state.phase === 'playing') play.run(5);
  expect(play.state.phase).toBe('cleared');
});
