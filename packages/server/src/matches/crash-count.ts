/** So much play, once stored, shows that the match has got past the point from which it was rebuilt. */
const provenAfterMs = 100;

/**
 * Keeps `matches.attempts` true for a rebuilt match. The count goes up ahead of each step that may take the process
 * down, which are the rebuild and the first play after it, and goes back once the step is survived. Only progress
 * clears it: a crash while the match waits for its players says nothing about the match.
 */
export class CrashCount {
  private state: 'waiting' | 'playing' | 'proven';

  /** `crashes` is the count before this rebuild, or null for a new match. */
  constructor(
    private readonly crashes: number | null,
    private readonly rebuiltAtMs: number,
    private readonly store: (attempts: number) => void,
  ) {
    this.state = crashes === null ? 'proven' : 'waiting';
  }

  resumed(): void {
    if (this.state === 'waiting') this.moveTo('playing', (this.crashes ?? 0) + 1);
  }

  /** The match was paused, or let go of in good order. */
  halted(): void {
    if (this.state === 'playing') this.moveTo('waiting', this.crashes ?? 0);
  }

  played(playedMs: number): void {
    if (this.state === 'playing' && playedMs - this.rebuiltAtMs >= provenAfterMs) this.moveTo('proven', 0);
  }

  private moveTo(state: CrashCount['state'], attempts: number): void {
    this.state = state;
    this.store(attempts);
  }
}
