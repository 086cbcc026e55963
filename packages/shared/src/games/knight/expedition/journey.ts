import type { Seat } from '../../../engine/game';
import { at, times } from '../../../engine/lists';
import { chance, pick, shuffled } from '../../../engine/rng';
import { showMoves } from '../combat';
import { createFoe } from '../combatants';
import { realDice } from '../dice';
import { monsters, roamers } from '../monsters';
import type { Choice, Foe, Hero, Journey, Quest, QuestView, Recruit, Tell } from '../schemas';
import { percentOf, tuning } from '../tuning';
import { type Answer, encounterIds, encounters, type Gift, wares } from './encounters';
import { castleGroup, drawMap, randomEvents, roadsOf, stopOf } from './map';
import { relicIds } from './relics';
import { rally, traitIds, traitSum } from './traits';
import { difficultyRules, journeyTuning } from './tuning';

/** Turns a new quest into an Expedition. */
export function startJourney(quest: Quest, difficulty: number): void {
  quest.stage = 'map';
  quest.journey = { difficulty, day: 0, lane: 1, path: [], map: drawMap(quest.rng, difficulty), met: [] };
  const { flasks } = difficultyRules(quest.journey);
  for (const hero of quest.heroes) Object.assign(hero, { flasks }, journeyTuning.outfit[hero.kind]);
}

/** A group as it meets a party: with more members, and each the stronger for those who find no place. */
export function createFoes(group: readonly Recruit[], journey: Journey, party: number): Foe[] {
  const rules = difficultyRules(journey);
  const isBoss = group.some(({ kind }) => monsters[kind].isBoss);
  const count = isBoss ? 1 : Math.min(journeyTuning.maxFoes, group.length * party);
  const partyPercent = at(journeyTuning.partyPercent, party - 1);
  const percent = isBoss ? partyPercent : Math.floor((partyPercent * group.length * party) / count);
  const foes = times(count, (index) => {
    const { kind, traits } = at(group, index % group.length);
    const foe = { ...createFoe(kind, party), traits };
    const hp = percentOf(percentOf(percentOf(foe.hp, 100 + traitSum(foe, 'hpPercent')), rules.hpPercent), percent);
    const plain = monsters[kind].power + monsters[kind].weapon.damage;
    const bonus = percentOf(plain + traitSum(foe, 'damage') + rules.damage, isBoss ? 100 : percent) - plain;
    return { ...foe, hp, maxHp: hp, bonus, turns: 0 };
  });
  for (const foe of foes) rally(foes, foe, 1);
  return foes;
}

/** Carries out what the party has voted for, or goes on once each hero has finished with a shop or the spoils. */
export function travel(quest: Quest, journey: Journey, { action, target }: Choice, tell: Tell): void {
  for (const hero of quest.heroes) hero.offers = [];
  quest.stage = 'map';
  if (action === 'castle') {
    journey.day = journey.map.length + 1;
    engage(quest, journey, castleGroup(journey, quest.keys), tell);
  } else if (action === 'move') {
    walk(journey, target);
    tell('dawn', 0, 0, journey.day);
    arrive(quest, journey, tell);
  } else if (action === 'answer') {
    const id = at(journey.met, journey.met.length - 1);
    const { gives, orElse } = at(encounters[id].answers, target);
    const isUnlucky = orElse !== undefined && chance(quest.rng, 50);
    tell(isUnlucky ? 'mishap' : 'answer', 0, 0, target, encounterIds.indexOf(id));
    receive(quest, journey, isUnlucky ? orElse : gives, tell);
  }
}

function walk(journey: Journey, lane: number): void {
  Object.assign(journey, { day: journey.day + 1, lane, path: [...journey.path, lane] });
}

function arrive(quest: Quest, journey: Journey, tell: Tell): void {
  const { kind, group } = stopOf(journey) ?? { group: [] };
  if (group.length > 0) {
    engage(quest, journey, group, tell);
  } else if (kind === 'shop') {
    quest.stage = 'shop';
    offerRelics(quest, journeyTuning.shopRelics);
  } else {
    const unseen = randomEvents.filter((id) => !journey.met.includes(id));
    const id = kind === 'shrine' ? kind : pick(quest.rng, unseen);
    [quest.stage, journey.met] = ['event', [...journey.met, id]];
    tell('encounter', 0, 0, 0, encounterIds.indexOf(id));
  }
}

function engage(quest: Quest, journey: Journey, group: readonly Recruit[], tell: Tell): void {
  quest.foes = createFoes(group, journey, quest.heroes.length);
  quest.stage = 'fight';
  showMoves(quest, realDice(quest.rng));
  tell('engage');
  for (const id of new Set(group.flatMap(({ traits }) => traits))) tell('trait', 0, 0, 0, traitIds.indexOf(id));
}

function offerRelics({ heroes, rng }: Quest, count: number): void {
  for (const hero of heroes) {
    const unowned = relicIds.filter((id) => !hero.relics.includes(id));
    hero.offers = shuffled(rng, unowned).slice(0, count);
  }
}

function receive(quest: Quest, journey: Journey, gift: Partial<Gift>, tell: Tell): void {
  for (const hero of quest.heroes) give(hero, gift);
  gainExperience(quest, gift.experience ?? 0, tell);
  const key = gift.keys && roamers.find((kind) => !quest.keys.includes(kind));
  if (key) tell('gift-key', 0, 0, quest.keys.push(key));
  if (gift.days) walk(journey, at(roadsOf(journey), 0));
  if (!gift.relics) return;
  quest.stage = 'spoils';
  offerRelics(quest, difficultyRules(journey).offers);
}

function give(
  hero: Hero,
  { gold = 0, flasks = 0, maxHp = 0, maxMana = 0, weapon = 0, armour = 0 }: Partial<Gift>,
): void {
  hero.gold = Math.max(0, hero.gold + gold);
  hero.flasks += flasks;
  hero.weaponUpgrades += weapon;
  hero.armourUpgrades += armour;
  hero.hp = hero.maxHp += maxHp;
  hero.mana = hero.maxMana += maxMana;
}

function gainExperience(quest: Quest, gained: number, tell: Tell): void {
  quest.experience += gained;
  const levels = tuning.levelExperience.filter((threshold) => quest.experience >= threshold).length - quest.level;
  if (levels === 0) return;
  quest.level += levels;
  for (const hero of quest.heroes)
    give(hero, { maxHp: levels * tuning.hpPerLevel, maxMana: levels * tuning.manaPerLevel });
  tell('level', 0, 0, quest.level);
}

export function winFight(quest: Quest, journey: Journey, tell: Tell): void {
  const { foes, heroes, keys, rng } = quest;
  quest.victories++;
  for (const hero of heroes)
    Object.assign(hero, { hp: hero.maxHp, mana: hero.maxMana, hidden: false, keen: false, ward: 0, might: 0 });
  if (foes.some(({ kind }) => monsters[kind].isBoss)) {
    quest.stage = 'won';
    tell('won');
    return;
  }
  // As for one hero: a party meets more enemies, and shares what they are worth.
  const group = stopOf(journey)?.group ?? castleGroup(journey, keys);
  const worth = group.reduce(
    (sum, { kind, traits }) => sum + percentOf(monsters[kind].experience, 100 + 25 * traits.length),
    0,
  );
  const gained = percentOf(
    percentOf(worth, journeyTuning.experiencePercent),
    difficultyRules(journey).experiencePercent,
  );
  tell('victory', 0, 0, gained);
  for (const [index, { kind, traits }] of foes.entries()) {
    if (keys.includes(kind) || !(traits.includes('elite') || chance(rng, tuning.keyPercent))) continue;
    tell('key', 0, index, keys.push(kind));
  }
  const elites = group.filter(({ traits }) => traits.includes('elite')).length;
  const gold = journeyTuning.goldPerVictory + elites * journeyTuning.goldPerElite;
  receive(quest, journey, { gold, experience: gained, relics: 1 }, tell);
  quest.foes = [];
}

/** What a hero can buy just now: the shop's wares, and then the relics that it shows them. */
export function stockFor(hero: Hero, journey: Journey): Answer[] {
  const relics = hero.offers.map((title) => ({ title, gives: { gold: -journeyTuning.relicPrice } }));
  const { pricePercent } = difficultyRules(journey);
  return [...wares, ...relics].map(({ title, gives }) => ({
    title,
    gives: { ...gives, gold: -percentOf(-(gives.gold ?? 0), pricePercent) },
  }));
}

/** They must drop a relic before anything else. */
export function isOverloaded({ journey }: Pick<QuestView, 'journey'>, hero: Hero): boolean {
  return journey !== null && hero.relics.length > difficultyRules(journey).slots;
}

/** `take`, `buy` and `drop` are each hero's own affair, and happen at once. Returns whether the hero has finished. */
export function equip(quest: Quest, journey: Journey, seat: Seat, { action, target }: Choice, tell: Tell): boolean {
  const hero = at(quest.heroes, seat);
  if (action === 'buy') give(hero, at(stockFor(hero, journey), target).gives);
  const id = (action === 'drop' ? hero.relics : hero.offers)[action === 'buy' ? target - wares.length : target];
  if (!id) {
    tell('buy', seat, 0, 0, target);
    return false;
  }
  hero.relics = action === 'drop' ? hero.relics.filter((other) => other !== id) : [...hero.relics, id];
  hero.offers = action === 'take' ? [] : hero.offers.filter((other) => other !== id);
  tell(action === 'drop' ? 'drop' : 'take', seat, 0, 0, relicIds.indexOf(id));
  return quest.stage === 'spoils' && !isOverloaded(quest, hero);
}

/** Days on the road, a win and its speed, all worth more at a higher difficulty. */
export function scoreOf({ stage, rounds }: Pick<QuestView, 'stage' | 'rounds'>, { day, difficulty }: Journey): number {
  const { score } = journeyTuning;
  const forWinning = stage === 'won' ? Math.max(score.day, score.win + score.turn * rounds) : 0;
  return percentOf(score.day * day + forWinning, 100 + score.difficultyPercent * difficulty);
}
