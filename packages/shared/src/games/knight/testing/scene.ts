import { Match } from '../../../engine/match';
import { setupFor } from '../../../engine/options';
import { createFoe, createHero } from '../combatants';
import { createFoes } from '../expedition/journey';
import { knight } from '../game';
import { tuning } from '../tuning';

/** A quest at a chosen moment. A hero or an enemy is its kind, or `[kind, changes]`. With enemies, the fight is on. */
export function scene(heroes, foes = [], { seed = 'scene', level = 1, short = false, ...rest } = {}) {
  const { choice = { options: { short } }, ...changes } = rest;
  const pair = (entry) => (Array.isArray(entry) ? entry : [entry, {}]);
  const loadouts = heroes.map(pair).map(([hero]) => ({ hero }));
  const match = new Match(knight, setupFor(knight, { seats: heroes.length, loadouts, ...choice }), seed);
  const quest = Object.assign(match.state, {
    level,
    experience: tuning.levelExperience[level - 1],
    stage: foes.length > 0 ? 'fight' : 'road',
    heroes: heroes.map(pair).map(([kind, own], seat) => ({
      ...createHero(kind, level),
      flasks: match.state.heroes[seat].flasks,
      ...own,
    })),
    foes: foes.map(pair).map(([kind, own]) => ({ ...createFoe(kind, heroes.length), ...own })),
    ...changes,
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

/** An Expedition before its first day. */
export function expeditionScene(heroes, { difficulty = 0, ...rest } = {}) {
  return scene(heroes, [], { choice: { mode: 'expedition', options: { difficulty } }, stage: 'map', ...rest });
}

/** A fight on an Expedition, with these enemies, or with a `group` as the map would bring it. */
export function fightScene(heroes, foes, { group, ...rest } = {}) {
  const journey = { difficulty: 0, day: 0, lane: 1, path: [], map: [], met: [] };
  const made = scene(heroes, foes, { journey, stage: 'fight', ...rest });
  for (const foe of made.quest.foes) foe.turns = 0;
  if (group) made.quest.foes = createFoes(group, made.quest.journey, heroes.length);
  return made;
}

export function kinds(events) {
  return events.map(({ kind }) => kind);
}

/** The share of seeds for which something holds. */
export function rate(count, holds) {
  return Array.from({ length: count }, (_, seed) => holds(String(seed))).filter(Boolean).length / count;
}
