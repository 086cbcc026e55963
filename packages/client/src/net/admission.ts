import { t } from '@coinop/shared/i18n/translate';
import { limits } from '@coinop/shared/protocol/limits';
import {
  type Admission,
  admissionSchema,
  type JoinRoom,
  type Place as OpenPlace,
  placeSchema,
  type Ticket,
  ticketSchema,
} from '@coinop/shared/protocol/routes';
import type { RoomMessage } from '@coinop/shared/protocol/server-messages';
import * as z from 'zod';
import { playerName } from '../state/player';
import type { Store } from '../state/store';
import { stored } from '../state/stored';
import { ApiError, isApiError, request } from './api';

/** Asks for a place in a room, and remembers the one that it was given. */
export interface Admitter {
  admit(): Promise<Ticket & Partial<Admission>>;
  /** What it asks for. */
  kind: 'member' | 'screen' | 'watcher';
  /** The room was opened with Play, and not for friends. */
  isSolo?(): boolean;
  /** The token that it was last given. */
  token?(): string | undefined;
  /** Keeps up with the room's id and its changing code. */
  note?(room: RoomMessage): void;
  forget?(): void;
  /** For the host: a token that lets a big screen in without the code, even if the room is locked. */
  screenToken?(): Promise<string>;
}

/** A `solo` room was opened with Play, and not for friends. */
const placesSchema = z.array(
  z.object({ token: z.string(), code: z.string(), room: z.string().nullable(), solo: z.boolean().optional() }),
);
type Place = z.infer<typeof placesSchema>[number];

/** A member's place is the browser's, so that it outlives a tab. A big screen's is the tab's own. */
const memberPlaces = stored('places', placesSchema, []);
const screenPlaces = stored('screens', placesSchema, [], 'sessionStorage');
/** A `join` that has had no answer yet. It is asked again under the same id, even after a reload. */
const unanswered = stored(
  'joining',
  z.object({ code: z.string(), requestId: z.string() }).nullable(),
  null,
  'sessionStorage',
);
/** The id of a room that was entered by a link, until the player has said that their name is right. */
export const unconfirmedName = stored('unconfirmed', z.string().nullable(), null, 'sessionStorage');
/** Stands in a `join` that has only a token. */
export const noCode = '-';
/** Short, since a request that went into a dead connection is best sent again. */
const timeoutMs = 4000;

export function keepPlace(place: Place, places: Store<Place[]> = memberPlaces): void {
  const others = places.get().filter(({ token, code }) => token !== place.token && code !== place.code);
  places.set([place, ...others].slice(0, limits.places));
}

/** For a big screen that was opened by a link with its token. */
export function keepScreenPlace(room: string, token: string): void {
  keepPlace({ token, code: noCode, room }, screenPlaces);
}

/** The rooms worth going back to: those for friends, and any with someone else or a match in it. */
export async function loadPlaces(): Promise<OpenPlace[]> {
  const known = memberPlaces.get().slice(0, limits.places);
  if (known.length === 0) return [];
  const body = { tokens: known.map(({ token }) => token) };
  const open = await request('POST', '/api/v1/places', { schema: z.array(placeSchema), body });
  return open.filter(({ room, others, seated }) =>
    known.some((place) => place.room === room && (!place.solo || seated || others.length > 0)),
  );
}

export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

function requestIdFor(code: string): string {
  const known = unanswered.get();
  const requestId = known?.code === code ? known.requestId : randomKey();
  unanswered.set({ code, requestId });
  return requestId;
}

function askToJoin(code: string, body: Omit<JoinRoom, 'name'>): Promise<Admission> {
  return request('POST', `/api/v1/rooms/${encodeURIComponent(code)}/join`, {
    schema: admissionSchema,
    body: { name: playerName.get(), ...body },
    profile: body.screen ? undefined : 'wanted',
    timeoutMs,
  });
}

/** Asking again will not help. */
export function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && [401, 403, 404, 409].includes(error.status);
}

/** For a further player on this page, who has no profile. */
export function admitGuest(code: string, body: Pick<JoinRoom, 'name' | 'token' | 'requestId'>): Promise<Admission> {
  const path = `/api/v1/rooms/${code}/join`;
  return request('POST', path, { schema: admissionSchema, body: { ...body, queue: true }, profile: 'none', timeoutMs });
}

/** By code, or by the id of a room that this browser has been in. */
export function admissionByCode(
  address: { code: string } | { room: string },
  as: 'screen' | 'by-link' | 'typed',
): Admitter {
  const screen = as === 'screen';
  const places = screen ? screenPlaces : memberPlaces;
  const isHere = ({ code, room }: Place): boolean =>
    'code' in address ? code === address.code : room === address.room;
  let place = places.get().find(isHere);
  let isNewcomer = false;

  const forget = (): void => {
    places.set(places.get().filter(({ token }) => token !== place?.token));
    place = undefined;
    if (!screen) unanswered.set(null);
  };

  const join = async (code: string): Promise<Admission> => {
    const wish = screen ? { screen } : { queue: true, requestId: requestIdFor(code) };
    const admission = await askToJoin(code, { token: place?.token, ...wish });
    isNewcomer ||= admission.token !== place?.token;
    place = { room: null, ...place, token: admission.token, code: admission.code };
    keepPlace(place, places);
    if (!screen) unanswered.set(null);
    return admission;
  };

  return {
    kind: screen ? 'screen' : 'member',
    token: () => place?.token,
    isSolo: () => place?.solo === true,
    async admit() {
      // A big screen is not told of a new code, but a member in the same browser is.
      const room = 'room' in address ? address.room : place?.room;
      const known = (room && memberPlaces.get().find((each) => each.room === room)) || place;
      const code = known?.code ?? ('code' in address ? address.code : undefined);
      if (code === undefined)
        throw new ApiError('room-not-found', t('This room hides its code. Ask the host for it.'), 404);
      return join(code).catch((error) => {
        if (!isApiError(error, 'bad-token', 'conflict')) throw error;
        forget();
        return join(code);
      });
    },
    note({ id, code }) {
      if (isNewcomer && as === 'by-link') unconfirmedName.set(id);
      isNewcomer = false;
      if (!place || code === null || (place.room === id && place.code === code)) return;
      place = { ...place, code, room: id };
      keepPlace(place, places);
    },
    forget,
    screenToken: async () => (await askToJoin(noCode, { token: place?.token, screen: true })).token,
  };
}

export function admissionToWatch(key: string): Admitter {
  let token: string | undefined;
  const watch = (): Promise<Ticket> =>
    request('POST', `/api/v1/watch/${encodeURIComponent(key)}`, { schema: ticketSchema, body: { token }, timeoutMs });
  return {
    kind: 'watcher',
    async admit() {
      const ticket = await watch().catch((error) => {
        if (!isApiError(error, 'bad-token')) throw error;
        token = undefined;
        return watch();
      });
      token = ticket.token;
      return ticket;
    },
  };
}
