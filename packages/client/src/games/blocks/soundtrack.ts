import type { Seat } from '@coinop/shared/engine/game';
import { items } from '@coinop/shared/games/blocks/items';
import type { BlocksEvent } from '@coinop/shared/games/blocks/schemas';
import type { Sound } from '../../theme/assets';
import { clearSound, sounds } from '../../theme/blocks/sounds';

/** Everything is heard of the board that the viewer follows, and only the big moments of the rest. */
export function soundsFor(event: BlocksEvent, followed: Seat | null): Sound[] {
  if (event.seat !== followed) {
    if (event.type === 'lost') return [sounds.otherLost];
    if (event.type === 'struck') return [sounds.otherStruck];
    return event.type === 'cleared' && followed === null && event.attack > 1 ? [clearSound(event.rows.length, 0)] : [];
  }
  switch (event.type) {
    case 'locked':
      return [event.droppedRows > 0 ? sounds.dropped : sounds.locked];
    case 'cleared':
      return [
        ...(event.rows.length > 0 ? [event.perfect ? sounds.perfect : clearSound(event.rows.length, event.combo)] : []),
        ...(event.spin === 'none' ? [] : [sounds.spin]),
      ];
    case 'struck':
      return [items[event.item]?.aim === 'self' ? sounds.helped : sounds.hurt];
    default:
      return [sounds[event.type]];
  }
}
