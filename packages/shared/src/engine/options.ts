import * as z from 'zod';
import { clamp } from './fixed';
import type { Game, GameTypes, Mode, Setup } from './game';

declare module 'zod' {
  interface GlobalMeta {
    /** What the lobby calls each value of an enum. */
    labels?: Record<string, string>;
    /** Changing this option does not make a match unrated. */
    keepsRecords?: boolean;
    /** Bots leave this choice at its default. */
    sameForBots?: boolean;
    /** The field is shown only while this other option or choice has one of these values. */
    shownWhen?: { field: string; is: readonly unknown[] };
  }
}

/**
 * Options and loadouts are strict objects of booleans, enums and bounded integers. Each field ends in
 * `.default(…).meta({ title, description })`, which is all that the lobby needs to draw a form for it.
 */
export const noChoices = z.strictObject({});

export function findMode(game: Game, id: string | undefined): Mode | undefined {
  return id === undefined ? game.modes[0] : game.modes.find((mode) => mode.id === id);
}

/** The mode with no more seats than its content has. */
export function withSeatsOf(game: Game, mode: Mode, content: unknown): Mode {
  const seating = content ? game.content?.seating?.(content) : undefined;
  if (!seating) return mode;
  const maxSeats = clamp(seating.maxSeats, mode.minSeats, mode.maxSeats);
  return { ...mode, minSeats: clamp(seating.minSeats, mode.minSeats, maxSeats), maxSeats };
}

/** Only matches with standard options set records. */
export function areStandard(mode: Mode, options: Record<string, unknown>): boolean {
  return unusualOptions(mode, options).length === 0;
}

/** The names of the options that keep a match from setting a record. */
export function unusualOptions(mode: Mode, options: Record<string, unknown>): string[] {
  const standard = mode.options.parse({});
  return Object.entries(mode.options.shape).flatMap(([name, field]) =>
    z.globalRegistry.get(field)?.keepsRecords === true || options[name] === standard[name] ? [] : name,
  );
}

type Terms = Pick<Setup, 'handicaps' | 'limitSeconds'>;

export interface SetupWish extends Terms {
  mode?: string;
  seats?: number;
  options?: Record<string, unknown>;
  /** By seat. Seats past the end take the defaults. */
  loadouts?: Record<string, unknown>[];
  content?: unknown;
}

/** The parts of a setup that only some matches have, with no key for one that is missing. */
export function termsOf({ handicaps, limitSeconds }: Terms): Terms {
  return { ...(handicaps && { handicaps }), ...(limitSeconds !== undefined && { limitSeconds }) };
}

/** A setup with defaults for whatever is left out. Throws if the game does not allow it. */
export function setupFor<T extends GameTypes>(game: Game<T>, wish: SetupWish = {}): Setup<T> {
  const mode = findMode(game, wish.mode);
  if (!mode) throw new RangeError(`${game.id} has no mode "${wish.mode}".`);
  return {
    mode: mode.id,
    options: mode.options.parse(wish.options ?? {}),
    loadouts: Array.from({ length: wish.seats ?? mode.minSeats }, (_, seat) =>
      mode.loadout.parse(wish.loadouts?.[seat] ?? {}),
    ),
    content: wish.content ?? Object.values(game.content?.stock ?? {})[0] ?? null,
    ...termsOf(wish),
  };
}
