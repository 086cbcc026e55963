import { clamp } from '@coinop/shared/engine/fixed';
import { at } from '@coinop/shared/engine/lists';
import { missileX, missileY, shotY } from '@coinop/shared/games/invaders/flight';
import { modeRules } from '@coinop/shared/games/invaders/modes';
import { chargeOf, specOf } from '@coinop/shared/games/invaders/ship';
import { board, shipShape, towerShape } from '@coinop/shared/games/invaders/tuning';
import { towerHealth } from '@coinop/shared/games/invaders/waves';
import type { Pen } from '../../cabinet/painter';
import { frameOf, noise } from '../../theme/drawing';
import { colours, horizon, planet, skies, towers } from '../../theme/invaders/scenery';
import { exhaust, liveries, missiles, ships, shots, wreck } from '../../theme/invaders/ships';
import type { Frame } from './frame';
import { colourOf, drawCentred, drawMarker, drawRing, faded, widthOf } from './marks';

/** The board ends under the ships' markers. */
export const boardBottom = board.ground + 8;
const starCount = 54;
const respawnTicks = 45;
export const shipMiddleY = shipShape.y + shipShape.height / 2;

export function drawSky(pen: Pen, { status, tick }: Frame, still: boolean): void {
  const sky = at(skies, (status.wave - 1) % skies.length);
  const depth = board.ground - board.top - 40;
  for (let star = 0; star < starCount; star++) {
    const layer = star % colours.stars.length;
    const y = (noise(star, 1) * depth + (still ? 0 : tick * 0.012 * (layer + 1))) % depth;
    pen.rect(Math.floor(noise(star, 2) * board.width), board.top + y, 1, 1, at(colours.stars, layer));
  }
  pen.sprite(horizon, 0, board.ground - horizon.rows.length, { colours: sky });
  pen.sprite(planet, 10 + Math.floor(150 * noise(status.wave, 3)), 100, { colours: sky });
  pen.rect(0, board.ground, board.width, boardBottom - board.ground, colours.ground);
  pen.rect(0, board.ground, board.width, 1, colours.horizon);
}

export function drawTowers(pen: Pen, frame: Frame): void {
  if (frame.towers.length === 0) return;
  // The line that no alien may reach.
  for (let x = 1; x < board.width; x += 4) pen.rect(x, towerShape.y, 1, 1, colours.horizon);
  for (const { x, health } of frame.towers) {
    const tenths = Math.ceil((10 * health) / towerHealth(frame.ships.length));
    pen.sprite(at(towers, tenths), x - towerShape.reach, towerShape.y);
    if (health === 0) continue;
    const y = towerShape.y + towerShape.height + 1;
    pen.rect(x - 5, y, 10, 1, colours.line);
    pen.rect(x - 5, y, tenths, 1, tenths > 3 ? colours.good : colours.danger);
  }
}

export function drawProjectiles(pen: Pen, frame: Frame): void {
  const { tick } = frame;
  for (const shot of frame.shots) {
    const sprite = frameOf(shots[shot.kind], tick / 4);
    const y = shotY(shot, Math.max(tick, shot.since));
    const trail = Math.min(14, shipShape.y - y - sprite.rows.length);
    if (trail > 0)
      faded(pen, 0.25, () => pen.rect(shot.x - 0.5, y + sprite.rows.length, 1, trail, colourOf(shot.seat)));
    pen.sprite(sprite, shot.x - widthOf(sprite) / 2, y, { colours: at(liveries, shot.seat) });
  }
  for (const missile of frame.missiles) {
    const sprite = frameOf(missiles[missile.kind], tick / 10);
    pen.sprite(sprite, missileX(missile, tick) - widthOf(sprite) / 2, missileY(missile, tick) - sprite.rows.length);
  }
}

export function drawShips(pen: Pen, frame: Frame): void {
  // The viewer's own goes on top.
  const seats = [...frame.ships.keys()].sort((a, b) => Number(a === frame.seat) - Number(b === frame.seat));
  for (const seat of seats) {
    const x = at(frame.shipXs, seat);
    if (at(frame.ships, seat).hull > 0) drawShip(pen, frame, seat, x);
    else drawCentred(pen, frameOf(wreck, 0), x, board.ground - 2);
    if (frame.ships.length > 1) drawMarker(pen, seat, frame.locals.includes(seat), x, board.ground + 2);
  }
}

function drawShip(pen: Pen, frame: Frame, seat: number, x: number): void {
  const { mode, tick } = frame;
  const ship = at(frame.ships, seat);
  const { stake, safeTicks } = modeRules[mode];
  const safeLeft = ship.safeUntil - tick;
  // The next ship fades in where the last one burst, and answers the keys all the while.
  const alpha = stake === 'lives' && safeLeft > 0 ? clamp((safeTicks - safeLeft) / respawnTicks, 0.15, 1) : 1;
  pen.sprite(frameOf(exhaust, tick / 6), x - 1.5, shipShape.y + shipShape.height, { alpha });
  drawCentred(pen, frameOf(ships[ship.gear.type], 0), x, shipMiddleY, { colours: at(liveries, seat), alpha });
  if (safeLeft > 0) faded(pen, safeLeft / 40, () => drawRing(pen, x, shipMiddleY + 0.5, 10, colours.ink));
  else if (ship.gear.shielded) faded(pen, 0.6, () => drawRing(pen, x, shipMiddleY + 0.5, 10, colours.shield));

  const charge = chargeOf(ship, specOf(mode, ship.gear), tick);
  // A tap is not a charge.
  if (charge < 0.2) return;
  const y = shipShape.y - 4.5;
  drawRing(pen, x, y, 4, charge === 1 ? colours.score : colourOf(seat), charge);
  const core = charge === 1 ? 3 : 1;
  pen.rect(x - core / 2, y - core / 2, core, core, colours.ink);
  if (charge === 1) {
    faded(pen, 0.35, () => {
      for (let dot = y - 10; dot > board.top; dot -= 6) pen.rect(x - 0.5, dot, 1, 1, colours.score);
    });
  }
}
