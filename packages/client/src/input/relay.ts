import { limits } from '@coinop/shared/protocol/limits';
import type { Controls, InputTarget } from './controls';

const repeatMs = limits.heldMs / 4;

/** A controller's end: it tells what is held at each change, and again and again while anything is. */
export class PressSender implements InputTarget {
  private readonly sources = new Map<string, string>();
  private told = '';
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly send: (held: string[]) => void) {}

  readonly input = {
    press: (source: string, action: string): void => {
      this.sources.set(source, action);
      this.tell();
    },
    release: (source: string): void => {
      this.sources.delete(source);
      this.tell();
    },
  };

  letGo(): void {
    this.sources.clear();
    this.tell();
  }

  private tell(isDue = false): void {
    const held = [...new Set(this.sources.values())].slice(-limits.heldActions);
    if (!isDue && held.join() === this.told) return;
    this.told = held.join();
    this.send(held);
    clearTimeout(this.timer);
    if (held.length > 0) this.timer = setTimeout(() => this.tell(true), repeatMs);
  }
}

/** A screen's end: it works a seat's controls as a gamepad would, and lets go when the controller falls silent. */
export class PressReceiver {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private held: readonly string[] = [];

  constructor(private readonly controls: Controls) {}

  hear(held: readonly string[]): void {
    const nowMs = performance.now();
    for (const action of this.held) if (!held.includes(action)) this.controls.release(`controller ${action}`, nowMs);
    for (const action of held) {
      if (this.held.includes(action)) this.controls.hold(`controller ${action}`, action, nowMs);
      else this.controls.press(`controller ${action}`, action, nowMs);
    }
    this.held = held;
    clearTimeout(this.timer);
    if (held.length > 0) this.timer = setTimeout(() => this.hear([]), limits.heldMs);
  }
}
