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

/** How tight things are. Each step brings in more parts of a tune. */
export type Danger = 0 | 1 | 2;

export interface Part {
  voice: Exclude<Tone['wave'], 'noise'> | 'drums';
  volume: number;
  /** Above or below the tune's key note. */
  octave?: number;
  /** It is silent at a lower danger. */
  from?: Danger;
  /** Its degrees count from the root of the bar's chord, and not from the key note. */
  isOnChord?: boolean;
  /**
   * Bars between `|`, each shared evenly by its steps. A step is a degree of the scale from 1 to 7, with `'` for an
   * octave up or `,` for one down; `-` holds the note before it; `.` is a rest. Drums are `k`, `s` and `h`.
   */
  notes: string;
}

export interface Tune {
  /** As a MIDI note: 60 is middle C. */
  key: number;
  scale: 'major' | 'minor' | 'dorian';
  beatsPerMinute: number;
  /** To a bar. The default is 4. */
  beats?: number;
  /** The root of each bar's chord, as a degree. */
  chords: readonly number[];
  parts: readonly Part[];
  /** It plays once. */
  isSting?: boolean;
}

export interface Cue {
  tune: Tune;
  danger: Danger;
}
