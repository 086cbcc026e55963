import * as z from 'zod';
import type { Game, Outcome, Seat, SeatOutcome } from '../../engine/game';
import { at } from '../../engine/lists';
import { createRng } from '../../engine/rng';
import { en, phrase, say } from '../../i18n/translate';
import { achievements } from './achievements';
import { createBot } from './bot';
import { plainFoe, plainHero } from './combatants';
import { scoreOf } from './expedition/journey';
import { type HeroKind, heroClasses } from './heroes';
import { choose, createQuest } from './quest';
import { hasFallen, passAction, refusalOf } from './refusals';
import {
  eventSchema,
  expeditionOptionsSchema,
  intentSchema,
  type Knight,
  loadoutSchema,
  optionsSchema,
  type Quest,
  type QuestView,
  viewSchema,
} from './schemas';
import { epilogues } from './story';
import { ticksPerSecond, tuning } from './tuning';

export const knight: Game<Knight> = {
  id: 'knight',
  title: 'Java Knight',
  rulesVersion: 1,
  stateVersion: 2,
  timing: 'turn',
  ticksPerSecond,
  modes: [
    {
      id: 'quest',
      title: 'Quest',
      blurb: 'Find three keys and slay the Dragon, in as few turns of fighting as you dare.',
      minSeats: 1,
      maxSeats: 4,
      options: optionsSchema,
      loadout: loadoutSchema,
      ranking: { best: 'lowest', unit: 'turns' },
    },
    {
      id: 'expedition',
      title: 'Expedition',
      blurb: 'Fifteen days to the Castle: choose your road, and gather relics that work together.',
      minSeats: 1,
      maxSeats: 4,
      options: expeditionOptionsSchema,
      loadout: loadoutSchema,
      ranking: { best: 'highest', unit: 'points' },
    },
  ],
  schemas: { intent: intentSchema, publicView: viewSchema, seatView: z.strictObject({}), event: eventSchema },
  create: createQuest,
  restore: (stored) => withExpeditionFields(stored as Quest),
  check: refusalOf,
  step(quest, command, emit) {
    if (command.type === 'intent') choose(quest, command.seat, command.intent, emit);
    if (command.type !== 'tick' || !(hasEnded(quest) || isWaiting(quest))) return;
    quest.waitedTicks++;
    quest.over ||= hasEnded(quest) && quest.waitedTicks >= tuning.epilogueTicks;
  },
  publicView,
  seatView: () => ({}),
  outcome: (quest) => (quest.over ? outcomeOf(quest) : null),
  takeOver: (quest, seed) => void Object.assign(quest, { rng: createRng(seed), waitedTicks: 0 }),
  dailies: [{ mode: 'expedition' }],
  achievements,
  createBot,
  isDecided: hasEnded,
  turns: {
    isAwaited,
    isOverdue: (quest, seat) => quest.waitedTicks >= choiceTicksOf(quest) && isAwaited(quest, seat),
    pass: (quest, seat) =>
      hasFallen(quest, seat) && !isWaiting(quest) ? { turn: quest.turn, action: passAction } : null,
  },
};

/** A Quest that was saved before there were Expeditions lacks what only they use. */
function withExpeditionFields(quest: Quest): Quest {
  if (quest.journey !== undefined) return quest;
  return {
    ...quest,
    heroes: quest.heroes.map((hero) => ({ ...hero, ...plainHero() })),
    foes: quest.foes.map((foe) => ({ ...foe, ...plainFoe() })),
    log: quest.log.map((event) => ({ ...event, detail: 0 })),
    journey: null,
  };
}

/** Relics, shops and events take longer to read. */
function choiceTicksOf({ journey, stage }: Quest): number {
  return tuning.choiceTicks * (journey && stage !== 'fight' ? 2 : 1);
}

function hasEnded({ stage }: Quest): boolean {
  return stage === 'won' || stage === 'lost';
}

/** The timer runs from the first choice of a turn, so a party that has all stepped away loses nothing. */
function isWaiting({ heroes }: Quest): boolean {
  return heroes.some(({ choice }) => choice);
}

function isAwaited(quest: Quest, seat: Seat): boolean {
  return isWaiting(quest) && !at(quest.heroes, seat).choice && !hasFallen(quest, seat);
}

function publicView(quest: Quest): QuestView {
  const { turn, stage, place, experience, level, victories, rounds } = quest;
  const ticksLeft = Math.max(0, (hasEnded(quest) ? tuning.epilogueTicks : choiceTicksOf(quest)) - quest.waitedTicks);
  return {
    turn,
    stage,
    place,
    heroes: quest.heroes.map((hero) => ({ ...hero, choice: hero.choice && { ...hero.choice } })),
    foes: quest.foes.map((foe) => ({ ...foe })),
    keys: [...quest.keys],
    experience,
    level,
    victories,
    rounds,
    secondsLeft: isWaiting(quest) ? Math.ceil(ticksLeft / ticksPerSecond) : null,
    // A line never changes once it is written.
    log: [...quest.log],
    journey: quest.journey && { ...quest.journey },
  };
}

function heroStat(kind: HeroKind, level: number): SeatOutcome['stats'][number] {
  const words = phrase('{hero}, level {level}', { hero: { key: heroClasses[kind].title }, level });
  return { label: en('Hero'), value: say(words), phrase: words };
}

function outcomeOf(quest: Quest): Outcome {
  const { stage, heroes, experience, level, victories, rounds, short, journey } = quest;
  const score = journey ? scoreOf(quest, journey) : experience;
  const result = stage === 'won' ? 'won' : 'lost';
  return {
    result,
    reason: epilogues[result],
    seats: heroes.map(({ kind, damageDealt }) => ({
      place: 1,
      score,
      stats: [
        heroStat(kind, level),
        ...(journey
          ? [
              { label: en('Day'), value: String(Math.min(journey.day, journey.map.length)) },
              { label: en('Difficulty'), value: String(journey.difficulty) },
            ]
          : []),
        { label: en('Victories'), value: String(victories) },
        { label: en('Turns'), value: String(rounds) },
        { label: en('Damage'), value: String(damageDealt) },
      ],
    })),
    record: journey ? score : result === 'won' && !short ? rounds : null,
  };
}
