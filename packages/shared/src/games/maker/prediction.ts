import { pixel } from '../../engine/fixed';
import { axis, type Input } from '../../netcode/input';
import type { Confirmation, Predictor, PredictorPort } from '../../netcode/predictor';
import { WorldPredictor } from '../../netcode/world-predictor';
import { directions, type MadeGame } from './file';
import { bulletSize, crossed } from './motion';
import { copyPlayer, stepPlayer } from './player';
import { type Arena, tile } from './rules';
import type { Intent, Maker, Player, PublicView } from './state';
import { arenasOf, bodyOf, isShootable } from './view';

export function isAimed({ player }: MadeGame): boolean {
  return player.gun.mode === 'two-way' || player.gun.mode === 'four-way';
}

/**
 * Both `aim-left` and `fire-left`, and so on, fire a gun that can be aimed. With any other gun the first moves, as
 * W, A, S and D should, and the second just fires, as a gamepad's face buttons should.
 */
export function intentFor(game: MadeGame, input: Input): Intent {
  const held = input.held.map((action) =>
    isAimed(game) ? action.replace('fire-', 'aim-') : action.replace('aim-', '').replace(/^fire-.*/, 'fire'),
  );
  const aiming = held.findLast((action) => action.startsWith('aim-'));
  return {
    x: axis({ ...input, held }, 'left', 'right'),
    y: axis({ ...input, held }, 'up', 'down'),
    fire: held.includes('fire'),
    aim: directions.find((direction) => aiming === `aim-${direction}`) ?? null,
  };
}

/** Without this a shot would be seen to fly through its target for as long as the server's word takes to come. */
function spendBullets(arena: Arena, player: Player, view: PublicView, aheadTicks: number): void {
  if (player.bullets.length === 0) return;
  for (const thing of view.things) {
    if (!isShootable(arena, thing)) continue;
    const body = bodyOf(thing);
    body.x += body.vx * aheadTicks;
    body.y += body.vy * aheadTicks;
    const bullet = player.bullets.find((bullet) => !bullet.spent && crossed(bullet, bulletSize, body, tile));
    if (bullet) bullet.spent = true;
  }
}

export function createPredictor(port: PredictorPort<Maker>, first: Confirmation<Maker>): Predictor<Maker> {
  const arenaOf = arenasOf(port.setup.content);
  return new WorldPredictor<Maker, Player, Intent>(
    {
      intentFor: (input) => intentFor(port.setup.content, input),
      restore: ({ own }) => ({ own: copyPlayer(own), held: own.held }),
      step(player, held, tick, confirmation, emit) {
        const { shots } = player;
        const view = confirmation.public;
        if (view.phase !== 'playing') return;
        player.held = held;
        stepPlayer(arenaOf(view), player);
        spendBullets(arenaOf(view), player, view, tick - confirmation.tick);
        if (player.shots > shots) emit({ type: 'shoot', seat: port.seat, shot: player.shots });
      },
      position: ({ x, y }) => ({ x: x / pixel, y: y / pixel }),
    },
    port,
    first,
  );
}
