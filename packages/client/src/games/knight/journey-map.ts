import { at } from '@coinop/shared/engine/lists';
import { castleGroup, roadsOf } from '@coinop/shared/games/knight/expedition/map';
import { lanes } from '@coinop/shared/games/knight/expedition/tuning';
import type { Journey, Stop } from '@coinop/shared/games/knight/schemas';
import { figures, icons, keyColours } from '../../theme/knight/figures';
import { inks, island, lands } from '../../theme/knight/lands';
import { actionOfKey } from './choosing';
import { type Box, caption, type Shot, sizeOf, smallText } from './shot';

type Point = { x: number; y: number };

const castleWidth = 20;

/** The stops that can still be reached, by day. */
function reachable(journey: Journey): Set<number>[] {
  let open = new Set(roadsOf(journey));
  return journey.map.map((stops, day) => {
    if (day < journey.day) return new Set<number>();
    const today = open;
    open = new Set([...today].flatMap((lane) => at(stops, lane).roads));
    return today;
  });
}

/** Every day from the start to the Castle, and under it who waits on each of tomorrow's roads. */
export function paintJourneyMap(shot: Shot, journey: Journey, box: Box): void {
  const { pen, view, idleMs } = shot;
  const height = Math.round(box.height * 0.56);
  const pitch = (box.width - castleWidth - 6) / journey.map.length;
  const pointOf = (day: number, lane: number): Point => ({
    x: Math.round(2 + pitch * (day + 0.5)),
    y: Math.round(box.y + 5 + ((height - 8) * (lane + 0.5)) / lanes),
  });
  const castle = { x: box.width - castleWidth / 2 - 1, y: pointOf(0, 1).y };
  const open = reachable(journey);
  pen.rect(0, box.y, box.width, height, island.grass);
  pen.rect(box.width - castleWidth - 2, box.y, castleWidth + 2, height, island.curse);
  for (const [day, stops] of journey.map.entries()) {
    for (const [lane, { roads }] of stops.entries()) {
      const isHere = journey.path[day] === lane;
      for (const next of roads) {
        const isTaken = isHere && (day === journey.day - 1 || journey.path[day + 1] === next);
        const colour = isTaken ? inks.prize : at(open, day).has(lane) ? inks.road : island.tuft;
        paintTrack(shot, pointOf(day, lane), pointOf(day + 1, next), colour);
      }
    }
  }
  for (const [day, stops] of journey.map.entries()) {
    for (const [lane, stop] of stops.entries()) paintStop(shot, stop, pointOf(day, lane), at(open, day).has(lane));
  }
  const tower = sizeOf(lands.castle.landmark);
  pen.sprite(lands.castle.landmark, castle.x - tower.width / 2, castle.y - tower.height / 2);
  const here = journey.day > journey.map.length ? castle : pointOf(journey.day - 1, journey.lane);
  if (journey.day > 0) pen.sprite(icons.aim, here.x - 3, here.y - 11 + Math.round(Math.sin(idleMs / 260)));

  const roads = roadsOf(journey);
  const ways = roads.map((lane) => ({ ...at(at(journey.map, journey.day), lane), point: pointOf(journey.day, lane) }));
  if (ways.length === 0) ways.push({ kind: 'fight', roads, group: castleGroup(journey, view.keys), point: castle });
  const width = box.width / ways.length;
  for (const [index, way] of ways.entries()) {
    paintWay(shot, way, index + 1, { x: index * width, y: box.y + height, width, height: box.height - height });
    caption(pen, String(index + 1), way.point.x, way.point.y + 6, { ...smallText(shot), colour: inks.prize });
    shot.spots.push({
      x: way.point.x - 9,
      y: way.point.y - 10,
      width: 18,
      height: 24,
      tap: () => actionOfKey(index + 1),
    });
  }
}

function paintTrack({ pen }: Shot, from: Point, to: Point, colour: string): void {
  const steps = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / 2);
  for (let step = 1; step < steps; step++)
    pen.rect(
      Math.round(from.x + ((to.x - from.x) * step) / steps),
      Math.round(from.y + ((to.y - from.y) * step) / steps),
      1,
      1,
      colour,
    );
}

const stopIcons = { fight: icons.strike, elite: icons.key, shop: icons.shop, shrine: icons.spark, event: icons.event };

function paintStop({ pen }: Shot, { kind, group }: Stop, { x, y }: Point, isOpen: boolean): void {
  const colours = kind === 'elite' ? keyColours[at(group, 0).kind] : undefined;
  if (kind === 'elite' && isOpen) pen.rect(x - 6, y - 6, 13, 13, inks.harm);
  pen.rect(x - 5, y - 5, 11, 11, isOpen ? inks.night : island.tuft);
  pen.sprite(stopIcons[kind], x - (kind === 'elite' ? 5 : 3), y - (kind === 'elite' ? 2 : 3), {
    colours,
    alpha: isOpen ? 1 : 0.3,
  });
}

function paintWay({ pen, spots }: Shot, { kind, group }: Stop, key: number, box: Box): void {
  const { x, y, width, height } = box;
  pen.rect(x, y, width, height, inks.night);
  pen.rect(x + 1, y + 1, width - 2, height - 2, lands.caves.ground);
  pen.text(String(key), x + 4, y + 4, { colour: inks.prize });
  const scale = height >= 50 && width >= 30 * group.length + 16 ? 2 : 1;
  const floor = y + (height + 20 * scale) / 2;
  for (const [index, recruit] of group.entries()) {
    const sprite = at(figures[recruit.kind], 0);
    const size = sizeOf(sprite, scale);
    const middle = x + width / 2 + (index - (group.length - 1) / 2) * 14 * scale;
    pen.sprite(sprite, middle - size.width * 0.6, floor - size.height, { scale, flip: true });
    if (recruit.traits.includes('elite'))
      pen.sprite(icons.key, middle - 4, floor - size.height - 7, { colours: keyColours[recruit.kind] });
  }
  if (group.length === 0) pen.sprite(stopIcons[kind], x + width / 2 - 10, y + height / 2 - 10, { scale: 3 });
  spots.push({ ...box, tap: () => actionOfKey(key) });
}
