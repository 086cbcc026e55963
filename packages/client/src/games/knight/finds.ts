import { at } from '@coinop/shared/engine/lists';
import { encounterAt } from '@coinop/shared/games/knight/expedition/refusals';
import { relics } from '@coinop/shared/games/knight/expedition/relics';
import type { Journey } from '@coinop/shared/games/knight/schemas';
import { t } from '@coinop/shared/i18n/translate';
import { icons, relicIcons } from '../../theme/knight/figures';
import { inks } from '../../theme/knight/lands';
import { actionOfKey } from './choosing';
import { type Box, caption, type Shot, sizeOf, smallText } from './shot';

/** Over the scenery: what a stop between fights is, and the relics that it shows the viewer. */
export function paintFinds(shot: Shot, journey: Journey, box: Box): void {
  const { pen, view, seat, idleMs, spots } = shot;
  const { offers } = at(view.heroes, seat ?? 0);
  const isShrine = journey.met.at(-1) === 'shrine';
  const title =
    view.stage === 'event' ? t(encounterAt(journey).title) : view.stage === 'shop' ? t('A shop') : t('Spoils');
  caption(pen, title.toUpperCase(), pen.width / 2, box.y + 8, { colour: inks.prize, maxWidth: pen.width - 8 });
  const top = box.y + Math.round(box.height * 0.2);
  if (view.stage === 'event') {
    const sign = isShrine ? icons.spark : icons.event;
    pen.sprite(sign, pen.width * 0.7 - sizeOf(sign, 5).width / 2, top + 20 + Math.round(2 * Math.sin(idleMs / 400)), {
      scale: 5,
    });
  }
  const pitch = Math.min(80, box.width / Math.max(1, offers.length));
  for (const [index, id] of offers.entries()) {
    const x = pen.width / 2 + (index - (offers.length - 1) / 2) * pitch;
    const card = { x: x - pitch / 2 + 3, y: top, width: pitch - 6, height: 46 };
    pen.rect(card.x - 1, card.y - 1, card.width + 2, card.height + 2, inks.prize);
    pen.rect(card.x, card.y, card.width, card.height, inks.night);
    pen.sprite(relicIcons[relics[id].does], x - 10, top + 7 + Math.round(Math.sin(idleMs / 300 + index)), { scale: 3 });
    caption(pen, t(relics[id].title), x, top + 33, { ...smallText(shot), maxWidth: card.width - 2 });
    // A tap in a shop would spend gold on a relic whose price it does not show.
    if (view.stage === 'spoils') spots.push({ ...card, tap: () => actionOfKey(index + 1) });
  }
}
