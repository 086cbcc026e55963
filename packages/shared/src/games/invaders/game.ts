import * as z from 'zod';
import type { Game } from '../../engine/game';
import { handicapsOf } from '../../engine/handicap';
import { at } from '../../engine/lists';
import { noChoices } from '../../engine/options';
import { createRng } from '../../engine/rng';
import { achievements } from './achievements';
import { createBot } from './bot';
import { modeRules } from './modes';
import { outcomeOf, standingOf } from './outcome';
import { createPredictor, eventKey } from './prediction';
import { eventSchema, intentSchema, publicViewSchema, seatViewSchema } from './schemas';
import { copyView, type Invaders, type ModeId, type State } from './state';
import { check, step } from './step';
import { campaign, shipTypes, ticksPerSecond } from './tuning';
import { createState, withWaveKinds } from './waves';

const level = z
  .int()
  .min(1)
  .max(campaign.levels.length)
  .default(1)
  .meta({ title: 'Starting level', description: 'Starting above level 1 sets no record.' });

const saucer = z
  .boolean()
  .default(true)
  .meta({ title: 'Saucer', description: 'A harmless saucer crosses the top now and then, for bonus points.' });

function extraLife(mode: ModeId): z.ZodType {
  const description = `One more ship at ${modeRules[mode].extraLifeScore} points.`;
  return z.boolean().default(false).meta({ title: 'Extra life', description });
}

const ship = z
  .enum(shipTypes)
  .default('standard')
  .meta({
    title: 'Ship',
    description: 'Quick is fast and frail. Rocket is slow and tough, and its shots burst.',
    labels: { standard: 'Standard', quick: 'Quick', rocket: 'Rocket' },
  });

const common = { minSeats: 1, maxSeats: 4, ranking: { best: 'highest', unit: 'points' } } as const;

export const invaders: Game<Invaders> = {
  id: 'invaders',
  title: 'Invaders',
  rulesVersion: 1,
  stateVersion: 2,
  timing: 'world',
  ticksPerSecond,
  modes: [
    {
      ...common,
      id: 'campaign',
      title: 'Campaign',
      blurb: 'Three ships against three levels, each faster than the last.',
      options: z.strictObject({ level, saucer, extraLife: extraLife('campaign') }),
      loadout: noChoices,
    },
    {
      ...common,
      id: 'endless',
      title: 'Endless',
      blurb: 'Keep three towers standing for as long as you can.',
      options: z.strictObject({ saucer, extraLife: extraLife('endless') }),
      loadout: noChoices,
    },
    {
      ...common,
      id: 'onslaught',
      title: 'Onslaught',
      blurb: 'Divers, snipers and bosses. Pick a ship, charge your shots and buy upgrades.',
      options: z.strictObject({ saucer }),
      loadout: z.strictObject({ ship }),
    },
  ],
  schemas: { intent: intentSchema, publicView: publicViewSchema, seatView: seatViewSchema, event: eventSchema },
  create: (setup, seed) => Object.assign(createState(setup, seed), handicapsOf(setup)),
  restore: (stored) => withWaveKinds(stored as State),
  check,
  step,
  publicView: copyView,
  seatView: (state, seat) => ({ helm: { ...at(state.helms, seat) }, march: { ...state.march } }),
  outcome: outcomeOf,
  isDecided: ({ status }) => status.ending !== null,
  shortRounds: { standing: standingOf, pool: [{ mode: 'campaign' }, { mode: 'endless' }, { mode: 'onslaught' }] },
  takeOver: (state, seed) => void Object.assign(state, { rng: createRng(seed) }),
  dailies: [{ mode: 'onslaught' }, { mode: 'campaign' }, { mode: 'endless' }],
  achievements,
  createBot,
  createPredictor,
  eventKey,
};
