import { modeRules } from './modes';
import { marchPack, type PackMove } from './pack';
import type { Status } from './schemas';
import type { Announce, Field } from './state';
import { landMissiles, landShots } from './strikes';
import { stageTicks, ticksPerSecond } from './tuning';

/** Starts a tick. Returns the stage that began with it, if one did. */
export function advanceClock(field: Field): Status['stage'] | null {
  const { status } = field;
  field.tick++;
  if (status.stage === 'fight' || status.stage === 'ending') return null;
  const isDue = field.tick >= status.until;
  if (isDue) beginNextStage(field);
  status.shopSeconds = status.stage === 'shop' ? Math.ceil((status.until - field.tick) / ticksPerSecond) : 0;
  return isDue ? status.stage : null;
}

function beginNextStage({ mode, status, ships, tick }: Field): void {
  if (status.stage === 'arriving') {
    status.stage = 'fight';
  } else if (status.stage === 'cleared' && modeRules[mode].escalates) {
    status.stage = 'shop';
    status.until = tick + (ships.length > 1 ? stageTicks.shopTogether : stageTicks.shopAlone);
  } else {
    status.stage = 'arriving';
    status.until = tick + stageTicks.arriving;
  }
}

/** Moves all that nobody steers and that leaves nothing to chance. */
export function moveField(field: Field, announce: Announce): PackMove {
  const move = field.status.stage === 'fight' ? marchPack(field) : 'none';
  landShots(field, announce);
  landMissiles(field, announce);
  return move;
}
