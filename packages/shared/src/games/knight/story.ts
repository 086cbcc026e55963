import { at } from '../../engine/lists';
import { hitOn, isStanding, rawHit } from './damage';
import { dayTitle, narrateJourney } from './expedition/story';
import { traits } from './expedition/traits';
import { type HeroKind, heroClasses, skillOf } from './heroes';
import { flask } from './items';
import { monsters, moves, roamers } from './monsters';
import { places } from './places';
import type { Battle, Foe, QuestEvent, QuestView } from './schemas';
import { maxLevel } from './tuning';

export const prologue =
  'A Dragon has cursed the land of Javanest, and its people roam the roads as Goblins, Skeletons and Vampires. ' +
  'Each kind hides one of the three keys to its Castle. Win the keys and slay the Dragon, and the curse is broken.';

export const epilogues = {
  won: 'The Dragon is slain and the curse is broken. All over Javanest, people wake in their own shapes again.',
  lost: 'The quest ends here. Javanest stays cursed, and waits for another hero.',
};

/** Whose news a line is, which gives it its colour. */
export type Mood = 'plain' | 'hero' | 'harm' | 'help' | 'prize';

export interface Line {
  mood: Mood;
  text: string;
}

/** A lone hero goes by its class, and one in a party by its player's name. */
export function heroNames(heroes: readonly { kind: HeroKind }[], players: readonly { name: string }[]): string[] {
  return heroes.map(({ kind }, seat) => (heroes.length > 1 && players[seat]?.name) || heroClasses[kind].title);
}

/** Enemies of one kind are told apart by a letter. */
export function foeName({ foes }: Battle, index: number): string {
  const { kind } = at(foes, index);
  const isOnlyOne = foes.filter((foe) => foe.kind === kind).length === 1;
  const before = foes.slice(0, index).filter((foe) => foe.kind === kind).length;
  return isOnlyOne ? monsters[kind].title : `${monsters[kind].title} ${'ABCDE'.charAt(before)}`;
}

/** An enemy's HP and next move. */
export function describeFoe(view: QuestView, index: number, names: readonly string[]): string {
  const foe = at(view.foes, index);
  const state = [foeName(view, index), ...foeMarks(foe), `${foe.hp} of ${foe.maxHp} HP`].join(', ');
  return `${state}. Next: ${describeMove(view, index, names)}.`;
}

export function describeMove({ foes, heroes }: Battle, index: number, names: readonly string[]): string {
  const foe = at(foes, index);
  const { title } = moves[foe.move];
  if (heroes.length > 1 && monsters[foe.kind].isBoss) return `${title} for up to ${rawHit(foe)} on everyone`;
  const move = `${title} for ${hitOn(at(heroes, foe.victim), foe)}`;
  return heroes.length > 1 ? `${move} on ${names[foe.victim]}` : move;
}

export function placeTitle({ journey, stage, foes, place }: QuestView): string {
  if (journey) return dayTitle(journey);
  return stage === 'gate' || foes.some(({ kind }) => monsters[kind].isBoss) ? 'The Castle' : at(places, place).title;
}

/** What an enemy is, and what is on it, in a few words each. */
export function foeMarks({ traits: own, burn, chill, marked }: Foe): string[] {
  const marks = [burn > 0 && `burn ${burn}`, chill > 0 && `chill ${chill}`, marked > 0 && 'marked'];
  return [...own.map((id) => traits[id].title), ...marks.filter((mark) => mark !== false)];
}

/** How things stand, in sentences. */
export function situation(view: QuestView, names: readonly string[]): string[] {
  if (view.stage === 'won' || view.stage === 'lost') return [];
  const heroes = view.heroes.map(({ hp, maxHp, mana }, seat) => `${names[seat]}, ${hp} of ${maxHp} HP, ${mana} mana.`);
  const foes = view.foes.flatMap((foe, index) => (isStanding(foe) ? [describeFoe(view, index, names)] : []));
  const progress = `${placeTitle(view)}. Level ${view.level}, ${view.keys.length} of ${roamers.length} keys.`;
  return view.stage === 'fight' ? [...heroes, ...foes] : [progress];
}

export function narrate(event: QuestEvent, heroes: readonly { kind: HeroKind }[], names: readonly string[]): Line {
  const { kind, amount } = event;
  const [hero, heroKind] = [names[event.hero], at(heroes, event.hero).kind];
  const { weapon, armour } = heroClasses[heroKind];
  const monster = monsters[event.monster];
  const [foe, skill] = [`the ${monster.title}`, skillOf(heroKind, event.skill).title];
  const Foe = `The ${monster.title}`;
  const means = event.move === 'breath' ? 'fiery breath' : monster.weapon.title.replace(`${monster.title} `, '');
  const line = (mood: Mood, text: string): Line => ({ mood, text });
  switch (kind) {
    case 'arrive':
      return line('plain', `You come to ${at(places, amount).title}.`);
    case 'meet':
      return line('harm', `A ${monster.title} bars the way. ${monster.blurb}`);
    case 'engage':
      return line('plain', monster.isBoss ? `The three keys turn. ${Foe} wakes! ${monster.blurb}` : 'The fight is on.');
    case 'gate':
      return line('harm', `Cut into the gate: “Few under level ${maxLevel} come out again.” You are level ${amount}.`);
    case 'retreat':
      return line('plain', 'You turn back from the gate.');
    case 'hit':
      return line('hero', `${hero}’s ${skill} hits ${foe} for ${amount}.`);
    case 'critical':
      return line('hero', `Critical! ${hero}’s ${skill} hits ${foe} for ${amount}.`);
    case 'mend':
      return line('help', `${hero} recovers ${amount} HP.`);
    case 'drink':
      return line('help', `${hero} drinks a ${flask.title} and recovers ${amount} HP.`);
    case 'guard':
      return line('hero', `${hero} defends.`);
    case 'stun':
      return line('hero', `${Foe} is stunned.`);
    case 'resist':
      return line('plain', `${Foe} is ready for it, and is not stunned again.`);
    case 'vanish':
      return line('hero', `${hero} fades from sight.`);
    case 'wound':
      return line(
        'harm',
        `${event.move === 'critical' || event.move === 'crush' ? `${moves[event.move].title}! ` : ''}${Foe}’s ${means} hits ${hero} for ${amount}.`,
      );
    case 'block':
      return line('help', `${hero} blocks ${foe}’s ${means} and takes ${amount}.`);
    case 'counter':
      return line('hero', `${hero} returns ${amount} to ${foe}.`);
    case 'dodge':
      return line('help', `${hero} dodges ${foe}’s ${means}.`);
    case 'reel':
      return line('help', `${Foe} reels, and ${hero} is spared.`);
    case 'drain':
      return line('harm', `${Foe} drains ${amount} HP.`);
    case 'revive':
      return line('harm', `${Foe} falls apart, and rises again with ${amount} HP!`);
    case 'slay':
      return line('prize', `${Foe} is defeated.`);
    case 'fall':
      return line('harm', `${hero} falls.`);
    case 'victory':
      return line('prize', `Victory! +${amount} experience. HP and mana are restored.`);
    case 'key':
      return line('prize', `${Foe} drops its key! You hold ${amount} of ${roamers.length}.`);
    case 'level':
      return line('prize', `Level ${amount}! Maximum HP and mana rise.`);
    case 'weapon':
      return line('prize', `${hero} finds a ${weapon.title} +${amount}.`);
    case 'armour':
      return line('prize', `${hero} finds ${armour.title} +${amount}.`);
    case 'won':
      return line('prize', epilogues.won);
    case 'lost':
      return line('harm', epilogues.lost);
    default:
      return line(...narrateJourney(event, names));
  }
}
