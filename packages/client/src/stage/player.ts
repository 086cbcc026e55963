import type { InputQueue } from '@coinop/shared/netcode/input';
import type { MatchClient } from '@coinop/shared/netcode/match-client';
import type { InputTarget } from '../input/controls';

/** The viewer's end of a seat. */
export interface Player extends InputTarget {
  send(intent: unknown): void;
}

export function playerOf(client: MatchClient, input: InputQueue): Player {
  return { input, letGo: (nowMs) => client.letGo(nowMs), send: (intent) => client.send(intent) };
}
