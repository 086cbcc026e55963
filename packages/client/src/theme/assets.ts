/** A picture drawn as text: one string a row and one character a pixel. A dot or a space is clear. */
export interface Sprite {
  rows: readonly string[];
  /** The CSS colour of each character. */
  colours: Readonly<Record<string, string>>;
}

/** One voice of a sound. */
export interface Tone {
  wave: 'square' | 'triangle' | 'sawtooth' | 'sine' | 'noise';
  /** For noise, the pitch of its filter. */
  hz: number;
  /** Where the pitch has slid to by the end. */
  toHz?: number;
  ms: number;
  /** After the start of the sound. A tune is tones with rising delays. */
  delayMs?: number;
  /** From 0 to 1. It fades out over the length of the tone. */
  volume: number;
}

export type Sound = readonly Tone[];
