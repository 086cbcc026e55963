import type { ClientMessage } from '@coinop/shared/protocol/client-messages';
import {
  type Admission,
  admissionSchema,
  type CreateRoom,
  type ListedRoom,
  listedRoomSchema,
} from '@coinop/shared/protocol/routes';
import * as z from 'zod';
import { ghost } from '../state/ghost';
import { playerName } from '../state/player';
import { goTo } from './address';
import { keepPlace } from './admission';
import { isApiError, request } from './api';
import { withPassword } from './password';

type Wish = Omit<CreateRoom, 'name' | 'password'>;

/** By code: what to say to a room that was just opened, once it is entered. */
export const initialMessages = new Map<string, readonly ClientMessage[]>();

/**
 * Opens a room and goes there, asking for the arcade's password if it has one. Throws an `ApiError`.
 * `messages` set a room up for playing alone, and are left out of one for friends. They may depend on the host's token.
 */
export async function openRoom(
  choice: Wish,
  messages?: readonly ClientMessage[] | ((token: string) => Promise<ClientMessage[]>),
): Promise<void> {
  const admission = await askForRoom(choice);
  if (admission) enter(admission, typeof messages === 'function' ? await messages(admission.token) : messages);
}

/** Like `openRoom`, for a place among whoever else is looking for a match. */
export async function findMatch(choice: Wish): Promise<void> {
  const admission = await askForRoom({ ...choice, find: true });
  if (admission) enter(admission, [{ type: 'ready', ready: true }], false);
}

/** Null if the player does not know the password. */
function askForRoom(choice: Wish): Promise<Admission | null> {
  return withPassword('room', (password) => {
    const body = { ...choice, name: playerName.get(), password };
    return request('POST', '/api/v1/rooms', { schema: admissionSchema, body, profile: 'wanted' });
  }).catch((error: unknown) => (isApiError(error, 'bad-password') ? null : Promise.reject(error)));
}

export async function continueRun(room: string): Promise<void> {
  enter(await request('POST', `/api/v1/profile/runs/${room}`, { schema: admissionSchema }), []);
}

export function loadListedRooms(): Promise<ListedRoom[]> {
  return request('GET', '/api/v1/rooms', { schema: z.array(listedRoomSchema) });
}

function enter({ code, token }: Admission, messages?: readonly ClientMessage[], solo = messages !== undefined): void {
  ghost.set(null);
  keepPlace({ code, token, room: null, solo });
  initialMessages.set(code, messages ?? []);
  goTo(`/r/${code}`);
}
