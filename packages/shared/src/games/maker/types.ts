import type { WorldPrediction } from '../../netcode/world-predictor';
import type { MadeGame } from './file';
import type { Intent, MakerEvent, OwnView, PublicView } from './schemas';
import type { State, World } from './world';

export interface Maker {
  options: Record<string, never>;
  loadout: Record<string, never>;
  content: MadeGame;
  state: State;
  intent: Intent;
  publicView: PublicView;
  seatView: OwnView;
  event: MakerEvent;
  predicted: WorldPrediction<World>;
}
