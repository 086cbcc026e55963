import { Match } from '../../../engine/match';
import { setupFor } from '../../../engine/options';
import { knight } from '../game';
import { createFoe, createHero } from '../quest';
import { tuning } from '../tuning';

/** A quest at a chosen moment. A hero or an enemy is its kind, or `[kind, changes]`. With enemies, the fight is on. */
export function scene(heroes, foes = [], { seed = 'scene', level = 1, short = false, ...rest } = {}) {
  const pair = (entry) => (Array.isArray(entry) ? entry : [entry, {}]);
  const loadouts = heroes.map(pair).map(([hero]) => ({ hero }));
  const match = new Match(knight, setupFor(knight, { seats: heroes.length, loadouts, options: { short } }), seed);
  const quest = Object.assign(match.state, {
    level,
    experience: tuning.levelExperience[level - 1],
    stage: foes.length > 0 ? 'fight' : 'road',
    heroes: heroes.map(pair).map(([kind, changes]) => ({ ...createHero(kind, level), ...changes })),
    foes: foes.map(pair).map(([kind, changes]) => ({ ...createFoe(kind, heroes.length), ...changes })),
    ...rest,
  });
  const send = (action, target?, seat = 0) => match.submit(seat, { turn: quest.turn, action, target });
  /** One action for each seat. Returns what happened. */
  const play = (...actions) => {
    for (const [seat, action] of actions.entries()) {
      const refusal = action && send(action, undefined, seat);
      if (refusal) throw new Error(refusal.message);
    }
    return match.takeAnnouncements().map(({ event }) => event);
  };
  return { match, quest, send, play, hero: quest.heroes[0], foe: quest.foes[0] };
}

export function kinds(events) {
  return events.map(({ kind }) => kind);
}

/** The share of seeds for which something holds. */
export function rate(count, holds) {
  return Array.from({ length: count }, (_, seed) => holds(String(seed))).filter(Boolean).length / count;
}
