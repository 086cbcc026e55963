import { pixel } from '@coinop/shared/engine/fixed';
import type { Seat } from '@coinop/shared/engine/game';
import { at } from '@coinop/shared/engine/lists';
import { modeRules } from '@coinop/shared/games/invaders/modes';
import { roomToWall } from '@coinop/shared/games/invaders/pack';
import type { PublicView } from '@coinop/shared/games/invaders/schemas';
import type { Invaders, ModeId } from '@coinop/shared/games/invaders/state';
import { type Scene, sceneOf } from '@coinop/shared/netcode/scene';

/** One moment of a match as this viewer sees it: a player's forecast, or a spectator's blend of two snapshots. */
export interface Frame extends PublicView {
  mode: ModeId;
  /** With its fraction. */
  tick: number;
  /** Null for a spectator, and on a shared screen. `locals` are all the seats that are played here. */
  seat: Seat | null;
  locals: Seat[];
  shipXs: number[];
  /** How far a gliding pack is beyond its whole pixel. */
  packShift: number;
}

export function frameOfScene(mode: ModeId, scene: Scene<Invaders>): Frame {
  const { predicted, seat, from, to, blend, others = [] } = scene;
  const view = others.reduce(withOwnPart, predicted?.own.field ?? scene.view);
  const shipXs = to.ships.map(
    ({ x }, index) => sceneOf(scene, index)?.predicted?.x ?? x + (at(from.ships, index).x - x) * (1 - blend),
  );
  const tick = predicted ? predicted.own.field.tick - 1 + predicted.fraction : scene.tick + scene.aheadTicks;
  const packShift = modeRules[mode].stridePixels === 1 ? glideOf(scene) : 0;
  const locals = [scene, ...others].flatMap((each) => each.seat ?? []);
  return { ...view, mode, tick, seat: others.length > 0 ? null : seat, locals, shipXs, packShift };
}

/** Lays a further local player's forecast over the view: their ship and shots, and whatever those have destroyed. */
function withOwnPart(view: PublicView, { seat, predicted }: Scene<Invaders>): PublicView {
  if (!predicted) return view;
  const { ships, shots, pack, raiders } = predicted.own.field;
  const rows = view.pack.rows.map((row, index) => (pack.id === view.pack.id ? row & (pack.rows[index] ?? row) : row));
  return {
    ...view,
    ships: view.ships.map((ship, index) => (index === seat ? at(ships, index) : ship)),
    shots: [...view.shots.filter((shot) => shot.seat !== seat), ...shots.filter((shot) => shot.seat === seat)],
    pack: { ...view.pack, rows },
    raiders: view.raiders.filter(({ id }) => raiders.some((raider) => raider.id === id)),
  };
}

function glideOf({ predicted, from, to, blend }: Scene<Invaders>): number {
  if (!predicted) return from.pack.id === to.pack.id ? (from.pack.x - to.pack.x) * (1 - blend) : 0;
  const { pack, march } = predicted.own.field;
  return roomToWall(pack, pack.direction) > 0 ? (pack.direction * march.progress) / pixel : 0;
}
