import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { aimsAt, canStun, counterTo, effectOf, heedsDefend, incoming, isStanding } from './damage';
import { offersOf } from './expedition/menu';
import { relics } from './expedition/relics';
import { mostExposed } from './expedition/tactics';
import { journeyTuning } from './expedition/tuning';
import { manaCosts, type SkillId, skillIds, skillOf } from './heroes';
import { flask } from './items';
import { monsters } from './monsters';
import { places } from './places';
import { refusalOf } from './refusals';
import type { Action, Intent, QuestView } from './schemas';
import { foeName } from './story';
import { maxLevel } from './tuning';

export interface MenuItem {
  /** Its number key. */
  key: number;
  title: string;
  /** In mana, for a skill. */
  cost: number | null;
  effect: string;
  /** Why it cannot be chosen now. */
  refusal: string | null;
  /** Null for the item that only aims at the next enemy. */
  intent: Intent | null;
}

/** The first enemy that stands, from the index `wished` on and round. */
export function aimOf({ foes }: QuestView, wished: number): number {
  const later = foes.findIndex((foe, index) => index >= wished && isStanding(foe));
  return later >= 0 ? later : Math.max(0, foes.findIndex(isStanding));
}

/** What a seat may choose from, for the page, the terminal and the easy bot alike. */
export function menuOf(view: QuestView, seat: Seat, wishedAim = 0): MenuItem[] {
  const hero = at(view.heroes, seat);
  const item = (key: number, title: string, effect: string, action: Action, target = 0): MenuItem => {
    const intent = { turn: view.turn, action, target };
    return { key, title, cost: null, effect, refusal: refusalOf(view, seat, intent)?.message ?? null, intent };
  };
  switch (view.stage) {
    case 'road':
      return [
        item(1, 'Fight', view.foes.map(({ kind }) => monsters[kind].title).join(', '), 'fight'),
        ...at(places, view.place).roads.map((road, index) =>
          item(2 + index, `To ${at(places, road).title}`, 'Meet another enemy', 'move', road),
        ),
        item(5, 'To the Castle', 'Face the Dragon', 'castle'),
      ];
    case 'gate':
      return [
        item(1, 'Enter anyway', `Face the Dragon at level ${view.level}`, 'castle'),
        item(2, 'Turn back', `Train to level ${maxLevel} first`, 'back'),
      ];
    case 'fight': {
      const aim = aimOf(view, wishedAim);
      const skills = skillIds.map((id, index) => ({
        ...item(index + 1, skillOf(hero.kind, id).title, describe(view, seat, id, aim), id, aim),
        cost: manaCosts[id],
      }));
      const sip = item(6, `${flask.title} ×${hero.flasks}`, `+${flask.heals} HP, and you still act`, 'flask');
      const effect = `Now: ${foeName(view, aim)}`;
      const next: MenuItem = { key: 7, title: 'Next target', cost: null, effect, refusal: null, intent: null };
      const aiming = view.foes.filter(isStanding).length > 1 ? [next] : [];
      if (!view.journey || !view.heroes.some((other) => other !== hero && isStanding(other)))
        return [...skills, sip, ...aiming];
      const companion = mostExposed(view, seat);
      const cover = item(8, `Cover ${companion + 1}`, 'Defend for them', 'cover', companion);
      const mark = item(9, 'Mark', `Blows +${journeyTuning.markPercent}%, two turns`, 'mark', aim);
      return [...skills, sip, ...aiming, { ...cover, cost: manaCosts.defend }, { ...mark, cost: 0 }];
    }
    case 'map':
    case 'spoils':
    case 'shop':
    case 'event': {
      const offers = view.journey ? offersOf(view, view.journey, hero) : [];
      return offers.map(({ title, effect, action, target }, index) => item(index + 1, title, effect, action, target));
    }
    // Not 1, which someone may still be hammering.
    case 'won':
    case 'lost':
      return [item(0, 'Close the tale', 'See the results', 'finish')];
  }
}

function describe(view: QuestView, seat: Seat, skill: SkillId, aim: number): string {
  const [hero, foe] = [at(view.heroes, seat), at(view.foes, aim)];
  const { least, most, heals, guards, stuns, hides } = effectOf(hero, skill, foe);
  const parts = [
    most > 0 && `${least}–${most} damage`,
    heals > 0 && `+${heals} HP`,
    guards && describeGuard(view, seat),
    stuns && (canStun(foe, seat) ? 'stuns' : 'no stun this turn'),
    hides && (hero.hidden ? 'Already unseen' : 'Dodge, then a critical'),
    ...hero.relics.filter((id) => relics[id].on === skill).map((id) => relics[id].title),
  ];
  return parts.filter(Boolean).join(', ');
}

function describeGuard(view: QuestView, seat: Seat): string {
  const hero = at(view.heroes, seat);
  const attackers = view.foes.filter((foe) => aimsAt(foe, seat)).slice(hero.hidden ? 1 : 0);
  if (attackers.length === 0) return 'Nothing to block';
  if (!attackers.some(heedsDefend)) return `The ${monsters[at(attackers, 0).kind].title} ignores it`;
  const returned = attackers.reduce((sum, foe) => sum + counterTo(foe), 0);
  return `Take ${incoming(view, hero, seat, true)} of ${incoming(view, hero, seat)}, return ${returned}`;
}
