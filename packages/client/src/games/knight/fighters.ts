import { at } from '@coinop/shared/engine/lists';
import { hitOn, isStanding, rawHit } from '@coinop/shared/games/knight/damage';
import { traits } from '@coinop/shared/games/knight/expedition/traits';
import { aimOf } from '@coinop/shared/games/knight/menu';
import { monsters, moves } from '@coinop/shared/games/knight/monsters';
import type { QuestEvent, QuestView } from '@coinop/shared/games/knight/schemas';
import { foeName } from '@coinop/shared/games/knight/story';
import { t } from '@coinop/shared/i18n/translate';
import type { Pen } from '../../cabinet/painter';
import type { Sprite } from '../../theme/assets';
import { figures, icons } from '../../theme/knight/figures';
import { inks } from '../../theme/knight/lands';
import { colourOfSeat } from '../../theme/seats';
import { wishedAims } from './choosing';
import { progressOf } from './director';
import { type Box, bar, caption, type Shot, sizeOf, smallText } from './shot';

type Kind = QuestEvent['kind'];
export type Side = 'hero' | 'foe';

/** Where a fighter's feet are, and how large it is drawn. */
export interface Stand {
  x: number;
  y: number;
  scale: number;
  height: number;
}
export type Stands = Record<Side, Stand[]>;

const attacks: Record<Side, readonly Kind[]> = {
  hero: ['hit', 'critical', 'counter'],
  foe: ['wound', 'block', 'dodge'],
};

/** Heroes on the left and enemies on the right, in one rank, or in two if there are more than two. */
export function standsFor({ heroes, foes }: QuestView, ground: Box): Stands {
  const half = ground.width / 2;
  const crowd = Math.max(heroes.length, foes.length);
  const line = (kinds: (keyof typeof figures)[], side: -1 | 1): Stand[] => {
    const ranks = kinds.length > 2 ? 2 : 1;
    const files = Math.ceil(kinds.length / ranks);
    return kinds.map((kind, index) => {
      const scale = kind === 'dragon' || crowd === 1 || (crowd === 2 && half >= 130) ? 3 : 2;
      const rank = index % ranks;
      const across = (Math.floor(index / ranks) + 0.5 + (rank - (ranks - 1) / 2) * 0.2) / files;
      const down = ranks === 1 ? 0.6 : 0.12 + rank * 0.88;
      const { width, height } = sizeOf(at(figures[kind], 0), scale);
      return {
        x: Math.round(half + side * Math.min(6 + across * (half - 12), half - width / 2)),
        y: Math.round(ground.y + down * (ground.height - 20)),
        scale,
        height,
      };
    });
  };
  return {
    hero: line(
      heroes.map(({ kind }) => kind),
      -1,
    ),
    foe: line(
      foes.map(({ kind }) => kind),
      1,
    ),
  };
}

export function paintFighters(shot: Shot, stands: Stands): void {
  for (const side of ['foe', 'hero'] as const)
    for (const index of stands[side].keys()) paintFigure(shot, stands, side, index);
  for (const [seat, stand] of stands.hero.entries()) paintHeroPlate(shot, stand, seat);
  for (const [index, stand] of stands.foe.entries()) paintFoePlate(shot, stand, index);
}

function paintFigure(shot: Shot, stands: Stands, side: Side, index: number): void {
  const { pen, view, director, nowMs, idleMs, surroundings } = shot;
  const body = side === 'hero' ? at(view.heroes, index) : at(view.foes, index);
  const { x, y, scale, height } = at(stands[side], index);
  const [other, facing] = side === 'hero' ? (['foe', 1] as const) : (['hero', -1] as const);
  const event = director.beat?.event[side] === index ? director.beat.event : null;
  const progress = progressOf(director.beat, nowMs);
  const strikes = event !== null && attacks[side].includes(event.kind);
  const isStruck = event !== null && attacks[other].includes(event.kind);
  const crumbles = side === 'foe' && (event?.kind === 'slay' || event?.kind === 'revive');
  const isDown = !isStanding(body) && !isStruck && !crumbles;
  if (isDown && side === 'hero') pen.sprite(icons.grave, x - 3.5 * scale, y - 7 * scale, { scale });
  if (isDown) return;

  const isRanged = event?.move === 'breath' && side === 'foe' ? true : side === 'hero' && body.kind === 'wizard';
  const gap = event ? Math.abs((stands[other][event[other]]?.x ?? x) - x) : 0;
  const reach = strikes && !isRanged ? Math.max(0, gap - (body.kind === 'dragon' ? 26 : 18) * scale) : 0;
  const recoil = isStruck ? (event.kind === 'dodge' ? 16 : 5) : 0;
  // The blow lands as the beat begins, with its sound, and the rest is the way back.
  const shift = surroundings.reducedMotion ? 0 : facing * (reach - recoil) * Math.min(1, 2 - 2 * progress) ** 2;
  const whole = !crumbles ? 1 : event?.kind === 'slay' ? 1 - progress : progress;
  const sprite = at(figures[body.kind], strikes && progress < 0.7 ? 1 : 0);
  const middle = (body.kind === 'dragon' ? 20 : 7) * scale;
  const left = x + shift - (facing > 0 ? middle : sizeOf(sprite, scale).width - middle);
  const style = { scale, flip: facing < 0, alpha: whole * ('hidden' in body && body.hidden ? 0.35 : 1) };
  pen.rect(x + shift - middle * 0.8, y - scale, middle * 1.6, 2 * scale, inks.shadow);
  const breath = Math.sin(idleMs / 330 + index * 2 + facing) > 0 ? scale / 2 : 0;
  const top = y - height + (1 - whole) * 3 * scale;
  const [chest, legs] = split(sprite);
  pen.sprite(legs, left, top + chest.rows.length * scale, style);
  pen.sprite(chest, left, top + breath, style);
  if (
    isStruck &&
    event.kind !== 'dodge' &&
    !surroundings.reducedMotion &&
    director.beat &&
    director.beat.lengthMs > 333
  )
    pen.sprite(sprite, left, top, { ...style, tint: inks.text, alpha: 0.8 - 2 * progress });
}

const splits = new WeakMap<Sprite, [Sprite, Sprite]>();

/** A figure breathes from the knees up. */
function split(sprite: Sprite): [Sprite, Sprite] {
  const { rows, colours } = sprite;
  const parts = splits.get(sprite) ?? [
    { rows: rows.slice(0, -3), colours },
    { rows: rows.slice(-3), colours },
  ];
  splits.set(sprite, parts);
  return parts;
}

function plateWidth({ scale }: Stand): number {
  return scale === 3 ? 50 : 32;
}

function paintHeroPlate(shot: Shot, stand: Stand, seat: number): void {
  const { pen, view, names, locals } = shot;
  const small = smallText(shot);
  const hero = at(view.heroes, seat);
  const { x, y, height } = stand;
  const width = plateWidth(stand);
  const left = x - width / 2;
  bar(pen, { x: left, y: y + 4, width, height: 3 }, hero.hp / hero.maxHp, inks.hp);
  bar(pen, { x: left, y: y + 8, width, height: 2 }, hero.mana / hero.maxMana, inks.mana);
  caption(pen, width > 40 ? t('{hp} HP', { hp: hero.hp }) : String(hero.hp), left, y + 12, {
    ...small,
    align: 'left',
    colour: inks.hp,
  });
  caption(pen, String(hero.mana), left + width, y + 12, { ...small, align: 'right', colour: inks.mana });
  const isParty = view.heroes.length > 1;
  const name = `${locals.includes(seat) ? '▸' : ''}${seat + 1} ${names[seat]}`;
  if (isParty) caption(pen, name, x, y - height - 9, { ...small, maxWidth: 52, colour: colourOfSeat(seat) });
  const marks = [hero.hidden && icons.hidden, hero.keen && icons.keen, hero.choice && icons.tick];
  paintMarks(pen, marks, left - 4, y - 8);
  paintCounts(
    shot,
    [
      [icons.guard, hero.ward],
      [icons.might, hero.might],
    ],
    left + width - 8,
    y - 8,
  );
}

function paintFoePlate(shot: Shot, stand: Stand, index: number): void {
  const { pen, view, seat, locals, surroundings, director, idleMs, spots } = shot;
  const small = smallText(shot);
  const foe = at(view.foes, index);
  if (!isStanding(foe)) return;
  const { x, y, height } = stand;
  const { isBoss, revive } = monsters[foe.kind];
  const width = isBoss ? 96 : plateWidth(stand);
  bar(pen, { x: x - width / 2, y: y + 4, width, height: 3 }, foe.hp / foe.maxHp, inks.harm);
  caption(pen, `${width > 40 ? foeName(view, index) : t('HP')} ${foe.hp}`, x, y + 9, small);
  paintMarks(pen, [revive && !foe.revived && icons.bone, foe.wary !== 0 && icons.guard], x + width / 2 - 3, y - 8);
  paintCounts(
    shot,
    [
      [icons.breath, foe.burn],
      [icons.chill, foe.chill],
      [icons.aim, foe.marked],
    ],
    x - width / 2 - 4,
    y - 8,
  );
  // A crowd has no room for them, and the log has named them.
  for (const [row, id] of view.foes.length <= 2 ? foe.traits.entries() : [])
    caption(pen, t(traits[id].title), x, y - height - 31 - row * small.size, {
      ...small,
      colour: id === 'elite' ? inks.prize : inks.dim,
    });
  spots.push({
    x: x - width / 2,
    y: y - height,
    width,
    height: height + 16,
    tap: () => void wishedAims.patch({ [seat ?? -1]: index }),
  });
  if (director.beat && director.beat.event.kind !== 'engage') return;

  const isParty = view.heroes.length > 1;
  const damage = String(isParty && isBoss ? rawHit(foe) : hitOn(at(view.heroes, foe.victim), foe));
  const whom = !isParty ? '' : isBoss ? t('→all') : `→${foe.victim + 1}`;
  const tagWidth = 12 + damage.length * 8 + whom.length * Math.ceil(small.size * 0.75);
  // In a crowd, neighbours' tags stand at different heights.
  const lift = view.foes.length > 4 && Math.floor(index / 2) === 1 ? 13 : 0;
  const [left, top] = [Math.round(x - tagWidth / 2), y - height - 14 - lift];
  const isMine = isParty && (isBoss || locals.includes(foe.victim));
  pen.rect(left - 1, top - 1, tagWidth + 2, 13, isMine || moves[foe.move].times > 1 ? inks.harm : inks.track);
  pen.rect(left, top, tagWidth, 11, inks.night);
  pen.sprite(icons[foe.move], left + 2, top + 2);
  pen.text(damage, left + 11, top + 2);
  pen.text(whom, left + 11 + damage.length * 8, top + 2.5, { ...small, colour: isMine ? inks.prize : inks.dim });
  // A controller keeps its own aim.
  const isAiming = (each: number): boolean =>
    surroundings.seats[each]?.local !== 'controller' && aimOf(view, wishedAims.get()[each] ?? 0) === index;
  const aimers = view.foes.filter(isStanding).length > 1 ? locals.filter(isAiming) : [];
  for (const [place, aimer] of aimers.entries()) {
    const style = locals.length > 1 ? { tint: colourOfSeat(aimer) } : undefined;
    pen.sprite(
      icons.aim,
      x - 3 + 8 * place - 4 * (aimers.length - 1),
      top - 7 + Math.round(Math.sin(idleMs / 200)),
      style,
    );
  }
  for (const side of aimers.length > 0 ? [-1, 1] : [])
    pen.rect(x + side * (width / 2 + 2) - 1, y + 2, 2, 7, inks.prize);
}

function paintMarks(pen: Pen, marks: (Sprite | false | null | undefined)[], x: number, y: number): void {
  for (const [row, mark] of marks.flatMap((each) => each || []).entries()) {
    pen.rect(x - 1, y - 1 - row * 10, 9, 9, inks.plate);
    pen.sprite(mark, x, y - row * 10);
  }
}

function paintCounts(shot: Shot, counts: [Sprite, number][], x: number, y: number): void {
  const small = smallText(shot);
  for (const [row, [icon, count]] of counts.filter(([, amount]) => amount > 0).entries()) {
    const top = y - row * 10;
    shot.pen.rect(x - 1, top - 1, 11 + shot.pen.measure(String(count), small), 9, inks.plate);
    shot.pen.sprite(icon, x, top);
    shot.pen.text(String(count), x + 8, top + 3.5 - small.size / 2, small);
  }
}
