import { passwordHeader } from '@coinop/shared/protocol/arcade';
import * as z from 'zod';
import { Store } from '../state/store';
import { stored } from '../state/stored';
import { headerOfText, isApiError } from './api';

const password = stored('password', z.string(), '');

export interface PasswordQuestion {
  purpose: 'room' | 'gallery';
  wasWrong: boolean;
  /** With null, they give up. */
  answer(password: string | null): void;
}

/** Set while the player is being asked for the arcade's password. */
export const passwordQuestion = new Store<PasswordQuestion | null>(null);
/** Requests that are refused together ask once. */
let asking: Promise<string | null> | null = null;

/** Tries with the password that this browser knows, and asks for it until it is right. Giving up throws the refusal. */
export async function withPassword<Value>(
  purpose: PasswordQuestion['purpose'],
  attempt: (password: string | undefined) => Promise<Value>,
): Promise<Value> {
  for (let wasWrong = false; ; wasWrong = true) {
    try {
      return await attempt(password.get() || undefined);
    } catch (error) {
      if (!isApiError(error, 'bad-password')) throw error;
      asking ??= new Promise((answer) => passwordQuestion.set({ purpose, wasWrong, answer }));
      const typed = await asking;
      asking = null;
      passwordQuestion.set(null);
      if (typed === null) throw error;
      password.set(typed);
    }
  }
}

/** For a request to the gallery, which may be behind the password. */
export function passwordHeaders(): Record<string, string> {
  return password.get() ? { [passwordHeader]: headerOfText(password.get()) } : {};
}
