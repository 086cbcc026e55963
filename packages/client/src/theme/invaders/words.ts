import type { Ending } from '@coinop/shared/games/invaders/schemas';
import type { ModeId } from '@coinop/shared/games/invaders/state';
import {
  type AlienKind,
  type ShipType,
  upgradeEffects,
  type Ware,
  type WaveKind,
} from '@coinop/shared/games/invaders/tuning';
import { en } from '@coinop/shared/i18n/translate';

export const title = 'Space Invaders';

export const briefings: Record<ModeId, string> = {
  campaign: en('Shoot every alien before the pack lands. Each kill speeds up the rest. Clear three levels to win.'),
  endless: en(
    'Any shot chips a tower, yours too. It ends when the last tower or the last ship falls, or an alien reaches the towers.',
  ),
  onslaught: en('Tap to fire. Hold to charge, and let go for a stronger shot. Spend your points between waves.'),
};

export const alienNames: Record<AlienKind, string> = {
  grunt: en('Grunt'),
  soldier: en('Soldier'),
  gunner: en('Gunner'),
  tank: en('Tank'),
  diver: en('Diver'),
  sniper: en('Sniper'),
  boss: en('Queen'),
  saucer: en('Saucer'),
  warden: en('Warden'),
  weaver: en('Weaver'),
};

export const shipWords: Record<ShipType, { name: string; blurb: string }> = {
  standard: { name: en('Standard'), blurb: en('Good at everything') },
  quick: { name: en('Quick'), blurb: en('Fast, with a light hull') },
  rocket: { name: en('Rocket'), blurb: en('Slow, with shots that burst') },
};

export const wareWords: Record<Ware, { name: string; blurb: string; values?: { hull: number } }> = {
  thrusters: { name: en('Thrusters'), blurb: en('Fly faster') },
  capacitor: { name: en('Capacitor'), blurb: en('Charge much sooner') },
  autoloader: { name: en('Autoloader'), blurb: en('Reload sooner') },
  plating: { name: en('Plating'), blurb: en('{hull} more hull'), values: { hull: upgradeEffects.platingHull } },
  deflector: { name: en('Deflector'), blurb: en('Stops one hit a wave') },
  flak: { name: en('Flak'), blurb: en('Shoot down darts') },
  piercer: { name: en('Piercer'), blurb: en('Shots go deeper') },
  twin: { name: en('Twin guns'), blurb: en('Two shots at once') },
  repair: { name: en('Repair'), blurb: en('Mend {hull} hull'), values: { hull: upgradeEffects.repairHull } },
};

export const endings: Record<Ending, { heading: string; detail: string }> = {
  victory: { heading: en('YOU WIN'), detail: en('THE SKY IS CLEAR') },
  'no-ships': { heading: en('GAME OVER'), detail: en('LAST SHIP LOST') },
  'no-towers': { heading: en('GAME OVER'), detail: en('LAST TOWER FELL') },
  landed: { heading: en('GAME OVER'), detail: en('THE ALIENS GOT THROUGH') },
};

/** Under the banner of an Onslaught wave that brings something new. */
export const waveHints: Record<number, string> = {
  1: en('HOLD FIRE TO CHARGE'),
  2: en('DIVERS LEAVE THE PACK'),
  3: en('STAY OUT OF THE SIGHTS'),
};

/** `hint` goes under the wave's banner. */
export const waveWords: Record<WaveKind, { name: string; blurb: string; hint: string }> = {
  pack: { name: en('The pack'), blurb: en('Many guns, marching down'), hint: '' },
  raid: { name: en('A raid'), blurb: en('Divers and snipers'), hint: en('THEY ALL DIVE') },
  boss: { name: en('The Queen'), blurb: en('Fans and curtains'), hint: en('THE QUEEN IS HERE') },
  warden: { name: en('The Warden'), blurb: en('Bars and pincers'), hint: en('STAND BETWEEN THE BARS') },
  weaver: { name: en('The Weaver'), blurb: en('Webs and a brood'), hint: en('FOLLOW THE GAP') },
};
