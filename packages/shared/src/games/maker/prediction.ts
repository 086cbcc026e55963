import { pixel } from '../../engine/fixed';
import { at } from '../../engine/lists';
import { axis, type Input } from '../../netcode/input';
import type { Confirmation, Predictor, PredictorPort } from '../../netcode/predictor';
import { WorldPredictor } from '../../netcode/world-predictor';
import { designOf, type MadeGame } from './file';
import { directions } from './file-1';
import { programOf } from './program';
import type { Cause, Intent, MakerEvent } from './schemas';
import { stepWorld } from './step';
import { tuning } from './tuning';
import type { Maker } from './types';
import { keepNearest, worldOf } from './view';
import type { Program, World } from './world';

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
  const ask = designOf(game).level.turns && (['undo', 'restart'] as const).find((action) => held.includes(action));
  return {
    x: axis({ ...input, held }, 'left', 'right'),
    y: axis({ ...input, held }, 'up', 'down'),
    fire: held.includes('fire'),
    aim: directions.find((direction) => aiming === `aim-${direction}`) ?? null,
    ...(ask && { ask }),
  };
}

/** Names the events of a seat's own doing, which its client plays before the server has told of them. */
export function eventKey(event: MakerEvent): string | null {
  if (event.type === 'shoot') return `${event.seat} ${event.shot}`;
  if (event.type === 'jump') return `${event.seat} jump ${event.moment}`;
  return event.type === 'rule' && event.seat >= 0 ? `${event.seat} rule ${event.rule} ${event.moment}` : null;
}

/** A death on a tile or at an edge is certain. One that needs a moving thing may yet be a near miss. */
function isByGround({ rules }: Program, { by, which }: Cause): boolean {
  return by === 'tile' || (by === 'rule' && rules[which]?.b?.hasThings === false);
}

/** Runs the whole world ahead, so that what the player hits, lands on or pushes answers at once too. */
export function createPredictor(port: PredictorPort<Maker>, first: Confirmation<Maker>): Predictor<Maker> {
  const { seat, setup } = port;
  const program = programOf(designOf(setup.content));
  return new WorldPredictor<Maker, World, Intent>(
    {
      intentFor: (input) => intentFor(setup.content, input),
      restore({ public: view, own }) {
        const world = worldOf(program, view, seat, own);
        keepNearest(program, world, tuning.predictedThings, ({ x, y }) => Math.abs(x - own.x) + Math.abs(y - own.y));
        // Another's shots are left to the server, which alone knows when their gun is loaded.
        for (const player of world.players) if (player.owner !== seat) player.reloadTicks = 2 * tuning.pauseTicks;
        return { own: world, held: own.held };
      },
      step(world, held, _tick, _confirmation, emit) {
        const me = at(world.players, seat);
        me.held = held;
        const announce = (event: MakerEvent): void => {
          if (!('seat' in event) || event.seat !== seat) return;
          if (eventKey(event) !== null) emit(event);
          // Or a player who has fallen into a pit would be seen to jump out again.
          if (event.type === 'die' && isByGround(program, event.cause)) me.waitTicks = tuning.pauseTicks;
        };
        stepWorld(program, world, { announce, isPrediction: true });
      },
      position: ({ players }) => ({ x: at(players, seat).x / pixel, y: at(players, seat).y / pixel }),
    },
    port,
    first,
  );
}
