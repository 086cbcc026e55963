import { setupFor } from '../../../engine/options';
import { below, createRng } from '../../../engine/rng';
import { decide } from '../bot';
import { isOverloaded } from '../expedition/journey';
import { firstTarget, wantsFlask } from '../expedition/tactics';
import { knight } from '../game';
import { manaCosts } from '../heroes';

/** Each is the hard bot, but for one thing. */
const players = {
  hard: (view, seat, rng) => decide('hard', view, seat, rng),
  normal: (view, seat, rng) => decide('normal', view, seat, rng),
  /** Special, else Heavy, else Light. */
  masher(view, seat, rng) {
    if (view.stage !== 'fight') return decide('hard', view, seat, rng);
    const action = ['special', 'heavy', 'light'].find((skill) => view.heroes[seat].mana >= manaCosts[skill]);
    const choice = { action, target: firstTarget(view.foes) };
    return { turn: view.turn, ...choice, ...(wantsFlask(view, seat, choice) && { action: 'flask' }) };
  },
  /** Takes any of the relics that a victory offers, and drops any. */
  gambler(view, seat, rng) {
    if (view.stage !== 'spoils') return decide('hard', view, seat, rng);
    const hero = view.heroes[seat];
    const [action, among] = isOverloaded(view, hero) ? ['drop', hero.relics] : ['take', hero.offers];
    return { turn: view.turn, action, target: below(rng, among.length) };
  },
};

/** Plays whole Expeditions without waiting for ticks. `deaths` are by day, and the last are at the Castle. */
export function measureExpeditions(player, heroes, runs, { difficulty = 0, firstSeed = 1 } = {}) {
  const loadouts = heroes.map((hero) => ({ hero }));
  const setup = setupFor(knight, { mode: 'expedition', seats: heroes.length, loadouts, options: { difficulty } });
  const sums = {
    wins: 0,
    dragonDeaths: 0,
    deaths: Array(16).fill(0),
    turnsOfWins: 0,
    offered: {},
    taken: {},
  };
  const count = (counts, name) => Object.assign(counts, { [name]: (counts[name] ?? 0) + 1 });
  for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
    const [quest, rng] = [knight.create(setup, String(seed)), createRng(String(seed), 'player')];
    while (quest.stage !== 'won' && quest.stage !== 'lost') {
      const seat = quest.heroes.findIndex(({ hp, choice }) => hp > 0 && !choice);
      const intent = players[player](quest, seat, rng);
      if (quest.turn > 2000) throw new Error(`Seed ${seed} does not end.`);
      const refusal = knight.check(quest, seat, intent);
      if (refusal) throw new Error(`Seed ${seed}, ${intent.action}: ${refusal.message}`);
      const { offers } = quest.heroes[seat];
      for (const id of quest.stage === 'spoils' ? offers : []) count(sums.offered, id);
      if (intent.action === 'take') count(sums.taken, offers[intent.target]);
      knight.step(quest, { type: 'intent', seat, intent }, () => {});
    }
    if (quest.stage === 'won') [sums.wins, sums.turnsOfWins] = [sums.wins + 1, sums.turnsOfWins + quest.turn];
    else sums.deaths[quest.journey.day - 1]++;
    if (quest.stage === 'lost' && quest.foes[0].kind === 'dragon') sums.dragonDeaths++;
  }
  return sums;
}
