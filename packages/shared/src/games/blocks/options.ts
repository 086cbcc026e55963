import * as z from 'zod';
import type { Mode } from '../../engine/game';
import { tuning } from './tuning';

export const maxSeats = 9;

const handlingSchema = z.strictObject({
  repeatDelay: z.int().min(2).max(20).default(10).meta({
    title: 'Repeat delay',
    description: 'Frames (1/60 s) before a held side key starts to repeat.',
  }),
  repeatRate: z.int().min(0).max(6).default(2).meta({
    title: 'Repeat rate',
    description: 'Frames between repeats. At 0 the piece goes straight to the wall.',
  }),
  softDrop: z
    .enum(['5', '10', '20', '40', 'instant'])
    .default('20')
    .meta({
      title: 'Soft drop',
      description: 'How much faster a piece falls while you hold down.',
      labels: { 5: '5×', 10: '10×', 20: '20×', 40: '40×', instant: 'Instant' },
      sameForBots: true,
    }),
  freshSoftDrop: z
    .boolean()
    .default(true)
    .meta({
      title: 'New press for each piece',
      description: 'A soft drop that is still held leaves the next piece at the top.',
      shownWhen: { field: 'softDrop', is: ['instant'] },
    }),
});
export type Handling = z.infer<typeof handlingSchema>;

export const teamCounts = { none: 0, two: 2, three: 3, four: 4 } as const;
export const teamChoices = ['any', 'red', 'blue', 'green', 'yellow'] as const;

const versusLoadout = handlingSchema.extend({
  team: z
    .enum(teamChoices)
    .default('any')
    .meta({
      title: 'Team',
      description: 'Any puts you in the smallest. Two teams are Red and Blue.',
      sameForBots: true,
      shownWhen: { field: 'teams', is: ['two', 'three', 'four'] },
    }),
});
export type Loadout = Handling & Partial<z.infer<typeof versusLoadout>>;

const itemSets = ['first', 'second'] as const;
export type ItemSet = (typeof itemSets)[number];

const devices = z.boolean().default(false).meta({
  title: 'Touch and gamepad',
  description: 'Lets people play without a keyboard.',
  keepsRecords: true,
});

const versusOptions = z.strictObject({
  wins: z.int().min(1).max(7).default(1).meta({
    title: 'Rounds to win',
    description: 'The first to win this many rounds wins the match.',
  }),
  items: z.boolean().default(true).meta({ title: 'Items', description: 'One piece in ten carries an item.' }),
  itemSet: z
    .enum([...itemSets, 'both'])
    .default('first')
    .meta({
      title: 'Item set',
      shownWhen: { field: 'items', is: [true] },
    }),
  teams: z.enum(['none', 'two', 'three', 'four']).default('none').meta({
    title: 'Teams',
  }),
  devices,
});

const level = z.int().min(1).max(tuning.gravity.length).default(1);

const marathonOptions = z.strictObject({
  level: level.meta({
    title: 'Starting level',
    description: 'Higher levels fall faster and score more.',
  }),
  endless: z
    .boolean()
    .default(false)
    .meta({ title: 'Endless', description: `Play on past ${tuning.marathonLines} lines.` }),
  devices,
});

const digOptions = z.strictObject({
  rows: z.int().min(5).max(100).default(tuning.digRows).meta({ title: 'Rows', description: 'How deep to dig.' }),
  devices,
});

const practiceOptions = z.strictObject({
  finesse: z.boolean().default(true).meta({
    title: 'Retry on a finesse fault',
    description: 'A piece that took more presses than it needs comes again.',
  }),
  level: level.meta({ title: 'Level', description: 'How fast pieces fall. It never rises.' }),
  endless: z
    .boolean()
    .default(false)
    .meta({ title: 'Endless', description: `Play on past ${tuning.sprintLines} lines.` }),
  devices,
});

/** Each mode has some of these. */
export type Options = Partial<
  z.infer<typeof versusOptions> &
    z.infer<typeof marathonOptions> &
    z.infer<typeof digOptions> &
    z.infer<typeof practiceOptions>
>;

const solo = { minSeats: 1, maxSeats: 1, loadout: handlingSchema };

export const modes: readonly [Mode, ...Mode[]] = [
  {
    id: 'versus',
    title: 'Versus',
    blurb: 'Clear lines to bury the others, and fire items at them. The last one standing wins.',
    minSeats: 2,
    maxSeats,
    isContest: true,
    hasRatings: true,
    options: versusOptions,
    loadout: versusLoadout,
    ranking: { best: 'highest', unit: 'points' },
  },
  {
    ...solo,
    id: 'marathon',
    title: 'Marathon',
    blurb: `Score all you can in ${tuning.marathonLines} lines, as the pieces fall ever faster.`,
    options: marathonOptions,
    ranking: { best: 'highest', unit: 'points' },
  },
  {
    ...solo,
    id: 'sprint',
    title: 'Sprint',
    blurb: `Clear ${tuning.sprintLines} lines against the clock.`,
    options: z.strictObject({ devices }),
    ranking: { best: 'lowest', unit: 'ms' },
  },
  {
    ...solo,
    id: 'dig',
    title: 'Dig',
    blurb: `Clear ${tuning.digRows} rows of messy garbage against the clock.`,
    options: digOptions,
    ranking: { best: 'lowest', unit: 'ms' },
  },
  {
    ...solo,
    id: 'blitz',
    title: 'Blitz',
    blurb: 'Score all you can in two minutes.',
    options: z.strictObject({ devices }),
    ranking: { best: 'highest', unit: 'points' },
  },
  {
    ...solo,
    id: 'practice',
    title: 'Practice',
    blurb: 'Take pieces back, and learn to place each with the fewest presses.',
    isPractice: true,
    options: practiceOptions,
    ranking: { best: 'highest', unit: 'points' },
  },
];
