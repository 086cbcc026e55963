import { at } from '@coinop/shared/engine/lists';
import { relicIds, relics } from '@coinop/shared/games/knight/expedition/relics';
import { heroClasses } from '@coinop/shared/games/knight/heroes';
import { monsters } from '@coinop/shared/games/knight/monsters';
import type { QuestEvent } from '@coinop/shared/games/knight/schemas';
import { en, t } from '@coinop/shared/i18n/translate';
import type { Sprite } from '../../theme/assets';
import { noise } from '../../theme/drawing';
import { icons, keyColours, relicIcons } from '../../theme/knight/figures';
import { inks } from '../../theme/knight/lands';
import { type Beat, progressOf } from './director';
import type { Side, Stand, Stands } from './fighters';
import { caption, type Shot, sizeOf } from './shot';

/** What rises over a fighter: on whom, in which words (`#` is the amount), in what colour, and with which icon. */
type Pop = [Side, string, string, Sprite?];
const pops: Partial<Record<QuestEvent['kind'], Pop>> = {
  hit: ['foe', '#', inks.text],
  critical: ['foe', '#!', inks.prize],
  counter: ['foe', '#', inks.mana],
  stun: ['foe', en('STUN'), inks.prize, icons.stun],
  reel: ['foe', '', inks.prize, icons.stun],
  resist: ['foe', en('RESIST'), inks.dim],
  drain: ['foe', '+#', inks.harm, icons.bite],
  revive: ['foe', en('RISES'), inks.spell, icons.bone],
  wound: ['hero', '-#', inks.harm],
  block: ['hero', '-#', inks.mana, icons.guard],
  guard: ['hero', '', inks.mana, icons.guard],
  dodge: ['hero', en('MISS'), inks.spell],
  vanish: ['hero', '', inks.spell, icons.hidden],
  mend: ['hero', '+#', inks.hp],
  smite: ['foe', '#', inks.spell],
  burn: ['foe', '#', inks.fire, icons.breath],
  mark: ['foe', en('MARK'), inks.prize, icons.aim],
  prick: ['hero', '-#', inks.harm],
  sap: ['hero', '-#', inks.spell, icons.mana],
  cover: ['hero', en('COVER'), inks.mana],
  drink: ['hero', '+#', inks.hp, icons.flask],
};
const popMs = 850;

export function paintEffects(shot: Shot, stands: Stands): void {
  for (const beat of shot.director.recent) paintPop(shot, stands, beat);
  const { beat } = shot.director;
  if (!beat) return;
  const { event } = beat;
  const progress = progressOf(beat, shot.nowMs);
  const [hero, foe] = [stands.hero[event.hero], stands.foe[event.foe]];
  const isCast = ['hit', 'critical'].includes(event.kind) && at(shot.view.heroes, event.hero).kind === 'wizard';
  const isBreath = ['wound', 'dodge'].includes(event.kind) && event.move === 'breath';
  if (hero && foe && isCast)
    paintStream(shot, hero, foe, progress, event.skill === 'special' ? 22 : 5, [inks.spell, inks.mana]);
  if (hero && foe && isBreath) paintStream(shot, foe, hero, progress, 26, [inks.fire, inks.prize, inks.harm]);
  paintBanner(shot, event, progress);
}

function paintPop({ pen, nowMs, surroundings }: Shot, stands: Stands, { event, startMs }: Beat): void {
  const relic = event.kind === 'relic' ? relics[at(relicIds, event.detail)] : null;
  const pop: Pop | undefined = relic ? ['hero', '', inks.prize, relicIcons[relic.does]] : pops[event.kind];
  const [side = 'hero', words, colour = inks.text, icon] = pop ?? [];
  const stand = stands[side][event[side]];
  const age = (nowMs - startMs) / popMs;
  if (words === undefined || !stand || age > 1) return;
  const { x, y, height, scale } = stand;
  const flight = surroundings.reducedMotion ? 0.6 : 1 - (1 - age) ** 2;
  const top = Math.max(18, y - height - 6 - flight * 22);
  pen.context.globalAlpha = Math.min(1, 3 - 3 * age);
  for (let spark = 0; spark < 12 && age < 0.5 && !surroundings.reducedMotion; spark++) {
    const [angle, far] = [noise(spark, event.id) * 6.3, flight * (6 + noise(spark) * 10) * scale];
    pen.rect(x + Math.cos(angle) * far, y - height / 2 + Math.sin(angle) * far, 2, 2, colour);
  }
  if (icon) pen.sprite(icon, x + (side === 'hero' ? 6 * scale : -6 * scale - 14), y - height * 0.7, { scale: 2 });
  const size = words.includes('#') && scale === 3 ? 16 : 8;
  caption(pen, t(words).replace('#', String(event.amount)), x, top, { colour, size });
  pen.context.globalAlpha = 1;
}

/** A spell, or the Dragon's fire. */
function paintStream({ pen }: Shot, from: Stand, to: Stand, progress: number, spread: number, colours: string[]): void {
  const mouthX = from.x + Math.sign(to.x - from.x) * 13 * from.scale;
  const [mouthY, markY] = [from.y - from.height * 0.68, to.y - to.height / 2];
  pen.context.globalAlpha = Math.min(1, 3 - 3 * progress);
  for (let mote = 0; mote < 14 + spread * 3; mote++) {
    const along = (noise(mote, 1) + progress * 1.5) % 1;
    const size = 2 + Math.round((along * spread) / 6);
    const y = mouthY + (markY - mouthY) * along + (noise(mote, 2) - 0.5) * spread * along * 1.4;
    pen.rect(mouthX + (to.x - mouthX) * along, y, size, size, at(colours, mote % colours.length));
  }
  pen.context.globalAlpha = 1;
}

function bannerOf({ view }: Shot, { kind, amount, hero, monster }: QuestEvent): [string, Sprite?] | null {
  const { weapon, armour } = heroClasses[at(view.heroes, hero).kind];
  if (kind === 'engage') return [monsters[monster].isBoss ? t('THE DRAGON WAKES') : t('FIGHT!')];
  if (kind === 'victory') return [t('VICTORY +{amount} XP', { amount })];
  if (kind === 'level') return [t('LEVEL {level}', { level: amount }), icons.spark];
  if (kind === 'key') return [t('{monster} key', { monster: t(monsters[monster].title) }), icons.key];
  if (kind === 'weapon') return [`${t(weapon.title)} +${amount}`, icons.strike];
  if (kind === 'armour') return [`${t(armour.title)} +${amount}`, icons.armour];
  return null;
}

function paintBanner(shot: Shot, event: QuestEvent, progress: number): void {
  const { pen, surroundings } = shot;
  const [words, icon] = bannerOf(shot, event) ?? [];
  if (!words) return;
  const [middle, top] = [pen.width / 2, Math.round(pen.height * 0.14)];
  const slide = surroundings.reducedMotion ? 0 : 40 * Math.max(0, 1 - progress * 5) ** 2;
  pen.rect(0, top, pen.width, 22, inks.plate);
  for (const y of [top, top + 22]) pen.rect(0, y, pen.width, 1, inks.prize);
  caption(pen, words.toUpperCase(), middle + slide, top + 8, { colour: inks.prize });
  if (!icon) return;
  const colours = event.kind === 'key' ? keyColours[event.monster] : undefined;
  pen.sprite(icon, middle - sizeOf(icon, 4).width / 2, top + 30 + slide, { scale: 4, colours });
}
