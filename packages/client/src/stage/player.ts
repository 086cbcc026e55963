import type { Seat } from '@coinop/shared/engine/game';
import type { LocalPlayer } from '@coinop/shared/netcode/local-players';
import { Controls } from '../input/controls';
import type { Wiring } from '../input/local-devices';

/** This page's end of a seat. */
export interface Player {
  seat: Seat;
  controls: Controls;
  send(intent: unknown): void;
  /** By default every device. Null for a seat that a controller works. */
  wiring?: Wiring | null;
}

export function playerOf(seat: Seat, local: LocalPlayer): Player {
  const controls = new Controls({ input: local.input, letGo: (nowMs) => local.client.letGo(nowMs) });
  return { seat, controls, send: (intent) => local.client.send(intent) };
}
