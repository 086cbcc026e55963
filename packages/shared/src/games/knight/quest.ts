import type { Emit, Seat, Setup } from '../../engine/game';
import { at, times } from '../../engine/lists';
import { chance, createRng, pick, type Seed } from '../../engine/rng';
import { drink, fightRound, isAimed, isSkill, showMoves } from './combat';
import { createFoe, createHero } from './combatants';
import { isStanding } from './damage';
import { realDice } from './dice';
import * as expedition from './expedition/journey';
import { journeyTuning } from './expedition/tuning';
import { monsters, roamers } from './monsters';
import type { Choice, Hero, Intent, Knight, Quest, QuestEvent, Tell } from './schemas';
import { maxLevel, tuning } from './tuning';

const shortQuestExperienceTimes = 3;

export function createQuest({ mode, loadouts, options }: Setup<Knight>, seed: Seed): Quest {
  const quest: Quest = {
    rng: createRng(seed),
    short: options.short ?? false,
    waitedTicks: 0,
    over: false,
    turn: 0,
    stage: 'road',
    place: 0,
    heroes: loadouts.map(({ hero }) => createHero(hero)),
    foes: [],
    keys: [],
    experience: 0,
    level: 1,
    victories: 0,
    rounds: 0,
    log: [],
    journey: null,
  };
  if (mode === 'expedition') expedition.startJourney(quest, options.difficulty ?? 0);
  return quest;
}

/** Takes a hero's choice, which `refusalOf` has allowed. The last to choose sets the turn going. */
export function choose(quest: Quest, seat: Seat, { action, target }: Intent, emit: Emit<Knight>): void {
  const tell = createLogger(quest, emit);
  const hero = at(quest.heroes, seat);
  if (action === 'flask') {
    tell('drink', seat, 0, drink(hero));
    return;
  }
  const { journey } = quest;
  const choice = { action, target: target ?? (isAimed(action) ? quest.foes.findIndex(isStanding) : 0) };
  const isOwnAffair = journey && (action === 'take' || action === 'buy' || action === 'drop');
  if (isOwnAffair && !expedition.equip(quest, journey, seat, choice, tell)) return;
  hero.choice = isOwnAffair ? { action: 'leave', target: 0 } : choice;
  if (quest.heroes.some((each) => !each.choice && (isStanding(each) || quest.stage === 'lost'))) return;
  if (quest.stage === 'fight') fight(quest, tell);
  else if (journey && action !== 'finish') expedition.travel(quest, journey, leadingVote(quest.heroes) ?? choice, tell);
  else travel(quest, leadingVote(quest.heroes) ?? choice, tell);
  quest.turn++;
  quest.waitedTicks = 0;
  for (const each of quest.heroes) [each.choice, each.drank] = [null, false];
}

/** The choice with the most votes. A tie goes to the earliest seat. */
export function leadingVote(heroes: readonly Hero[]): Choice | undefined {
  const votes = heroes.flatMap(({ choice }) => choice ?? []);
  const count = (vote: Choice): number => votes.filter((other) => isSameChoice(vote, other)).length;
  return votes.toSorted((a, b) => count(b) - count(a))[0];
}

export function isSameChoice(a: Choice, b: Choice): boolean {
  return (
    a.action === b.action && (!['move', 'answer', 'take', 'buy', 'drop'].includes(a.action) || a.target === b.target)
  );
}

function createLogger(quest: Quest, emit: Emit<Knight>): Tell {
  return (kind, seat = 0, index = 0, amount = 0, detail = 0) => {
    const [hero, foe] = [at(quest.heroes, seat), quest.foes[index]];
    const event: QuestEvent = {
      id: (quest.log.at(-1)?.id ?? 0) + 1,
      turn: quest.turn,
      kind,
      hero: seat,
      foe: index,
      monster: foe?.kind ?? 'dragon',
      move: foe?.move ?? 'strike',
      skill: hero.choice && isSkill(hero.choice.action) ? hero.choice.action : 'light',
      amount,
      heroHp: hero.hp,
      heroMana: hero.mana,
      foeHp: foe?.hp ?? 0,
      detail,
    };
    if (quest.log.push(event) > (quest.journey ? journeyTuning : tuning).logLines) quest.log.shift();
    emit(event, 'all');
  };
}

function travel(quest: Quest, { action, target }: Choice, tell: Tell): void {
  const party = quest.heroes.length;
  if (action === 'move') {
    quest.place = target;
    tell('arrive', 0, 0, target);
    const count = party + (quest.level >= tuning.ambushLevel ? 1 : 0);
    quest.foes = times(count, () => createFoe(pick(quest.rng, roamers), party));
    showMoves(quest, realDice(quest.rng));
    for (const index of quest.foes.keys()) tell('meet', 0, index);
  } else if (action === 'castle' && quest.stage === 'road' && quest.level < maxLevel) {
    quest.stage = 'gate';
    tell('gate', 0, 0, quest.level);
  } else if (action === 'castle') {
    quest.foes = [createFoe('dragon', party)];
    showMoves(quest, realDice(quest.rng));
    quest.stage = 'fight';
    tell('engage');
  } else if (action === 'fight') {
    quest.stage = 'fight';
    tell('engage');
  } else if (action === 'back') {
    quest.stage = 'road';
    tell('retreat');
  } else {
    quest.over = true;
  }
}

function fight(quest: Quest, tell: Tell): void {
  quest.rounds++;
  fightRound(quest, realDice(quest.rng), tell);
  if (!quest.heroes.some(isStanding)) {
    quest.stage = 'lost';
    tell('lost');
  } else if (!quest.foes.some(isStanding)) {
    if (quest.journey) expedition.winFight(quest, quest.journey, tell);
    else win(quest, tell);
  }
}

function win(quest: Quest, tell: Tell): void {
  const { foes, level } = quest;
  const total = foes.reduce((sum, { kind }) => sum + monsters[kind].experience, 0);
  const gained = Math.floor((total * (quest.short ? shortQuestExperienceTimes : 1)) / quest.heroes.length);
  quest.victories++;
  quest.experience += gained;
  quest.level = tuning.levelExperience.filter((threshold) => quest.experience >= threshold).length;
  for (const hero of quest.heroes) {
    const { hp, maxHp, mana, maxMana } = createHero(hero.kind, quest.level);
    Object.assign(hero, { hp, maxHp, mana, maxMana, hidden: false, keen: false });
  }
  if (foes.some(({ kind }) => monsters[kind].isBoss)) {
    quest.stage = 'won';
    tell('won');
    return;
  }
  tell('victory', 0, 0, gained);
  if (quest.level > level) tell('level', 0, 0, quest.level);
  loot(quest, tell);
  quest.stage = 'road';
  quest.foes = [];
}

function loot({ rng, foes, heroes, keys, short }: Quest, tell: Tell): void {
  for (const [index, { kind }] of foes.entries()) {
    if (keys.includes(kind) || !(short || chance(rng, tuning.keyPercent))) continue;
    tell('key', 0, index, keys.push(kind));
  }
  for (const [seat, hero] of heroes.entries()) {
    const wanted = [
      ...times(tuning.maxWeaponUpgrades - hero.weaponUpgrades, () => 'weapon' as const),
      ...times(tuning.maxArmourUpgrades - hero.armourUpgrades, () => 'armour' as const),
    ];
    if (wanted.length === 0 || !chance(rng, tuning.upgradePercent)) continue;
    const found = pick(rng, wanted);
    tell(found, seat, 0, found === 'weapon' ? ++hero.weaponUpgrades : ++hero.armourUpgrades);
  }
}
