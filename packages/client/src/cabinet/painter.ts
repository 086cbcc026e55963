import type { GameTypes, Seat, Setup } from '@coinop/shared/engine/game';
import type { Scene } from '@coinop/shared/netcode/scene';
import type { Sound, Sprite } from '../theme/assets';

export interface Size {
  width: number;
  height: number;
}

/** The room for a picture, in device pixels. */
export interface Space extends Size {
  /** Device pixels to a CSS pixel, for text that must stay large enough to read. The default is 1. */
  pixelRatio?: number;
}

export interface SeatLabel {
  name: string;
  /** A bot holds the seat, for good or as a stand-in. */
  bot: 'bot' | 'stand-in' | null;
  /** On a shared screen, for the seats that are played on it: with all of the keyboard, from a phone, or otherwise. */
  local?: 'keyboard' | 'controller' | 'other';
}

export interface SpriteStyle {
  /** Draws every pixel in this colour. */
  tint?: string;
  /** Replaces some of the sprite's colours. Pass the same object each time, since drawn sprites are cached by it. */
  colours?: Sprite['colours'];
  /** A whole number. */
  scale?: number;
  flip?: boolean;
  alpha?: number;
}

export interface TextStyle {
  colour?: string;
  /** In the pixel face, which is sharp at multiples of 8. The default is 8. */
  size?: number;
  /** The readable face suits names and small labels, at any size. */
  face?: 'pixel' | 'readable';
  align?: 'left' | 'center' | 'right';
  /** Longer text is cut, with an ellipsis. */
  maxWidth?: number;
}

/** Draws in the painter's own pixels. Fractional positions are snapped to the device's, so motion is smooth and sharp. */
export interface Pen extends Size {
  /** Already scaled, for whatever the methods below do not cover. */
  context: CanvasRenderingContext2D;
  rect(x: number, y: number, width: number, height: number, colour: string): void;
  /** By its top left corner. */
  sprite(sprite: Sprite, x: number, y: number, style?: SpriteStyle): void;
  /** `y` is the top of the line. */
  text(text: string, x: number, y: number, style?: TextStyle): void;
  /** The width of a text. */
  measure(text: string, style?: TextStyle): number;
}

/** What surrounds a painter. Its fields are live: read them each frame. */
export interface Surroundings<T extends GameTypes = GameTypes> {
  setup: Setup<T>;
  seats: readonly SeatLabel[];
  /** A `preview` is the small silent picture on a cabinet; a `big-screen` is read from the back of a room. */
  use: 'play' | 'preview' | 'big-screen';
  /** No shaking and no flashing. Without it, still at most three flashes a second. */
  reducedMotion: boolean;
  /** Silent in previews and while muted. */
  play(sound: Sound): void;
  /** What the player's own keyboard calls the first key of an action. On a shared screen, name the seat. */
  keyLabel(action: string, seat?: Seat): string;
}

/** Draws one match, and plays its sounds. It may keep effects between frames; a seek in a replay makes a new one. */
export interface Painter<T extends GameTypes = GameTypes> {
  /**
   * The picture's size in its own pixels, given the room for it. It is then scaled by a whole
   * number. A picture that is too large for that names a `grain`: so many of its pixels make a whole number of the
   * device's, which keeps cells of that size even.
   */
  size(room: Space): Size & { grain?: number };
  /** The last picture is left for it to draw over, except when it is handed a new pen. */
  readonly keepsPicture?: boolean;
  /** The picture is black to begin with. */
  paint(pen: Pen, scene: Scene<T>, nowMs: number): void;
  /** A click or a tap on the picture. It may return an action, which is then pressed and released. */
  point?(x: number, y: number): string | undefined;
  /** Hears each press of an action, for spectators too: to enlarge a board or skip an animation. */
  press?(action: string): void;
}
