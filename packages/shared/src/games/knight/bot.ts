import type { Bot, CommonLevel, Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { pick, type Rng } from '../../engine/rng';
import { isSkill } from './combat';
import { isStanding } from './damage';
import { plan } from './expedition/planning';
import { byLookingAhead, wantsFlask } from './expedition/tactics';
import { byForecast, looksSafe } from './forecast';
import { byHabit, isReadyForCastle, isWorthFighting, looksBeatable, needsFlask, sensible } from './habits';
import { menuOf } from './menu';
import { places } from './places';
import { leadingVote } from './quest';
import type { Choice, Intent, Journey, Knight, QuestView } from './schemas';
import { tuning } from './tuning';

/** A bot that nobody is waiting for acts this seldom, so that it can be watched. */
const paceTicks = 3;

export function createBot(level: CommonLevel, rng: Rng, seat: Seat): Bot<Knight> {
  return {
    think: ({ public: view }, tick) => (isDue(view, seat, tick) ? [decide(level, view, seat, rng)] : []),
  };
}

/** People hold the first seats. A bot lets them lead, so it never starts their timer and never outvotes them. */
function isDue({ stage, heroes, secondsLeft }: QuestView, seat: Seat, tick: number): boolean {
  const hero = at(heroes, seat);
  if (hero.choice || (stage === 'fight' && !isStanding(hero))) return false;
  if (secondsLeft === 0 || (stage === 'fight' && secondsLeft !== null)) return true;
  const leaders = heroes.slice(0, seat).filter((each) => stage !== 'fight' || isStanding(each));
  return leaders.every(({ choice }) => choice) && (secondsLeft !== null || tick % paceTicks === 0);
}

export function decide(level: CommonLevel, view: QuestView, seat: Seat, rng: Rng): Intent {
  if (level === 'easy') {
    const allowed = menuOf(view, seat).flatMap(({ intent, refusal }) => (intent && !refusal ? [intent] : []));
    return pick(rng, allowed);
  }
  if (view.journey) return { turn: view.turn, ...onJourney(level, view, view.journey, seat) };
  return { turn: view.turn, ...(view.stage === 'fight' ? inFight(level, view, seat) : onRoad(level, view, rng)) };
}

function onJourney(level: CommonLevel, view: QuestView, journey: Journey, seat: Seat): Choice {
  const { stage } = view;
  if (stage === 'won' || stage === 'lost') return { action: 'finish', target: 0 };
  if (stage !== 'fight')
    return ((stage === 'map' || stage === 'event') && leadingVote(view.heroes)) || plan(view, journey, seat);
  const choice = byLookingAhead(view, seat, level === 'hard');
  return wantsFlask(view, seat, choice) ? { ...choice, action: 'flask' } : choice;
}

function inFight(level: CommonLevel, view: QuestView, seat: Seat): Choice {
  const { action, target } = level === 'hard' ? byForecast(view, seat) : byHabit(view, seat, sensible);
  return { action: isSkill(action) && needsFlask(view, seat, action, target) ? 'flask' : action, target };
}

function onRoad(level: CommonLevel, view: QuestView, rng: Rng): Choice {
  const vote = leadingVote(view.heroes);
  if (vote) return vote;
  if (view.stage !== 'road') return { action: view.stage === 'gate' ? 'back' : 'finish', target: 0 };
  const wantsGear = level === 'hard' && view.heroes.some((hero) => hero.weaponUpgrades < tuning.maxWeaponUpgrades);
  if (isReadyForCastle(view) && !wantsGear) return { action: 'castle', target: 0 };
  const isWanted = isWorthFighting(view) || (wantsGear && view.foes.length > 0);
  if (isWanted && (level === 'hard' ? looksSafe(view) : looksBeatable(view))) return { action: 'fight', target: 0 };
  return { action: 'move', target: pick<number>(rng, at(places, view.place).roads) };
}
