import { at } from '@coinop/shared/engine/lists';
import { roamers } from '@coinop/shared/games/knight/monsters';
import { places } from '@coinop/shared/games/knight/places';
import type { Journey, Knight, QuestView } from '@coinop/shared/games/knight/schemas';
import { heroNames, placeTitle } from '@coinop/shared/games/knight/story';
import { maxLevel, tuning } from '@coinop/shared/games/knight/tuning';
import { t } from '@coinop/shared/i18n/translate';
import type { Painter, Surroundings } from '../../cabinet/painter';
import { noise } from '../../theme/drawing';
import { figures, icons, keyColours } from '../../theme/knight/figures';
import { inks, type Land, lands } from '../../theme/knight/lands';
import { sounds } from '../../theme/knight/sounds';
import { paintBackdrop } from './backdrop';
import { actionOfKey } from './choosing';
import { Director, progressOf } from './director';
import { paintEffects } from './effects';
import { paintFighters, standsFor } from './fighters';
import { paintFinds } from './finds';
import { paintJourneyMap } from './journey-map';
import { paintMap } from './map';
import { type Box, bar, caption, type Shot, sizeOf } from './shot';

const least = { width: 240, height: 166 };
const headerHeight = 15;

export function createPainter(surroundings: Surroundings<Knight>): Painter<Knight> {
  const director = new Director(({ kind }) => surroundings.play(sounds[kind] ?? []));
  let spots: Shot['spots'] = [];
  let zoom = 1;
  return {
    // The scenery stretches, so the picture takes the shape of its room.
    size({ width, height, pixelRatio = 1 }) {
      // On a fine screen, half a device pixel more or less in a sprite does not show.
      const grain = pixelRatio >= 2 ? 2 : 1;
      const most = Math.min(width / least.width, height / least.height);
      const scale = Math.max(1, Math.floor(most * grain) / grain);
      zoom = scale / pixelRatio;
      return {
        width: Math.max(least.width, Math.floor(width / scale)),
        height: Math.max(least.height, Math.floor(height / scale)),
        grain,
      };
    },
    paint(pen, { view: newest, events, seat, others = [] }, nowMs) {
      const locals = [seat, ...others.map((each) => each.seat)].filter((each) => each !== null);
      const view = director.advance(newest, events, seat !== null, nowMs);
      const idleMs = surroundings.reducedMotion ? 0 : nowMs;
      const names = heroNames(view.heroes, surroundings.seats);
      spots = [];
      paintShot({ pen, view, seat, locals, names, director, nowMs, idleMs, zoom, surroundings, spots });
    },
    point(x, y) {
      const spot = spots.findLast((box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height);

      director.skip();
      return spot?.tap();
    },
    press: (action) => action === 'skip' && director.skip(),
  };
}

function paintShot(shot: Shot): void {
  const { pen, view } = shot;
  const body = { x: 0, y: headerHeight, width: pen.width, height: pen.height - headerHeight };
  const { journey } = view;
  const land = landOf(view);
  if (view.stage === 'road') paintRoad(shot, land, body);
  else if (journey && view.stage === 'map') paintJourneyMap(shot, journey, body);
  else if (journey && ['spoils', 'shop', 'event'].includes(view.stage)) paintRest(shot, journey, land, body);
  else if (view.stage === 'gate')
    paintTableau(shot, land, body, t('BEWARE'), t('Few under level {level} come out again', { level: maxLevel }));
  else if (view.stage === 'won') paintTableau(shot, lands.dawn, body, t('VICTORY'), t('The curse is broken'));
  else paintBattle(shot, land, body);
  if (view.stage === 'lost') {
    pen.rect(0, body.y, body.width, body.height, inks.shadow);
    paintHeadline(shot, t('DEFEAT'), t('Javanest stays cursed'), inks.harm);
  }
  paintHeader(shot, view.stage === 'won' ? t('Javanest') : placeTitle(view));
}

/** An Expedition passes through every place in turn. */
function landOf({ stage, foes, journey, place }: QuestView): Land {
  const index = journey ? Math.floor((Math.max(0, journey.day - 1) * places.length) / journey.map.length) : place;
  const id = places[index]?.id;
  return !id || stage === 'gate' || foes.some(({ kind }) => kind === 'dragon') ? lands.castle : lands[id];
}

function paintRest(shot: Shot, journey: Journey, land: Land, box: Box): void {
  paintBackdrop(shot, land, box, box.y + Math.round(box.height * 0.7));
  paintRank(shot, shot.view.heroes, box.width * 0.45, shot.pen.height - 8, -26, 2);
  paintFinds(shot, journey, box);
}

function paintBattle(shot: Shot, land: Land, box: Box): void {
  const { pen, view, director, nowMs, surroundings } = shot;
  const horizonY = box.y + Math.round(box.height * (Math.max(view.heroes.length, view.foes.length) > 2 ? 0.33 : 0.54));
  const event = director.beat?.event;
  const isHeavy = event?.kind === 'critical' || (event?.kind === 'wound' && event.amount >= 18);
  const shake = isHeavy && !surroundings.reducedMotion ? 1 - progressOf(director.beat, nowMs) : 0;
  paintBackdrop(shot, land, box, horizonY);
  const stands = standsFor(view, { ...box, y: horizonY, height: pen.height - horizonY });
  pen.context.save();
  pen.context.translate(Math.round(Math.sin(nowMs / 18) * 3 * shake), 0);
  paintFighters(shot, stands);
  pen.context.restore();
  paintEffects(shot, stands);
}

/** The map, and under it a glimpse of whoever waits here. */
function paintRoad(shot: Shot, land: Land, box: Box): void {
  const { pen, view, director, nowMs, spots } = shot;
  const height = Math.round(box.height * 0.3);
  const strip = { ...box, y: pen.height - height, height };
  const scale = height >= 42 && Math.max(view.heroes.length, view.foes.length) * 26 + 16 < box.width / 2 ? 2 : 1;
  paintMap(shot, { ...box, height: box.height - height });
  paintBackdrop(shot, land, strip, strip.y + Math.round(height * 0.62));
  pen.rect(0, strip.y, box.width, 1, inks.night);
  const toCome = director.beat?.event.kind === 'arrive' ? 1 - progressOf(director.beat, nowMs) : 0;
  paintRank(shot, view.heroes, box.width / 2 - 26, pen.height - 5, -13 * scale, scale);
  paintRank(shot, view.foes, box.width / 2 + 26 + toCome * box.width, pen.height - 5, 13 * scale, scale);
  if (view.foes.length > 0) spots.push({ ...strip, tap: () => actionOfKey(1) });
}

/** A negative `step` lines figures up to the left, facing right. */
function paintRank(
  shot: Shot,
  rank: { kind: keyof typeof figures }[],
  x: number,
  y: number,
  step: number,
  scale: number,
): void {
  for (const [index, { kind }] of rank.entries()) {
    const sprite = at(figures[kind], 0);
    const { width, height } = sizeOf(sprite, scale);
    const hop = Math.sin(shot.idleMs / 330 + index * 2 + step) > 0 ? 1 : 0;
    shot.pen.sprite(sprite, x + index * step - width / 2, y - height - hop, { scale, flip: step > 0 });
  }
}

/** The party before the Castle: at its gate, or on the morning after. */
function paintTableau(shot: Shot, land: Land, box: Box, headline: string, line: string): void {
  const { pen, view, idleMs } = shot;
  const horizonY = box.y + Math.round(box.height * 0.72);
  const castle = sizeOf(lands.castle.landmark, 5);
  paintBackdrop(shot, land, box, horizonY);
  pen.sprite(lands.castle.landmark, Math.round(box.width * 0.74 - castle.width / 2), horizonY + 6 - castle.height, {
    scale: 5,
  });
  paintRank(shot, view.heroes, box.width * 0.45, pen.height - 10, -28, view.heroes.length > 2 ? 2 : 3);
  const confetti = [inks.prize, inks.hp, inks.harm, inks.spell];
  for (let piece = 0; piece < 60 && view.stage === 'won'; piece++) {
    const y = box.y + ((noise(piece, 2) * box.height + (idleMs / 50) * (0.6 + noise(piece))) % box.height);
    pen.rect(noise(piece, 1) * box.width + 4 * Math.sin(y / 9), y, 2, 2, at(confetti, piece % confetti.length));
  }
  paintHeadline(shot, headline, line, inks.prize);
}

function paintHeadline({ pen }: Shot, headline: string, line: string, colour: string): void {
  const top = headerHeight + Math.round(pen.height * 0.06);
  pen.rect(0, top, pen.width, 40, inks.plate);
  caption(pen, headline, pen.width / 2, top + 6, { size: 16, colour });
  caption(pen, line, pen.width / 2, top + 26, { face: 'readable', size: 9 });
}

function paintHeader({ pen, view }: Shot, title: string): void {
  pen.rect(0, 0, pen.width, headerHeight, inks.night);
  pen.text(title, 4, 4);
  const keysX = pen.width - 2 - roamers.length * 14;
  for (const [slot, kind] of roamers.entries()) {
    const style = view.keys.includes(kind) ? { colours: keyColours[kind] } : { tint: inks.track };
    pen.sprite(icons.key, keysX + slot * 14, 5, style);
  }
  const [from, to] = tuning.levelExperience.slice(view.level - 1);
  const share = from === undefined || to === undefined ? 1 : (view.experience - from) / (to - from);
  pen.text(t('L{level}', { level: view.level }), keysX - 64, 4, { colour: inks.prize });
  bar(pen, { x: keysX - 45, y: 6, width: 38, height: 3 }, share, inks.spell);
}
