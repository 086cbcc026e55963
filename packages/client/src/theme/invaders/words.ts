import type { Ending } from '@coinop/shared/games/invaders/schemas';
import type { ModeId } from '@coinop/shared/games/invaders/state';
import {
  type AlienKind,
  type ShipType,
  upgradeEffects,
  type Ware,
  type WaveKind,
} from '@coinop/shared/games/invaders/tuning';

export const title = 'Space Invaders';

export const briefings: Record<ModeId, string> = {
  campaign: 'Shoot every alien before the pack lands. Each kill speeds up the rest. Clear three levels to win.',
  endless:
    'Any shot chips a tower, yours too. It ends when the last tower or the last ship falls, or an alien reaches the towers.',
  onslaught: 'Tap to fire. Hold to charge, and let go for a stronger shot. Spend your points between waves.',
};

export const alienNames: Record<AlienKind, string> = {
  grunt: 'Grunt',
  soldier: 'Soldier',
  gunner: 'Gunner',
  tank: 'Tank',
  diver: 'Diver',
  sniper: 'Sniper',
  boss: 'Queen',
  saucer: 'Saucer',
  warden: 'Warden',
  weaver: 'Weaver',
};

export const shipWords: Record<ShipType, { name: string; blurb: string }> = {
  standard: { name: 'Standard', blurb: 'Good at everything' },
  quick: { name: 'Quick', blurb: 'Fast, with a light hull' },
  rocket: { name: 'Rocket', blurb: 'Slow, with shots that burst' },
};

export const wareWords: Record<Ware, { name: string; blurb: string }> = {
  thrusters: { name: 'Thrusters', blurb: 'Fly faster' },
  capacitor: { name: 'Capacitor', blurb: 'Charge much sooner' },
  autoloader: { name: 'Autoloader', blurb: 'Reload sooner' },
  plating: { name: 'Plating', blurb: `${upgradeEffects.platingHull} more hull` },
  deflector: { name: 'Deflector', blurb: 'Stops one hit a wave' },
  flak: { name: 'Flak', blurb: 'Shoot down darts' },
  piercer: { name: 'Piercer', blurb: 'Shots go deeper' },
  twin: { name: 'Twin guns', blurb: 'Two shots at once' },
  repair: { name: 'Repair', blurb: `Mend ${upgradeEffects.repairHull} hull` },
};

export const endings: Record<Ending, { heading: string; detail: string }> = {
  victory: { heading: 'YOU WIN', detail: 'THE SKY IS CLEAR' },
  'no-ships': { heading: 'GAME OVER', detail: 'LAST SHIP LOST' },
  'no-towers': { heading: 'GAME OVER', detail: 'LAST TOWER FELL' },
  landed: { heading: 'GAME OVER', detail: 'THE ALIENS GOT THROUGH' },
};

/** Under the banner of an Onslaught wave that brings something new. */
export const waveHints: Record<number, string> = {
  1: 'HOLD FIRE TO CHARGE',
  2: 'DIVERS LEAVE THE PACK',
  3: 'STAY OUT OF THE SIGHTS',
};

/** `hint` goes under the wave's banner. */
export const waveWords: Record<WaveKind, { name: string; blurb: string; hint: string }> = {
  pack: { name: 'The pack', blurb: 'Many guns, marching down', hint: '' },
  raid: { name: 'A raid', blurb: 'Divers and snipers', hint: 'THEY ALL DIVE' },
  boss: { name: 'The Queen', blurb: 'Fans and curtains', hint: 'THE QUEEN IS HERE' },
  warden: { name: 'The Warden', blurb: 'Bars and pincers', hint: 'STAND BETWEEN THE BARS' },
  weaver: { name: 'The Weaver', blurb: 'Webs and a brood', hint: 'FOLLOW THE GAP' },
};
