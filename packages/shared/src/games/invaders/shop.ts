import { scale } from '../../engine/fixed';
import type { Refusal, Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { en, phrase } from '../../i18n/translate';
import { problemOf } from '../../protocol/errors';
import { forCrew } from './modes';
import type { Ship, Status } from './schemas';
import { specOf } from './ship';
import type { Announce, State } from './state';
import { prices, stageTicks, upgradeEffects, type Ware, type WaveKind } from './tuning';
import { choicesAfter } from './waves';

/** Spending never lowers the score itself. */
export function creditOf(ship: Ship): number {
  return ship.score - ship.gear.spent;
}

/** A crew splits the same aliens between them, so its prices are lower. They stay whole tens. */
export function priceOf(ware: Ware, players: number): number {
  return 10 * scale(prices[ware], 10, forCrew(100, 'fire', players));
}

export function refuseShopping({ stage }: Status, { gear }: Ship): Refusal | null {
  if (stage !== 'shop')
    return { code: 'shop-closed', message: en('The shop opens only between the waves of Onslaught.') };
  return gear.ready
    ? { code: 'left-shop', message: en('You have left the shop until the next wave is cleared.') }
    : null;
}

export function refuseWare(ship: Ship, ware: Ware, players: number): Refusal | null {
  if (ship.gear.bought.includes(ware)) {
    const message =
      ware === 'repair' ? en('There is one repair for each visit.') : en('You already have that upgrade.');
    return { code: 'already-bought', message };
  }
  if (ware === 'repair' && ship.hull === specOf('onslaught', ship.gear).hull) {
    return { code: 'nothing-to-repair', message: en('Your hull is whole.') };
  }
  const price = priceOf(ware, players);
  if (creditOf(ship) >= price) return null;
  return problemOf(
    'not-enough-points',
    phrase('That costs {price} points, and you have {credit}.', { price, credit: creditOf(ship) }),
  );
}

export function refuseVote({ wave }: Status, kind: WaveKind): Refusal | null {
  const [usual, other] = choicesAfter(wave);
  if (kind === usual || kind === other) return null;
  return { code: 'not-on-offer', message: `The next wave can be "${usual}" or "${other}".` };
}

export function vote({ ships }: State, seat: Seat, next: WaveKind): void {
  const ship = at(ships, seat);
  ship.gear = { ...ship.gear, next };
}

export function buy(state: State, seat: Seat, ware: Ware, announce: Announce): void {
  const ship = at(state.ships, seat);
  const spent = ship.gear.spent + priceOf(ware, state.ships.length);
  ship.gear = { ...ship.gear, bought: [...ship.gear.bought, ware], spent };
  if (ware === 'plating') ship.hull += upgradeEffects.platingHull;
  if (ware === 'repair')
    ship.hull = Math.min(ship.hull + upgradeEffects.repairHull, specOf(state.mode, ship.gear).hull);
  announce({ type: 'bought', seat }, 'all');
}

/** The shop closes a moment after the last one leaves, so that every player's prediction hears of it in time. */
export function leaveShop({ ships, status, tick }: State, seat: Seat): void {
  const ship = at(ships, seat);
  ship.gear = { ...ship.gear, ready: true };
  if (ships.every(({ gear }) => gear.ready)) status.until = Math.min(status.until, tick + stageTicks.closing);
}
