import { at } from '../../engine/lists';
import { en, t } from '../../i18n/translate';
import { hitOn, isStanding, rawHit } from './damage';
import { dayTitle, narrateJourney } from './expedition/story';
import { traits } from './expedition/traits';
import { type HeroKind, heroClasses, skillOf } from './heroes';
import { monsters, moves, roamers } from './monsters';
import { places } from './places';
import type { Battle, Foe, QuestEvent, QuestView } from './schemas';
import { maxLevel } from './tuning';

export const prologue = en(
  'A Dragon has cursed the land of Javanest, and its people roam the roads as Goblins, Skeletons and Vampires. Each kind hides one of the three keys to its Castle. Win the keys and slay the Dragon, and the curse is broken.',
);

export const epilogues = {
  won: en('The Dragon is slain and the curse is broken. All over Javanest, people wake in their own shapes again.'),
  lost: en('The quest ends here. Javanest stays cursed, and waits for another hero.'),
};

/** Whose news a line is, which gives it its colour. */
export type Mood = 'plain' | 'hero' | 'harm' | 'help' | 'prize';

export interface Line {
  mood: Mood;
  text: string;
}

/** A lone hero goes by its class, and one in a party by its player's name. */
export function heroNames(heroes: readonly { kind: HeroKind }[], players: readonly { name: string }[]): string[] {
  return heroes.map(({ kind }, seat) => (heroes.length > 1 && players[seat]?.name) || t(heroClasses[kind].title));
}

/** Enemies of one kind are told apart by a letter. */
export function foeName({ foes }: Battle, index: number): string {
  const { kind } = at(foes, index);
  const isOnlyOne = foes.filter((foe) => foe.kind === kind).length === 1;
  const before = foes.slice(0, index).filter((foe) => foe.kind === kind).length;
  const title = t(monsters[kind].title);
  return isOnlyOne ? title : `${title} ${'ABCDE'.charAt(before)}`;
}

/** An enemy's HP and next move. */
export function describeFoe(view: QuestView, index: number, names: readonly string[]): string {
  const foe = at(view.foes, index);
  const state = [
    foeName(view, index),
    ...foeMarks(foe),
    t('{hp} of {maxHp} HP', { hp: foe.hp, maxHp: foe.maxHp }),
  ].join(', ');
  return `${state}. ${t('Next: {move}.', { move: describeMove(view, index, names) })}`;
}

export function describeMove({ foes, heroes }: Battle, index: number, names: readonly string[]): string {
  const foe = at(foes, index);
  const move = t(moves[foe.move].title);
  if (heroes.length > 1 && monsters[foe.kind].isBoss)
    return t('{move} for up to {damage} on everyone', { move, damage: rawHit(foe) });
  const damage = hitOn(at(heroes, foe.victim), foe);
  return heroes.length > 1
    ? t('{move} for {damage} on {hero}', { move, damage, hero: at(names, foe.victim) })
    : t('{move} for {damage}', { move, damage });
}

export function placeTitle({ journey, stage, foes, place }: QuestView): string {
  if (journey) return dayTitle(journey);
  return stage === 'gate' || foes.some(({ kind }) => monsters[kind].isBoss)
    ? t('The Castle')
    : t(at(places, place).title);
}

/** What an enemy is, and what is on it, in a few words each. */
export function foeMarks({ traits: own, burn, chill, marked }: Foe): string[] {
  const marks = [
    burn > 0 && t('burn {burn}', { burn }),
    chill > 0 && t('chill {chill}', { chill }),
    marked > 0 && t('marked'),
  ];
  return [...own.map((id) => t(traits[id].title)), ...marks.filter((mark) => mark !== false)];
}

/** How things stand, in sentences. */
export function situation(view: QuestView, names: readonly string[]): string[] {
  if (view.stage === 'won' || view.stage === 'lost') return [];
  const heroes = view.heroes.map(({ hp, maxHp, mana }, seat) =>
    t('{hero}, {hp} of {maxHp} HP, {mana} mana.', { hero: at(names, seat), hp, maxHp, mana }),
  );
  const foes = view.foes.flatMap((foe, index) => (isStanding(foe) ? [describeFoe(view, index, names)] : []));
  const progress = t('{place}. Level {level}, {keys} of {most} keys.', {
    place: placeTitle(view),
    level: view.level,
    keys: view.keys.length,
    most: roamers.length,
  });
  return view.stage === 'fight' ? [...heroes, ...foes] : [progress];
}

export function narrate(event: QuestEvent, heroes: readonly { kind: HeroKind }[], names: readonly string[]): Line {
  const { kind, amount } = event;
  const [hero, heroKind] = [at(names, event.hero), at(heroes, event.hero).kind];
  const { weapon, armour } = heroClasses[heroKind];
  const foe = monsters[event.monster];
  const [monster, skill] = [t(foe.title), t(skillOf(heroKind, event.skill).title)];
  const means = event.move === 'breath' ? t('fiery breath') : t(foe.weapon.title.replace(`${foe.title} `, ''));
  const line = (mood: Mood, ...sentences: string[]): Line => ({ mood, text: sentences.join(' ') });
  switch (kind) {
    case 'arrive':
      return line('plain', t('You come to {place}.', { place: t(at(places, amount).title) }));
    case 'meet':
      return line('harm', t('A {monster} bars the way.', { monster }), t(foe.blurb));
    case 'engage':
      return foe.isBoss
        ? line('plain', t('The three keys turn. The Dragon wakes!'), t(foe.blurb))
        : line('plain', t('The fight is on.'));
    case 'gate':
      return line(
        'harm',
        t('Cut into the gate: “Few under level {maxLevel} come out again.” You are level {level}.', {
          maxLevel,
          level: amount,
        }),
      );
    case 'retreat':
      return line('plain', t('You turn back from the gate.'));
    case 'hit':
    case 'critical': {
      const blow = t('{hero}’s {skill} hits the {monster} for {amount}.', { hero, skill, monster, amount });
      return kind === 'hit' ? line('hero', blow) : line('hero', t('Critical!'), blow);
    }
    case 'mend':
      return line('help', t('{hero} recovers {amount} HP.', { hero, amount }));
    case 'drink':
      return line('help', t('{hero} drinks a Flask and recovers {amount} HP.', { hero, amount }));
    case 'guard':
      return line('hero', t('{hero} defends.', { hero }));
    case 'stun':
      return line('hero', t('The {monster} is stunned.', { monster }));
    case 'resist':
      return line('plain', t('The {monster} is ready for it, and is not stunned again.', { monster }));
    case 'vanish':
      return line('hero', t('{hero} fades from sight.', { hero }));
    case 'wound': {
      const blow = t('The {monster}’s {means} hits {hero} for {amount}.', { monster, means, hero, amount });
      if (event.move === 'critical') return line('harm', t('Critical!'), blow);
      return event.move === 'crush' ? line('harm', t('Crush!'), blow) : line('harm', blow);
    }
    case 'block':
      return line(
        'help',
        t('{hero} blocks the {monster}’s {means} and takes {amount}.', { hero, monster, means, amount }),
      );
    case 'counter':
      return line('hero', t('{hero} returns {amount} to the {monster}.', { hero, amount, monster }));
    case 'dodge':
      return line('help', t('{hero} dodges the {monster}’s {means}.', { hero, monster, means }));
    case 'reel':
      return line('help', t('The {monster} reels, and {hero} is spared.', { monster, hero }));
    case 'drain':
      return line('harm', t('The {monster} drains {amount} HP.', { monster, amount }));
    case 'revive':
      return line('harm', t('The {monster} falls apart, and rises again with {amount} HP!', { monster, amount }));
    case 'slay':
      return line('prize', t('The {monster} is defeated.', { monster }));
    case 'fall':
      return line('harm', t('{hero} falls.', { hero }));
    case 'victory':
      return line('prize', t('Victory! +{amount} experience. HP and mana are restored.', { amount }));
    case 'key':
      return line(
        'prize',
        t('The {monster} drops its key! You hold {amount} of {most}.', { monster, amount, most: roamers.length }),
      );
    case 'level':
      return line('prize', t('Level {level}! Maximum HP and mana rise.', { level: amount }));
    case 'weapon':
      return line('prize', t('{hero} finds a {weapon} +{amount}.', { hero, weapon: t(weapon.title), amount }));
    case 'armour':
      return line('prize', t('{hero} finds {armour} +{amount}.', { hero, armour: t(armour.title), amount }));
    case 'won':
      return line('prize', t(epilogues.won));
    case 'lost':
      return line('harm', t(epilogues.lost));
    default:
      return line(...narrateJourney(event, names));
  }
}
