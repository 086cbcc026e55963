import { constants, setPriority } from 'node:os';
import { games } from '@coinop/shared/games/registry';
import { type BuiltReplay, buildReplay, type ReplayOrder } from './replay-builder';

// Ticks come first. At the lowest priority, other busy programs would hold a record or a takeover up for half a minute.
// Only on Linux does this lower one thread and not the whole process.
if (process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // A sandbox may forbid it, and replays are built all the same.
  }
}

export default function answer(order: ReplayOrder): Promise<BuiltReplay> {
  return buildReplay(games, order);
}
