import { expect, it } from 'vitest';
import { Bots, playOut } from '../../../engine/bots';
import { hashOf } from '../../../engine/hash';
import { Match } from '../../../engine/match';
import { setupFor } from '../../../engine/options';
import { games } from '../../registry';
import { Bench } from '../testing/bench';

it('an expert sets up spins and soft-drops into them, at no more presses than a hard bot, and is never refused', () => {
  const { match } = new Bench({ mode: 'sprint' });
  const bots = new Bots(match, ['expert']);
  const [refusals, pressTicks, spins] = [[], [], []];
  bots.onRefusal = (_, refusal) => refusals.push(refusal);
  match.onEntry = ({ tick, intent }) =>
    pressTicks.push(...intent.frames.flat().flatMap((act) => (act.endsWith('-up') ? [] : tick)));
  while (!match.outcome) {
    match.step();
    bots.think();
    spins.push(...match.takeAnnouncements().filter(({ event }) => event.spin === 'full' && event.rows.length === 2));
  }
  expect([match.outcome.result, refusals]).toEqual(['won', []]);
  expect(spins.length).toBeGreaterThanOrEqual(3);
  expect(Math.min(...pressTicks.slice(1).map((tick, index) => tick - pressTicks[index]))).toBe(6);
});

it('an expert beats a hard bot', () => {
  const { outcome } = playOut(
    new Bench({ mode: 'versus', options: { items: false } }).match,
    ['hard', 'expert'],
    36_000,
  );
  expect(outcome.seats.map(({ place }) => place)).toEqual([2, 1]);
});

it.each(games.filter(({ createExpert }) => !createExpert).map(({ id }) => id))(
  'in %s an expert plays as hard',
  (id) => {
    const game = games.find((each) => each.id === id);
    const [easy, hard, expert] = ['easy', 'hard', 'expert'].map((level) =>
      hashOf(playOut(new Match(game, setupFor(game), 'levels'), [level], 600).state),
    );
    expect([expert === hard, expert === easy]).toEqual([true, false]);
  },
);
