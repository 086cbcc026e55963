import type { BotLevel } from '@coinop/shared/engine/game';
import { times } from '@coinop/shared/engine/lists';
import { findMode, withSeatsOf } from '@coinop/shared/engine/options';
import type { ClientMessage } from '@coinop/shared/protocol/client-messages';
import type { GameInfo } from '@coinop/shared/protocol/routes';
import { device } from '../../input/device';
import { findMatch, openRoom } from '../../net/rooms';
import type { Solo } from '../../state/last-solo';
import { loadCabinet } from '../cabinets';

/** One thing that a cabinet can be played alone as: a mode or, where there are any, a stock game. */
export interface Offer {
  title: string;
  blurb?: string;
  mode?: string;
  content?: string;
  bots?: readonly BotLevel[];
  daily?: boolean;
}

export function offersOf({ modes, stock }: GameInfo): Offer[] {
  if (stock.length > 0) return stock.map(({ title, name }) => ({ title, content: name }));
  return modes.map(({ id, title, blurb }) => ({ title, blurb, mode: id }));
}

/** Undefined if what was last played is no longer on offer. */
export function lastOffer(game: GameInfo, last: Solo | undefined): Offer | undefined {
  const name = game.stock.find(({ hash }) => hash === last?.content)?.name;
  const offer = last && offersOf(game).find(({ mode, content }) => (content ? content === name : mode === last.mode));
  return offer && { ...offer, mode: last.mode, bots: last.bots };
}

export async function playAlone(id: string, offer?: Omit<Offer, 'title'>): Promise<void> {
  const { solo, game } = await loadCabinet(id);
  const { content, mode: named } = offer ?? solo;
  const document = game.content?.stock[content ?? ''];
  const mode = findMode(game, named ?? (document ? game.content?.seating?.(document).mode : undefined));
  const { minSeats, maxSeats } = withSeatsOf(game, mode ?? game.modes[0], document);
  // With more bots than it takes, a newcomer who is knocked out would have to watch them finish.
  const bots = offer?.bots ?? [];
  const levels = offer?.daily
    ? []
    : times(Math.min(maxSeats - 1, Math.max(minSeats - 1, bots.length)), (index) => bots[index] ?? 'easy');
  const addBots = levels.map((level): ClientMessage => ({ type: 'add-bot', level }));
  // Someone with no keyboard is first offered the switch, in the lobby.
  const canPlay = game.devicesOption === undefined || device.get() === 'keyboard';
  await openRoom(
    { game: id, ...(!offer?.daily && { mode: mode?.id, content }), daily: offer?.daily },
    solo.startsAtOnce && canPlay ? [...addBots, { type: 'start' }] : addBots,
  );
}

/** Those with no keyboard meet each other, in rooms that allow touch and gamepads. */
export async function playStrangers(id: string, mode: string): Promise<void> {
  const { devicesOption } = (await loadCabinet(id)).game;
  const options = devicesOption && device.get() !== 'keyboard' ? { [devicesOption]: true } : undefined;
  await findMatch({ game: id, mode, options });
}
