import { scene } from '@coinop/shared/games/knight/testing/scene';
import { expect, it } from 'vitest';
import { Director } from './director';

/** A director that has seen a fight, and is then handed its winning turn at time 0. */
function winningTurn(isPlayer = true) {
  const { match, play } = scene([['knight', { hp: 9 }]], [['goblin', { hp: 1 }]], { short: true });
  const heard = [];
  const director = new Director(({ kind }) => heard.push(kind));
  director.advance(match.publicView(), [], isPlayer, 0);
  const events = play('light');
  const first = director.advance(match.publicView(), events, isPlayer, 0);
  const viewAt = (nowMs) => director.advance(match.publicView(), [], isPlayer, nowMs);
  return { director, first, viewAt, heard, kinds: events.map(({ kind }) => kind) };
}

it('acts a winning turn out in the fight, beat by beat, and then shows the road', () => {
  const { first, viewAt, heard, kinds } = winningTurn();
  expect(first).toMatchObject({ stage: 'fight', heroes: [{ hp: 9 }], foes: [{ hp: 0 }] });
  expect(heard).toHaveLength(1);
  for (let nowMs = 0; nowMs < 4000; nowMs += 50) viewAt(nowMs);
  expect(viewAt(4000).stage).toBe('road');
  expect(heard).toEqual(kinds);
});

it('skips to the end of a turn when asked', () => {
  const { director, viewAt, heard } = winningTurn();
  director.skip();
  expect(viewAt(1).stage).toBe('road');
  expect(heard).toHaveLength(1);
});

it('fits a turn into one frame of a replay', () => {
  expect(winningTurn(false).viewAt(1200).stage).toBe('road');
});

it('catches up in silence after a hidden tab', () => {
  const { viewAt, heard } = winningTurn();
  expect(viewAt(60_000).stage).toBe('road');
  expect(heard).toHaveLength(1);
});
