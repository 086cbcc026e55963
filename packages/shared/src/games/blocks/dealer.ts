import { at, times } from '../../engine/lists';
import { below, chance, type Rng, shuffled } from '../../engine/rng';
import { fieldWidth } from './field';
import { drawItem } from './items';
import { type Piece, type Shape, shapes } from './schemas';
import { tuning } from './tuning';

/** Each board has a copy of the round's dealer, so everyone gets the same pieces with the same items. */
export interface Dealer {
  rng: Rng;
  bag: Shape[];
  dealt: number;
  /** Those in play. */
  items: number[];
}

export function createDealer(rng: Rng, items: number[]): Dealer {
  return { rng: [...rng], bag: [], dealt: 0, items };
}

export function deal(dealer: Dealer): Piece {
  const { rng } = dealer;
  const inBag = dealer.dealt % shapes.length;
  if (inBag === 0) dealer.bag = shuffled(rng, shapes);
  const item = dealer.items.length > 0 && chance(rng, 1, tuning.piecesPerItem) ? drawItem(rng, dealer.items) : null;
  return { id: dealer.dealt++, shape: at(dealer.bag, inBag), item, itemCell: item === null ? 0 : below(rng, 4) };
}

export function refill(queue: Piece[], dealer: Dealer): void {
  while (queue.length < tuning.knownPieces) queue.push(deal(dealer));
}

/** For a Dig. No hole lies under the one before it. */
export function dealHoles(rng: Rng, rows: number): number[] {
  let hole = below(rng, fieldWidth);
  return times(rows, () => {
    hole = (hole + 1 + below(rng, fieldWidth - 1)) % fieldWidth;
    return hole;
  });
}
