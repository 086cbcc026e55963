import { at } from '@coinop/shared/engine/lists';
import { roamers } from '@coinop/shared/games/knight/monsters';
import { places } from '@coinop/shared/games/knight/places';
import { t } from '@coinop/shared/i18n/translate';
import { noise } from '../../theme/drawing';
import { figures, icons } from '../../theme/knight/figures';
import { inks, island, type Land, lands } from '../../theme/knight/lands';
import { actionOfKey } from './choosing';
import { progressOf } from './director';
import { type Box, type Shot, sizeOf, smallText } from './shot';

type Point = { x: number; y: number };

const cell = 4;
const castleKey = 5;

/** Javanest from above: its roads, where the party stands, and the number key of each way on. */
export function paintMap(shot: Shot, box: Box): void {
  const { pen, view, director, nowMs, idleMs } = shot;
  const pointOf = ({ spot: [across, down] }: Land): Point => ({
    x: Math.round((box.width * across) / 100),
    y: Math.round(box.y + (box.height * down) / 100) - 2,
  });
  const placePoint = (index: number): Point => pointOf(lands[at(places, index).id]);
  paintIsland(shot, box);
  for (const [index, { roads }] of places.entries()) {
    for (const road of roads.filter((other) => other > index)) {
      const isOpen = index === view.place || road === view.place;
      paintRoad(shot, placePoint(index), placePoint(road), isOpen ? inks.prize : inks.road, isOpen ? 2 : 1);
    }
  }
  const ways: readonly number[] = at(places, view.place).roads;
  for (const [index, { id, title }] of places.entries()) {
    const key = ways.includes(index) ? 2 + ways.indexOf(index) : null;
    paintPlace(shot, lands[id], placePoint(index), t(title), key, 1);
  }
  const isOpen = view.keys.length === roamers.length;
  paintPlace(
    shot,
    lands.castle,
    pointOf(lands.castle),
    t('Castle'),
    isOpen ? castleKey : null,
    box.height > 120 ? 2 : 1,
  );

  const walked = director.beat?.event.kind === 'arrive' ? progressOf(director.beat, nowMs) : 1;
  const [from, to] = [placePoint(director.before?.place ?? view.place), placePoint(view.place)];
  const [x, y] = [from.x + (to.x - from.x) * walked, from.y + (to.y - from.y) * walked];
  pen.sprite(at(figures[at(view.heroes, shot.seat ?? 0).kind], 0), x - 22, y - 11);
  pen.sprite(icons.aim, x - 3, y - 13 + Math.round(Math.sin(idleMs / 260)));
}

function paintIsland({ pen, idleMs }: Shot, box: Box): void {
  pen.rect(0, box.y, box.width, box.height, inks.sea);
  for (let wave = 0; wave < 40; wave++) {
    const x = (noise(wave, 1) * box.width + idleMs / 400) % box.width;
    pen.rect(Math.floor(x), box.y + Math.floor(noise(wave, 2) * box.height), 5, 1, inks.wave);
  }
  // Row by row: a shore, the land, and the blight around the Castle.
  for (let y = cell; y < box.height - cell; y += cell) {
    const fromMiddle = Math.abs((2 * (y + cell / 2)) / box.height - 1) * 0.97;
    const strip = (halfWidth: number, ragged: number, colour: string): void => {
      const [left = 0, right = 0] = [1, 2].map((side) => Math.round(halfWidth - noise(y, side) * ragged));
      if (halfWidth > 0) pen.rect(Math.round(box.width / 2) - left, box.y + y, left + right, cell, colour);
    };
    const reach = (box.width / 2) * (1 - fromMiddle ** 3) ** 0.4;
    strip(reach, 7, island.shore);
    if (y === cell || y >= box.height - 2 * cell) continue;
    strip(reach - 3, 7, island.grass);
    strip(box.width * 0.13 * Math.sqrt(Math.max(0, 1 - (fromMiddle * 2.2) ** 2)), 8, island.curse);
  }
  for (let tuft = 0; tuft < 50; tuft++) {
    const [across, down] = [0.14 + noise(tuft, 7) * 0.72, 0.12 + noise(tuft, 8) * 0.76];
    pen.rect(Math.floor(across * box.width), box.y + Math.floor(down * box.height), 2, 1, island.tuft);
  }
}

function paintRoad({ pen }: Shot, from: Point, to: Point, colour: string, size: number): void {
  const steps = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / 4);
  for (let step = 2; step < steps - 1; step++) {
    const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
    pen.rect(Math.round(x), Math.round(y), size, size, colour);
  }
}

function paintPlace(shot: Shot, land: Land, { x, y }: Point, title: string, key: number | null, scale: number): void {
  const { pen, seat, surroundings, spots } = shot;
  const { width, height } = sizeOf(land.landmark, scale);
  pen.sprite(land.landmark, x - Math.floor(width / 2), y + 6 - height, { scale });
  const style = smallText(shot, 11);
  // A plate keeps the roads out of the letters.
  const plate = Math.min(pen.measure(title, style) + 3, 2 * x, 2 * (pen.width - x));
  pen.rect(x - plate / 2, y + 6.5, plate, style.size + 1, inks.plate);
  pen.text(title, x, y + 7.5, {
    ...style,
    align: 'center',
    colour: key === null ? inks.dim : inks.text,
    maxWidth: plate - 2,
  });
  if (key === null || seat === null || surroundings.keyLabel(actionOfKey(key)) === '–') return;
  const left = x + Math.ceil(width / 2) + 2;
  pen.rect(left, y - 6, 11, 11, inks.prize);
  pen.text(surroundings.keyLabel(actionOfKey(key)), left + 2, y - 4, { colour: inks.night, maxWidth: 9 });
  spots.push({ x: x - 20, y: y - 14, width: 40, height: 28, tap: () => actionOfKey(key) });
}
