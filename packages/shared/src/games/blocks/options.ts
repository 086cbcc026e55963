import * as z from 'zod';
import type { Mode } from '../../engine/game';
import type { Handicaps } from '../../engine/handicap';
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
    }),
});
export type Handling = z.infer<typeof handlingSchema>;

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
  devices,
});

const marathonOptions = z.strictObject({
  level: z.int().min(1).max(tuning.gravity.length).default(1).meta({
    title: 'Starting level',
    description: 'Higher levels fall faster and score more.',
  }),
  endless: z
    .boolean()
    .default(false)
    .meta({ title: 'Endless', description: `Play on past ${tuning.marathonLines} lines.` }),
  devices,
});

/** Each mode has some of these. */
export type Options = Partial<z.infer<typeof versusOptions> & z.infer<typeof marathonOptions>>;

const solo = { minSeats: 1, maxSeats: 1, loadout: handlingSchema };

export const modes: readonly [Mode, ...Mode[]] = [
  {
    id: 'versus',
    title: 'Versus',
    blurb: 'Clear lines to bury the others, and fire items at them. The last one standing wins.',
    minSeats: 2,
    maxSeats,
    isContest: true,
    options: versusOptions,
    loadout: handlingSchema,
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
];

/** What a mode and its options mean for each board. */
export interface Course {
  levelBy: 'lines' | 'clock';
  firstLevel: number;
  goalLines: number | null;
}

export function courseOf({ mode, options, handicaps }: { mode: string; options: Options } & Handicaps): Course {
  if (mode === 'versus') return { levelBy: 'clock', firstLevel: 1, goalLines: null };
  const sprintLines = tuning.sprintLines + tuning.sprintLinesPerHandicap * (handicaps?.[0] ?? 0);
  const goalLines = mode === 'sprint' ? sprintLines : tuning.marathonLines;
  return { levelBy: 'lines', firstLevel: options.level ?? 1, goalLines: options.endless ? null : goalLines };
}
