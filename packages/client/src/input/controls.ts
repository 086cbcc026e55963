import type { InputQueue } from '@coinop/shared/netcode/input';

/** The seat that a player's presses go to. */
export interface InputTarget {
  input: Pick<InputQueue, 'press' | 'release'>;
  /** Releases everything, and tells the server at once. */
  letGo(nowMs: number): void;
}

/** Where keys, fingers and gamepad buttons meet. A `source` names one of them, and holds one action at a time. */
export class Controls {
  private readonly listeners = new Set<(action: string) => void>();

  /** A spectator has no target, and their presses only reach the listeners. */
  constructor(private readonly target: InputTarget | null) {}

  press(source: string, action: string, atMs = performance.now()): void {
    this.hold(source, action, atMs);
    for (const listener of [...this.listeners]) listener(action);
  }

  /** For a key that was already down: it counts as held, but is no new press for a menu. */
  hold(source: string, action: string, atMs: number): void {
    this.target?.input.press(source, action, atMs);
  }

  release(source: string, atMs = performance.now()): void {
    this.target?.input.release(source, atMs);
  }

  tap(action: string): void {
    this.press('tap', action);
    this.release('tap');
  }

  readonly letGo = (): void => {
    this.target?.letGo(performance.now());
  };

  /** Holds an action for a panel, and returns how to let go. */
  readonly keep = (action: string): (() => void) => {
    this.hold(`panel ${action}`, action, performance.now());
    return () => this.release(`panel ${action}`);
  };

  readonly onPress = (listener: (action: string) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}
