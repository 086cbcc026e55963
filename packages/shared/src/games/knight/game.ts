import * as z from 'zod';
import type { Game, Outcome, Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { createBot } from './bot';
import { heroClasses } from './heroes';
import { choose, createQuest } from './quest';
import { hasFallen, passAction, refusalOf } from './refusals';
import {
  eventSchema,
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
  ],
  schemas: { intent: intentSchema, publicView: viewSchema, seatView: z.strictObject({}), event: eventSchema },
  create: createQuest,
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
  createBot,
  isDecided: hasEnded,
  turns: {
    isAwaited,
    isOverdue: (quest, seat) => quest.waitedTicks >= tuning.choiceTicks && isAwaited(quest, seat),
    pass: (quest, seat) =>
      hasFallen(quest, seat) && !isWaiting(quest) ? { turn: quest.turn, action: passAction } : null,
  },
};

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
  const ticksLeft = Math.max(0, (hasEnded(quest) ? tuning.epilogueTicks : tuning.choiceTicks) - quest.waitedTicks);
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
  };
}

function outcomeOf({ stage, heroes, experience, level, victories, rounds, short }: Quest): Outcome {
  const result = stage === 'won' ? 'won' : 'lost';
  return {
    result,
    reason: epilogues[result],
    seats: heroes.map(({ kind, damageDealt }) => ({
      place: 1,
      score: experience,
      stats: [
        { label: 'Hero', value: `${heroClasses[kind].title}, level ${level}` },
        { label: 'Victories', value: String(victories) },
        { label: 'Turns', value: String(rounds) },
        { label: 'Damage', value: String(damageDealt) },
      ],
    })),
    record: result === 'won' && !short ? rounds : null,
  };
}
