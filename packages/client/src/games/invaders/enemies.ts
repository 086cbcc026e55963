import { clamp } from '@coinop/shared/engine/fixed';
import { at } from '@coinop/shared/engine/lists';
import { arrivalTick, attackTick, raiderX, raiderY } from '@coinop/shared/games/invaders/flight';
import { modeRules } from '@coinop/shared/games/invaders/modes';
import { alienX, alienY, isSet } from '@coinop/shared/games/invaders/pack';
import { patternOf } from '@coinop/shared/games/invaders/patterns';
import type { Raider } from '@coinop/shared/games/invaders/schemas';
import { aliens, board, isBoss, packShape, stageTicks } from '@coinop/shared/games/invaders/tuning';
import type { Pen } from '../../cabinet/painter';
import { frameOf } from '../../theme/drawing';
import { armour, creatures } from '../../theme/invaders/creatures';
import { colours } from '../../theme/invaders/scenery';
import type { Frame } from './frame';
import { drawCentred, drawRing, faded } from './marks';

export function drawPack(pen: Pen, { mode, pack, packShift, status, tick }: Frame): void {
  // A marching pack changes pose with each step, and a gliding one every four pixels.
  const pose = Math.abs(pack.x) / (modeRules[mode].stridePixels === 1 ? 4 : 2);
  const arrival = status.stage === 'arriving' ? 1 - (status.until - tick) / stageTicks.arriving : 1;
  for (const [row, kind] of pack.kinds.entries()) {
    for (let column = 0; column < packShape.columns; column++) {
      if (!isSet(pack.rows, row, column)) continue;
      // They drop into place from the middle outward.
      const alpha = clamp(arrival * 3 - 1 - Math.abs(column - 5) / 10 - (4 - row) / 8, 0, 1);
      const x = alienX(pack, column) + packShift;
      const y = alienY(pack, row) - 20 * (1 - alpha) ** 2;
      drawCentred(pen, frameOf(creatures[kind], pose), x, y, { alpha });
      if (isSet(pack.armour, row, column)) drawCentred(pen, at(armour, 0), x, y - 2, { alpha });
    }
  }
}

export function drawRaiders(pen: Pen, { raiders, tick }: Frame, still: boolean): void {
  for (const raider of raiders) {
    const { kind, health, fullHealth, leg } = raider;
    // A diver shivers before it leaves the pack.
    const x = raiderX(raider, tick) + (kind === 'diver' && tick < leg.since && !still ? Math.sin(tick) : 0);
    const y = raiderY(raider, tick);
    const tell = (tick - arrivalTick(raider)) / (attackTick(raider) - arrivalTick(raider));
    if (raider.attack !== 'none' && tell > 0) faded(pen, 0.35 + tell, () => drawTell(pen, raider, Math.min(1, tell)));
    drawCentred(pen, frameOf(creatures[kind], tick / (kind === 'diver' ? 8 : 20)), x, y);
    if (kind === 'diver' && health > 1) drawCentred(pen, at(armour, 0), x, y - 2);
    if (isBoss(kind)) drawHealth(pen, health / fullHealth, board.width / 2, board.top + 2, 160, 3);
    else if (kind === 'sniper' && health < fullHealth) drawHealth(pen, health / fullHealth, x, y - 8, 12, 1);
  }
}

function drawHealth(pen: Pen, share: number, x: number, y: number, width: number, height: number): void {
  pen.rect(x - width / 2, y, width, height, colours.line);
  pen.rect(x - width / 2, y, Math.ceil(width * share), height, colours.danger);
}

/** Shows where an attack will go, in lines that grow as it comes due. */
function drawTell(pen: Pen, { kind, attack, leg }: Raider, share: number): void {
  const { height, reach } = aliens[kind];
  const y = leg.toY + height / 2;
  const ray = (from: { x: number; y: number; slope: number }, length: number): void => {
    for (let down = 2; down < length; down += 4)
      pen.rect(from.x - 0.5 + (from.slope * down) / 100, from.y + down, 1, 2, colours.danger);
  };
  if (attack === 'snipe') ray({ x: leg.toX, y, slope: 0 }, board.ground - y);
  for (const x of attack === 'volley' ? [-reach, 0, reach] : attack === 'brood' ? [-reach, reach] : [])
    drawRing(pen, leg.toX + x, y, 9 - 7 * share, colours.score);
  for (const launch of patternOf(attack, leg.toX, y)) {
    const isShownWhole = launch.kind === 'needle' || attack === 'pincer';
    const grown = launch.kind !== 'dart' ? 12 + 60 * share : 8 + (attack === 'weave' ? 12 : 40) * share;
    ray(launch, isShownWhole ? board.ground - y : grown);
  }
}
