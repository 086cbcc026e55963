import { at } from '../../engine/lists';
import { below, chance, type Rng, shuffled } from '../../engine/rng';
import { drawItem } from './items';
import type { Piece } from './schemas';
import { type Shape, shapes } from './schemas';
import { tuning } from './tuning';

/** Each board has a copy of the round's dealer, so everyone gets the same pieces with the same items. */
export interface Dealer {
  rng: Rng;
  bag: Shape[];
  dealt: number;
  withItems: boolean;
}

export function createDealer(rng: Rng, withItems: boolean): Dealer {
  return { rng: [...rng], bag: [], dealt: 0, withItems };
}

export function deal(dealer: Dealer): Piece {
  const { rng } = dealer;
  const inBag = dealer.dealt % shapes.length;
  if (inBag === 0) dealer.bag = shuffled(rng, shapes);
  const item = dealer.withItems && chance(rng, 1, tuning.piecesPerItem) ? drawItem(rng) : null;
  return { id: dealer.dealt++, shape: at(dealer.bag, inBag), item, itemCell: item === null ? 0 : below(rng, 4) };
}

export function refill(queue: Piece[], dealer: Dealer): void {
  while (queue.length < tuning.knownPieces) queue.push(deal(dealer));
}
