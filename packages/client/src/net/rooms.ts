import type { ClientMessage } from '@coinop/shared/protocol/client-messages';
import {
  type Admission,
  admissionSchema,
  type CreateRoom,
  type ListedRoom,
  listedRoomSchema,
} from '@coinop/shared/protocol/routes';
import * as z from 'zod';
import { playerName } from '../state/player';
import { Store } from '../state/store';
import { stored } from '../state/stored';
import { goTo } from './address';
import { keepPlace } from './admission';
import { isApiError, request } from './api';

const password = stored('password', z.string(), '');

/** Set while the player is being asked for the arcade's password. They answer null to give up. */
export const passwordQuestion = new Store<{ wasWrong: boolean; answer(password: string | null): void } | null>(null);

/** By code: what to say to a room that was just opened, once it is entered. */
export const firstWords = new Map<string, readonly ClientMessage[]>();

/**
 * Opens a room and goes there, asking for the arcade's password if it has one. Throws an `ApiError`.
 * `words` set a room up for playing alone, and are left out of one for friends.
 */
export async function openRoom(
  choice: Omit<CreateRoom, 'name' | 'password'>,
  words?: readonly ClientMessage[],
): Promise<void> {
  for (let wasWrong = false; ; wasWrong = true) {
    try {
      const body = { ...choice, name: playerName.get(), password: password.get() || undefined };
      return enter(await request('POST', '/api/v1/rooms', { schema: admissionSchema, body, profile: 'wanted' }), words);
    } catch (error) {
      if (!isApiError(error, 'bad-password')) throw error;
    }
    const typed = await new Promise<string | null>((answer) => passwordQuestion.set({ wasWrong, answer }));
    passwordQuestion.set(null);
    if (typed === null) return;
    password.set(typed);
  }
}

export async function continueRun(room: string): Promise<void> {
  enter(await request('POST', `/api/v1/profile/runs/${room}`, { schema: admissionSchema }), []);
}

export function loadListedRooms(): Promise<ListedRoom[]> {
  return request('GET', '/api/v1/rooms', { schema: z.array(listedRoomSchema) });
}

function enter({ code, token }: Admission, words?: readonly ClientMessage[]): void {
  keepPlace({ code, token, room: null, solo: words !== undefined });
  firstWords.set(code, words ?? []);
  goTo(`/r/${code}`);
}
