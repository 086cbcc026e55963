import { pixel } from '@coinop/shared/engine/fixed';
import type { Seat } from '@coinop/shared/engine/game';
import { at } from '@coinop/shared/engine/lists';
import { modeRules } from '@coinop/shared/games/invaders/modes';
import { roomToWall } from '@coinop/shared/games/invaders/pack';
import type { PublicView } from '@coinop/shared/games/invaders/schemas';
import type { Invaders, ModeId } from '@coinop/shared/games/invaders/state';
import type { Scene } from '@coinop/shared/netcode/scene';

/** One moment of a match as this viewer sees it: a player's forecast, or a spectator's blend of two snapshots. */
export interface Frame extends PublicView {
  mode: ModeId;
  /** With its fraction. */
  tick: number;
  seat: Seat | null;
  shipXs: number[];
  /** How far a gliding pack is beyond its whole pixel. */
  packShift: number;
}

export function frameOfScene(mode: ModeId, scene: Scene<Invaders>): Frame {
  const { predicted, seat, from, to, blend } = scene;
  const view = predicted?.own.field ?? scene.view;
  const shipXs = to.ships.map(({ x }, index) =>
    predicted && index === seat ? predicted.x : x + (at(from.ships, index).x - x) * (1 - blend),
  );
  const tick = predicted ? predicted.own.field.tick - 1 + predicted.fraction : scene.tick + scene.aheadTicks;
  return { ...view, mode, tick, seat, shipXs, packShift: modeRules[mode].stridePixels === 1 ? glideOf(scene) : 0 };
}

function glideOf({ predicted, from, to, blend }: Scene<Invaders>): number {
  if (!predicted) return from.pack.id === to.pack.id ? (from.pack.x - to.pack.x) * (1 - blend) : 0;
  const { pack, march } = predicted.own.field;
  return roomToWall(pack, pack.direction) > 0 ? (pack.direction * march.progress) / pixel : 0;
}
