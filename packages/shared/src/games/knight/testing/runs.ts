import { setupFor } from '../../../engine/options';
import { createRng } from '../../../engine/rng';
import { decide } from '../bot';
import { knight } from '../game';
import { needsFlask, weakest } from '../habits';
import { manaCosts } from '../heroes';

/** "Special, else Heavy, else Light", with the hard bot's roads and Flasks so that only the fighting differs. */
function mash(view, seat, rng) {
  if (view.stage !== 'fight') return decide('hard', view, seat, rng);
  const target = weakest(view);
  const action = ['special', 'heavy', 'light'].find((skill) => view.heroes[seat].mana >= manaCosts[skill]);
  return { turn: view.turn, action: needsFlask(view, seat, action, target) ? 'flask' : action, target };
}

/** Plays whole quests without waiting for ticks. `player` is a bot's level, or `masher`. */
export function measure(player, heroes, runs) {
  const setup = setupFor(knight, { seats: heroes.length, loadouts: heroes.map((hero) => ({ hero })) });
  const sums = { won: 0, diedEarly: 0, stalled: 0, defends: 0, skills: 0, fights: 0 };
  for (let run = 0; run < runs; run++) {
    const [quest, rng] = [knight.create(setup, String(run)), createRng(String(run), 'player')];
    while (quest.stage !== 'won' && quest.stage !== 'lost' && quest.turn < 1000) {
      const seat = quest.heroes.findIndex(({ hp, choice }) => hp > 0 && !choice);
      const intent = player === 'masher' ? mash(quest, seat, rng) : decide(player, quest, seat, rng);
      if (intent.action in manaCosts) sums.skills++;
      if (intent.action === 'defend') sums.defends++;
      knight.step(quest, { type: 'intent', seat, intent }, () => {});
    }
    sums.fights += quest.victories;
    if (quest.stage === 'won') sums.won++;
    else if (quest.stage !== 'lost') sums.stalled++;
    else if (quest.foes[0].kind !== 'dragon') sums.diedEarly++;
  }
  const percent = (count, of = runs) => Math.round((1000 * count) / of) / 10;
  return {
    won: percent(sums.won),
    diedEarly: percent(sums.diedEarly),
    stalled: percent(sums.stalled),
    defends: percent(sums.defends, sums.skills),
    fights: Math.round(sums.fights / runs),
  };
}
