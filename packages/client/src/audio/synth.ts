import type { Sound, Tone } from '../theme/assets';

/** More tones than this at once are only noise, so a sound that would pass it is dropped. */
const maxVoices = 32;
/** Loud enough for one tone to be heard well, with room for several before the limiter works. */
const headroom = 0.5;
const ceiling = 0.9;
const attackSeconds = 0.004;
const fadeSeconds = 0.06;
const disconnectAfterMs = 600;
/** Music at its loudest, beside the sounds. */
const musicShare = 0.25;

/** For one tune. It takes none of the sounds' voices. */
export interface Channel {
  play(sound: Sound, atSeconds: number): void;
  /** Fades out, with whatever has yet to play. */
  close(): void;
}

/** Plays a theme's sounds on an audio context, through a limiter. */
export class Synth {
  private readonly mix: GainNode;
  private readonly music: GainNode;
  private readonly master: GainNode;
  private readonly noise: AudioBuffer;
  private voices: { start: number; end: number }[] = [];

  constructor(private readonly context: BaseAudioContext) {
    this.mix = new GainNode(context, { gain: headroom });
    this.master = new GainNode(context);
    this.music = new GainNode(context, { gain: musicShare });
    this.music.connect(this.mix);
    const compressor = new DynamicsCompressorNode(context, { threshold: -6, knee: 6, ratio: 20, attack: 0.001 });
    // A compressor lets the first instant of a peak through. A shaper's output cannot leave its curve.
    const curve = Float32Array.from({ length: 257 }, (_, index) => ceiling * Math.tanh(index / 128 - 1));
    const shaper = new WaveShaperNode(context, { curve });
    this.mix.connect(compressor).connect(shaper).connect(this.master).connect(context.destination);
    this.noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    this.noise.getChannelData(0).set(Float32Array.from({ length: this.noise.length }, () => Math.random() * 2 - 1));
  }

  /** Each from 0 to 1, as the ear hears it. The first is for all, music too. */
  setVolume(volume: number, musicVolume: number): void {
    this.master.gain.value = volume ** 2;
    this.music.gain.value = musicShare * musicVolume ** 2;
  }

  play(sound: Sound): void {
    const now = this.context.currentTime;
    this.voices = this.voices.filter(({ end }) => end > now);
    if (this.voices.filter(({ start }) => start <= now).length >= maxVoices) return;
    for (const tone of sound) this.voices.push(this.start(tone, now, this.mix));
  }

  openChannel(): Channel {
    const output = new GainNode(this.context);
    output.connect(this.music);
    return {
      play: (sound, atSeconds) => {
        for (const tone of sound) this.start(tone, atSeconds, output);
      },
      close: () => {
        output.gain.setTargetAtTime(0, this.context.currentTime, fadeSeconds);
        setTimeout(() => output.disconnect(), disconnectAfterMs);
      },
    };
  }

  private start(tone: Tone, atSeconds: number, output: AudioNode): { start: number; end: number } {
    const start = atSeconds + (tone.delayMs ?? 0) / 1000;
    const end = start + Math.max(2 * attackSeconds, tone.ms / 1000);
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(Math.min(1, tone.volume), start + attackSeconds);
    envelope.gain.linearRampToValueAtTime(0, end);
    const { source, pitched } = this.createVoice(tone.wave);
    pitched.frequency.setValueAtTime(Math.max(1, tone.hz), start);
    if (tone.toHz !== undefined) pitched.frequency.exponentialRampToValueAtTime(Math.max(1, tone.toHz), end);
    pitched.connect(envelope).connect(output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end);
    return { start, end };
  }

  private createVoice(wave: Tone['wave']): {
    source: AudioScheduledSourceNode;
    pitched: OscillatorNode | BiquadFilterNode;
  } {
    if (wave !== 'noise') {
      const oscillator = new OscillatorNode(this.context, { type: wave });
      return { source: oscillator, pitched: oscillator };
    }
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    const filter = new BiquadFilterNode(this.context, { type: 'lowpass' });
    source.connect(filter);
    return { source, pitched: filter };
  }
}
