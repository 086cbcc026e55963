import { at, times } from '../../../engine/lists';
import { below, between, pick, type Rng, shuffled } from '../../../engine/rng';
import { type MonsterKind, monsters, roamers } from '../monsters';
import type { Journey, Recruit, Stop } from '../schemas';
import { encounterIds } from './encounters';
import { commonTraits, type TraitId, traitSum } from './traits';
import { days, difficultyRules, journeyTuning, lanes } from './tuning';

/** Of so many random groups, the one nearest to the day's threat is taken. */
const triesPerGroup = 40;
/** One for a whole group. Every fourth day brings the next. */
const ranks: readonly TraitId[][] = [[], ['veteran'], ['dread'], ['dread', 'veteran']];
/** A hero's usual blow, for weighing plating and mending. */
const usualBlow = 12;
/** Goblins' criticals, Skeletons' second lives and Vampires' drain, as shares of plain HP and damage. */
const weights: Record<MonsterKind, { life: number; harm: number }> = {
  goblin: { life: 1, harm: 1.4 },
  skeleton: { life: 1.5, harm: 1 },
  vampire: { life: 1.45, harm: 1 },
  dragon: { life: 1, harm: 1 },
};

/** Each enemy's damage, times the HP that must be taken before it is gone, if they are beaten in the best order. */
export function threatOf(group: readonly Recruit[]): number {
  const mending = group.reduce((sum, recruit) => sum + traitSum(recruit, 'mending'), 0);
  const sized = group.map((recruit) => {
    const { hp, power, weapon } = monsters[recruit.kind];
    const sum = (figure: Parameters<typeof traitSum>[1]): number => traitSum(recruit, figure);
    const toughness = usualBlow / Math.max(4, usualBlow - sum('plating') - mending);
    const life = hp * weights[recruit.kind].life * (1 + sum('hpPercent') / 100) * toughness;
    const hit = (power + weapon.damage + sum('damage') + sum('fury') * (2 + life / 20)) * weights[recruit.kind].harm;
    const extras = sum('spikes') + 3 * sum('sap') + sum('rally') * (group.length - 1);
    return { life, harm: hit * (sum('crushEvery') > 0 ? 1.4 : 1) * (1 + 0.4 * sum('cunning')) + extras };
  });
  let [lives, threat] = [0, 0];
  for (const { life, harm } of sized.sort((one, other) => one.life / one.harm - other.life / other.harm)) {
    lives += life;
    threat += lives * harm;
  }
  return Math.round(threat);
}

function drawGroup(rng: Rng, day: number, threat: number, elite: MonsterKind | null): Recruit[] {
  const candidates = times(triesPerGroup, () => {
    const count = between(rng, 1, 3);
    const rank = pick(rng, ranks.slice(0, 1 + Math.floor(day / 4)));
    const possible = commonTraits.filter((id) => count > 1 || id !== 'chief');
    return times(count, (index): Recruit => {
      const traits = [...rank, ...shuffled(rng, possible).slice(0, below(rng, day < 6 || rank.length > 0 ? 2 : 3))];
      return elite && index === 0
        ? { kind: elite, traits: ['elite', ...traits] }
        : { kind: pick(rng, roamers), traits };
    });
  });
  const misses = candidates.map((group) => Math.abs(threatOf(group) - threat));
  return at(candidates, misses.indexOf(Math.min(...misses)));
}

/** By day and lane. Each kind has two elites on it. */
export function drawMap(rng: Rng, difficulty: number): Journey['map'] {
  const elites = [...shuffled(rng, roamers), ...shuffled(rng, roamers)];
  const { eliteTraits } = difficultyRules({ difficulty });
  return days.map(({ stops, threat }, day) =>
    shuffled(rng, stops).map((kind, lane): Stop => {
      const side = lane === 1 ? pick(rng, [0, lanes - 1]) : 1;
      const roads = day === days.length - 1 ? [] : [lane, side].sort();
      if (kind !== 'elite') return { kind, roads, group: kind === 'fight' ? drawGroup(rng, day, threat, null) : [] };
      const wanted = (threat * journeyTuning.eliteThreatPercent) / 100;
      const group = drawGroup(rng, day, wanted, elites.shift() ?? null);
      const leader = at(group, 0);
      leader.traits = [...new Set([...leader.traits, ...eliteTraits])];
      return { kind, roads, group };
    }),
  );
}

/** The events that have yet to happen on a new journey. */
export const randomEvents = encounterIds.filter((id) => id !== 'shrine');

/** Where the party is, unless it has yet to set out or has reached the Castle. */
export function stopOf({ map, day, lane }: Journey): Stop | undefined {
  return map[day - 1]?.[lane];
}

/** The lanes that tomorrow can be spent in. None if only the Castle is left. */
export function roadsOf(journey: Journey): number[] {
  return journey.day === 0 ? times(lanes, (lane) => lane) : (stopOf(journey)?.roads ?? []);
}

/** Who waits at the Castle: the elite of each key that is missing, and with all three keys the Dragon. */
export function castleGroup(journey: Journey, keys: readonly MonsterKind[]): Recruit[] {
  const { dragonTraits, eliteTraits } = difficultyRules(journey);
  const guards = roamers.flatMap((kind): Recruit[] =>
    keys.includes(kind) ? [] : [{ kind, traits: ['elite', 'giant', 'fierce', 'brute', ...eliteTraits] }],
  );
  return guards.length > 0 ? guards : [{ kind: 'dragon', traits: [...dragonTraits] }];
}
