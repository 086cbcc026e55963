import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { t } from '../../i18n/translate';
import { wordsOfProblem } from '../../protocol/errors';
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
import type { Action, Foe, Intent, QuestView } from './schemas';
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
    const refusal = refusalOf(view, seat, intent);
    return { key, title, cost: null, effect, refusal: refusal && wordsOfProblem(refusal), intent };
  };
  switch (view.stage) {
    case 'road':
      return [
        item(1, t('Fight'), view.foes.map(({ kind }) => t(monsters[kind].title)).join(', '), 'fight'),
        ...at(places, view.place).roads.map((road, index) =>
          item(2 + index, t('To {place}', { place: t(at(places, road).title) }), t('Meet another enemy'), 'move', road),
        ),
        item(5, t('To the Castle'), t('Face the Dragon'), 'castle'),
      ];
    case 'gate':
      return [
        item(1, t('Enter anyway'), t('Face the Dragon at level {level}', { level: view.level }), 'castle'),
        item(2, t('Turn back'), t('Train to level {level} first', { level: maxLevel }), 'back'),
      ];
    case 'fight': {
      const aim = aimOf(view, wishedAim);
      const skills = skillIds.map((id, index) => ({
        ...item(index + 1, t(skillOf(hero.kind, id).title), describe(view, seat, id, aim), id, aim),
        cost: manaCosts[id],
      }));
      const sip = item(
        6,
        `${t(flask.title)} ×${hero.flasks}`,
        t('+{hp} HP, and you still act', { hp: flask.heals }),
        'flask',
      );
      const effect = t('Now: {monster}', { monster: foeName(view, aim) });
      const next: MenuItem = { key: 7, title: t('Next target'), cost: null, effect, refusal: null, intent: null };
      const aiming = view.foes.filter(isStanding).length > 1 ? [next] : [];
      if (!view.journey || !view.heroes.some((other) => other !== hero && isStanding(other)))
        return [...skills, sip, ...aiming];
      const companion = mostExposed(view, seat);
      const attackers = view.foes.filter((foe) => aimsAt(foe, companion));
      const covering = describeUnheeded(attackers) ?? t('Defend for them');
      const cover = item(8, t('Cover {seat}', { seat: companion + 1 }), covering, 'cover', companion);
      const mark = item(
        9,
        t('Mark'),
        t('Blows +{percent}%, two turns', { percent: journeyTuning.markPercent }),
        'mark',
        aim,
      );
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
      return [item(0, t('Close the tale'), t('See the results'), 'finish')];
  }
}

function describe(view: QuestView, seat: Seat, skill: SkillId, aim: number): string {
  const [hero, foe] = [at(view.heroes, seat), at(view.foes, aim)];
  const { least, most, heals, guards, stuns, hides } = effectOf(hero, skill, foe);
  const hooked = hero.relics.filter((id) => relics[id].on === skill);
  const parts = [
    most > 0 && t('{least}–{most} damage', { least, most }),
    heals > 0 && t('+{amount} HP', { amount: heals }),
    guards && describeGuard(view, seat),
    stuns && (canStun(foe, seat) ? t('stuns') : t('no stun this turn')),
    hides && (hero.hidden ? t('Already unseen') : t('Dodge, then a critical')),
    hooked.length > 1
      ? t('{count, plural, one {# relic} other {# relics}}', { count: hooked.length })
      : hooked[0] && t(relics[hooked[0]].title),
  ];
  return parts.filter(Boolean).join(', ');
}

/** Null unless there are attackers, and all of them ignore Defend. */
function describeUnheeded(attackers: Foe[]): string | null {
  const [first] = attackers;
  if (!first || attackers.some(heedsDefend)) return null;
  return t('The {monster} ignores it', { monster: t(monsters[first.kind].title) });
}

function describeGuard(view: QuestView, seat: Seat): string {
  const hero = at(view.heroes, seat);
  const attackers = view.foes.filter((foe) => aimsAt(foe, seat)).slice(hero.hidden ? 1 : 0);
  if (attackers.length === 0) return t('Nothing to block');
  const unheeded = describeUnheeded(attackers);
  if (unheeded) return unheeded;
  const returned = attackers.reduce((sum, foe) => sum + counterTo(foe), 0);
  return t('Take {taken} of {whole}, return {returned}', {
    taken: incoming(view, hero, seat, true),
    whole: incoming(view, hero, seat),
    returned,
  });
}
