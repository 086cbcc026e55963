import type { Danger, Tune } from '../theme/assets';
import type { Channel, Synth } from './synth';
import { barMs, barsOf, soundOfBar } from './tune';

/** A bar is handed to the synthesiser this long before it begins, so a busy page does not make it late. */
const leadSeconds = 0.4;
export const feedEveryMs = 150;

/** Plays one tune a bar at a time, so that a change of danger is heard from the next bar on. */
export class Sequencer {
  danger: Danger = 0;
  private readonly channel: Channel;
  private bar = 0;
  private barAtSeconds = 0;

  constructor(
    synth: Synth,
    readonly tune: Tune,
  ) {
    this.channel = synth.openChannel();
  }

  /** Call every `feedEveryMs`, with the audio context's time. Returns false once a sting has ended. */
  feed(nowSeconds: number): boolean {
    const { tune } = this;
    if (tune.isSting && this.bar === barsOf(tune)) return nowSeconds < this.barAtSeconds;
    this.barAtSeconds = Math.max(this.barAtSeconds, nowSeconds);
    if (this.barAtSeconds > nowSeconds + leadSeconds) return true;
    this.channel.play(soundOfBar(tune, this.bar++, this.danger), this.barAtSeconds);
    this.barAtSeconds += barMs(tune) / 1000;
    return true;
  }

  stop(): void {
    this.channel.close();
  }
}
