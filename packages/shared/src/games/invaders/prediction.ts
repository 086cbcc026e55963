import { pixel } from '../../engine/fixed';
import { axis } from '../../netcode/input';
import type { Confirmation, Predictor, PredictorPort } from '../../netcode/predictor';
import { WorldPredictor } from '../../netcode/world-predictor';
import { advanceClock, moveField } from './field';
import type { Held, InvadersEvent } from './schemas';
import { flyShip } from './ship';
import { copyView, type Forecast, type Invaders, type ModeId } from './state';
import { shipShape } from './tuning';

/**
 * Runs the seat's ship and the whole field ahead, so that a shot bursts on the alien that it is seen to reach.
 * What the server leaves to chance, and every hit on a ship, waits for its word.
 */
export function createPredictor(port: PredictorPort<Invaders>, first: Confirmation<Invaders>): Predictor<Invaders> {
  const mode = port.setup.mode as ModeId;
  return new WorldPredictor<Invaders, Forecast, Held>(
    {
      intentFor: (input) => ({ move: axis(input, 'left', 'right'), fire: input.held.includes('fire') }),
      restore: ({ tick, public: view, own: { helm, march } }) => ({
        own: { field: { ...copyView(view), mode, tick, march: { ...march }, nextId: 0 }, helm: { ...helm } },
        held: { move: helm.move, fire: helm.fire },
      }),
      step({ field, helm }, held, _tick, _confirmation, emit) {
        Object.assign(helm, held);
        advanceClock(field);
        flyShip(field, port.seat, helm);
        moveField(field, emit);
      },
      position: ({ helm }) => ({ x: helm.x / pixel, y: shipShape.y }),
    },
    port,
    first,
  );
}

export function eventKey(event: InvadersEvent): string | null {
  if (event.type === 'dent') return `dent ${event.id} ${event.left}`;
  return event.type === 'kill' || event.type === 'blast' ? `${event.type} ${event.id}` : null;
}
