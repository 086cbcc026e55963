import { attendanceOf, restartWaitMs } from './attendance';
import { restoreCup } from './cup';
import type { RoomEvent } from './events';
import { resultOf, unratedBecause } from './results';
import { allowedLoadout } from './roster';
import { closeMatch } from './rounds';
import { rememberMute } from './sanctions';
import { choose } from './selection';
import type { Step } from './state';

/** Fits a stored room to this release, and has its matches wait for their players. */
export function afterRestart(step: Step, { lost, carriedOver, pool }: Extract<RoomEvent, { type: 'restored' }>): void {
  const { state, record, nowMs } = step;
  choose(step, state.selection);
  restoreCup(step, pool);
  for (const member of record.members) {
    member.loadout = allowedLoadout(state.selection.mode, member.loadout);
    rememberMute(record, member);
  }
  for (const match of record.matches) {
    const reason = lost.find((each) => each.match === match.id)?.reason;
    if (carriedOver.includes(match.id)) match.unrated ??= unratedBecause.upgrade;
    if (reason) closeMatch(step, match, resultOf(record, match, { is: 'abandoned', reason, durationMs: 0 }, 0));
    else attendanceOf(state, match).waitsUntilMs = nowMs + restartWaitMs;
  }
}
