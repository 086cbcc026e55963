import { at } from '@coinop/shared/engine/lists';
import { modeRules } from '@coinop/shared/games/invaders/modes';
import type { Ship } from '@coinop/shared/games/invaders/schemas';
import { specOf } from '@coinop/shared/games/invaders/ship';
import { teamScore } from '@coinop/shared/games/invaders/step';
import { alienKinds, aliens, board, isBoss } from '@coinop/shared/games/invaders/tuning';
import { t } from '@coinop/shared/i18n/translate';
import type { Pen, SeatLabel } from '../../cabinet/painter';
import { wordedValues } from '../../i18n/tables';
import { frameOf } from '../../theme/drawing';
import { creatures } from '../../theme/invaders/creatures';
import { colours } from '../../theme/invaders/scenery';
import { liveries, ships, wareIcons } from '../../theme/invaders/ships';
import { endings, waveHints, waveWords } from '../../theme/invaders/words';
import { boardBottom } from './board';
import type { Frame } from './frame';
import { colourOf, drawCentred, drawMarker, drawNumber, drawPips, faded } from './marks';

export const sideWidth = 72;
export const crewStripHeight = 14;
const hullWidth = 62;
const bannerTicks = 120;
const bannerY = 132;

function drawFigure(pen: Pen, label: string, value: number, colour: string, x: number, y: number): void {
  pen.text(label, x, y, { colour: colours.label });
  pen.text(String(value), x, y + 11, { colour });
}

/** Score, wave and ships left, each at the given place. */
function drawFigures(pen: Pen, frame: Frame, xs: readonly number[], ys: readonly number[]): void {
  const { mode, status, seat } = frame;
  const { waveName, stake } = modeRules[mode];
  drawFigure(pen, t('SCORE'), teamScore(frame), colours.score, at(xs, 0), at(ys, 0));
  drawFigure(pen, waveName === 'Level' ? t('LEVEL') : t('WAVE'), status.wave, colours.ink, at(xs, 1), at(ys, 1));
  const [x, y] = [at(xs, 2), at(ys, 2)];
  if (stake === 'hull') {
    pen.text(t('HULL'), x, y, { colour: colours.label });
    const strongest = frame.ships.reduce((best, ship) => (ship.hull > best.hull ? ship : best));
    drawHull(pen, frame, seat === null ? strongest : at(frame.ships, seat), x, y + 11, hullWidth, 7);
    return;
  }
  pen.text(t('SHIPS'), x, y, { colour: colours.label });
  const drawn = status.lives > 4 ? 1 : status.lives;
  for (let life = 0; life < drawn; life++) {
    pen.sprite(frameOf(ships.standard, 0), x + 15 * life, y + 10, { colours: at(liveries, seat ?? 0) });
  }
  if (drawn < status.lives) pen.text(`×${status.lives}`, x + 16, y + 11);
}

function drawHull(pen: Pen, { mode }: Frame, ship: Ship, x: number, y: number, width: number, tall: number): void {
  if (modeRules[mode].stake === 'hull') drawPips(pen, ship.hull, specOf(mode, ship.gear).hull, x, y, width, tall);
}

function drawUpgrades(pen: Pen, { gear }: Ship, x: number, y: number, perRow: number): void {
  for (const [index, ware] of gear.bought.filter((each) => each !== 'repair').entries()) {
    pen.sprite(frameOf(wareIcons[ware], 0), x + 11 * (index % perRow), y + 11 * Math.floor(index / perRow));
  }
}

/** Above and below the board, for a tall screen. */
export function drawStrips(pen: Pen, frame: Frame): void {
  drawFigures(pen, frame, [4, 92, 160], [2, 2, 2]);
  pen.rect(0, board.top - 1, board.width, 1, colours.line);
  const y = boardBottom + 2;
  if (frame.ships.length === 1) {
    drawUpgrades(pen, at(frame.ships, 0), 4, y, 8);
    return;
  }
  for (const [seat, ship] of frame.ships.entries()) {
    const x = (seat * board.width) / frame.ships.length + 3;
    drawMarker(pen, seat, frame.locals.includes(seat), x + 4.5, y + 1);
    drawNumber(pen, ship.score, x + 12 + 2 * String(ship.score).length, y + 1, { tint: colours.ink });
    drawHull(pen, frame, ship, x, y + 9, board.width / frame.ships.length - 4, 2);
  }
}

/** Left and right of the board, for a wide screen. */
export function drawSides(pen: Pen, frame: Frame, labels: readonly SeatLabel[]): void {
  drawFigures(pen, frame, [2, 2, 2], [6, 38, 70]);
  for (const x of [sideWidth - 1, sideWidth + board.width]) pen.rect(x, 0, 1, pen.height, colours.line);
  const x = sideWidth + board.width + 6;
  for (const [seat, ship] of frame.ships.entries()) {
    const y = 6 + 52 * seat;
    const label = labels[seat];
    const name = label?.bot === 'stand-in' ? t('Bot for {name}', { name: label.name }) : (label?.name ?? '');
    drawMarker(pen, seat, frame.locals.includes(seat), x + 4.5, y + 1);
    pen.text(name, x + 12, y, { face: 'readable', size: 7.5, colour: colourOf(seat), maxWidth: sideWidth - 18 });
    if (frame.ships.length > 1) {
      pen.text(String(ship.score), x, y + 11);
      drawHull(pen, frame, ship, x, y + 21, hullWidth, 2);
    }
    drawUpgrades(pen, ship, x, y + (frame.ships.length > 1 ? 26 : 12), 6);
  }
  drawPoints(pen, frame);
}

/** What each kind of alien on the board is worth. */
function drawPoints(pen: Pen, { mode, pack, raiders }: Frame): void {
  const present = alienKinds.filter(
    (kind) =>
      pack.kinds.some((each, row) => each === kind && pack.rows[row]) || raiders.some((each) => each.kind === kind),
  );
  for (const [index, kind] of present.filter((each) => !isBoss(each)).entries()) {
    const y = pen.height - 14 - 14 * index;
    drawCentred(pen, frameOf(creatures[kind], 0), 10, y + 4);
    pen.text(String(aliens[kind].points * modeRules[mode].pointScale), 23, y, { colour: colours.label });
  }
}

/** What to announce across the board, `sinceWaveTicks` after the wave was set out. */
function bannerOf({ mode, status }: Frame, sinceWaveTicks: number): { heading: string; detail: string } | null {
  const { waveName, escalates } = modeRules[mode];
  const wave =
    waveName === 'Level' ? t('LEVEL {level}', { level: status.wave }) : t('WAVE {wave}', { wave: status.wave });
  if (status.ending) return wordedValues(endings[status.ending]);
  if (status.stage === 'cleared') return { heading: t('CLEAR!'), detail: wave };
  if (status.stage === 'shop' || sinceWaveTicks >= bannerTicks) return null;
  const hint = status.kind === 'pack' ? waveHints[status.wave] : waveWords[status.kind].hint;
  return { heading: wave, detail: escalates && hint ? t(hint) : '' };
}

export function drawBanner(pen: Pen, frame: Frame, sinceWaveTicks: number): void {
  const banner = bannerOf(frame, sinceWaveTicks);
  if (!banner) return;
  const { stage, ending } = frame.status;
  const colour = ending && ending !== 'victory' ? colours.danger : colours.score;
  const height = banner.detail ? 40 : 28;
  const middle = board.width / 2;
  faded(pen, stage === 'fight' ? (bannerTicks - sinceWaveTicks) / 20 : 1, () => {
    pen.rect(0, bannerY, board.width, height, colours.panel);
    for (const y of [bannerY, bannerY + height - 1]) pen.rect(0, y, board.width, 1, colour);
    pen.text(banner.heading, middle, bannerY + 7, { size: 16, align: 'center', colour });
    pen.text(banner.detail, middle, bannerY + 27, { align: 'center' });
  });
}
