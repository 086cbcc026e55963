import type { BotLevel, Game, GameTypes, Seat, Setup } from '@coinop/shared/engine/game';
import type { SetupWish } from '@coinop/shared/engine/options';
import type { Phrase } from '@coinop/shared/i18n/translate';
import type { Scene } from '@coinop/shared/netcode/scene';
import type { Choices, ContentRef, Result } from '@coinop/shared/protocol/room';
import type { ComponentType, ReactNode } from 'react';
import type { Cue } from '../theme/assets';
import type { Painter, SeatLabel, Surroundings } from './painter';

/** Buttons of the standard gamepad. The left stick also works the directions; Start always pauses. */
export type PadButton = 'up' | 'down' | 'left' | 'right' | 'a' | 'b' | 'x' | 'y' | 'l1' | 'r1' | 'l2' | 'r2';

/** Something that a player can hold or press. Its name is what the game's predictor sees. */
export interface Action {
  /** A message's key, with `values` if it takes any. A loaded cabinet has it in the reader's language. */
  label: string;
  values?: Phrase['values'];
  /** `KeyboardEvent.code`s, so by physical position. Players can rebind them. */
  keys: readonly string[];
  pad?: readonly PadButton[];
  /** No gamepad button can be given to it. */
  isKeyOnly?: boolean;
}

/** The game's title screen. It fills the main part of the lobby, where the host starts the match. */
export interface TitleProps {
  mode: string;
  options: Choices;
  /** The viewer's own, or null for a spectator. */
  loadout: Choices | null;
  /** The room's content, once it has loaded. */
  content: unknown;
  /** How many will play, bots included. */
  players: number;
  isHost: boolean;
  keyLabel(action: string): string;
  /** All of an action's keys, where `keyLabel` gives the first. */
  keyLabels(action: string): string[];
  /** Lays choices over the loadout, and remembers them for the next room. */
  setLoadout(choices: Choices): void;
  /** Starts the match, with these laid over the room's options. The lobby's Start button and Enter do it too. */
  start(options?: Choices): void;
}

/** The lobby's way to choose what a game with content is played from. */
export interface ContentPickerProps {
  /** The room's id. */
  room: string;
  /** What is chosen now, if anything is. */
  content: ContentRef | null;
  label: string;
  disabled: boolean;
  /** A member's, for the room's shelf. */
  token: string;
  /** By hash, or by the name of a stock game. Without it, the picker only brings games to the shelf. */
  choose?(content: string): void;
}

/** Someone who works a panel. */
export interface PanelPlayer<T extends GameTypes> {
  seat: Seat;
  keyLabel(action: string): string;
  /** Sends an intent that is not predicted. The platform shows a refusal to the player. */
  send(intent: T['intent']): void;
  /** Calls back on each press of an action, by any of their devices, and returns how to stop. For use in an effect. */
  onPress(listener: (action: string) => void): () => void;
  /** Holds an action down for them, and returns how to let go. For use in an effect. */
  hold(action: string): () => void;
}

/** Menus and text that belong to a running match. It is rendered when `select` changes, never for each frame. */
export interface PanelProps<T extends GameTypes, Selected> {
  selected: Selected;
  setup: Setup<T>;
  /** None for spectators and in replays, and several on a shared screen. Someone with a controller has their own panel. */
  players: readonly PanelPlayer<T>[];
  seats: readonly SeatLabel[];
  /** False while the match is paused, over or out of reach. */
  live: boolean;
  /** It is on a phone that shows no picture. */
  isController: boolean;
}

export interface Panel<T extends GameTypes, Selected = unknown> {
  /** `over` covers the picture; `beside` sits next to it, or under it on a narrow screen. */
  place: 'over' | 'beside';
  /** What the panel shows, as JSON data. Null hides it. */
  select(view: T['publicView'], own: T['seatView'] | null): Selected | null;
  Component(props: PanelProps<T, Selected>): ReactNode;
}

/** A button that holds an action while a finger is on it. A finger can slide from one to the next. */
export interface TouchButton {
  action: string;
  /** A few letters or an arrow. Screen readers get the action's label. */
  face: string;
  /** What a controller writes under the face, if the action's label does not suit. */
  does?: string;
  wide?: boolean;
}

/** What one thumb works: rows of buttons, or a stick that holds up to two of its four actions. */
export type TouchCluster =
  | { rows: readonly (readonly TouchButton[])[] }
  | { stick: { up: string; down: string; left: string; right: string }; does?: string };

/** What a phone that is a controller shows, beside the cabinet's touch controls. */
export interface ControllerParts<T extends GameTypes> {
  /** The seat's score, or whatever stands for it. */
  score(view: T['publicView'], seat: Seat): string;
  /** Whether the phone vibrates for an event. */
  hurts(event: T['event'], seat: Seat): boolean;
  /** In place of the cabinet's panel. */
  panel?: Panel<T>;
  /** In place of the seat's own colour, as for a team. */
  colour?(setup: Setup<T>, seat: Seat): string;
}

/** What a cup's card says before a round. */
export interface Briefing {
  /** In place of the mode's blurb. */
  goal?: string;
  /** The few that a newcomer needs. */
  keys: readonly { actions: readonly string[]; does: string }[];
}

/** Picks the music for a moment of a match. Null is silence. */
export type CuePicker<T extends GameTypes = GameTypes> = {
  pick(scene: Pick<Scene<T>, 'view' | 'seat'>, setup: Setup<T>): Cue | null;
}['pick'];

/** What the client needs to show a game: the default export of `games/<id>/cabinet.ts`. */
export interface Cabinet<T extends GameTypes = GameTypes> {
  game: Game<T>;
  actions: Readonly<Record<string, Action>>;
  createPainter(surroundings: Surroundings<T>): Painter<T>;
  /** What bots play on the cabinet's little screen, and on an idle big screen. */
  preview: SetupWish & { bots: readonly BotLevel[] };
  /** What "Play" on the home page sets up for a newcomer. It starts at once, or waits on the title screen. */
  solo: { mode?: string; content?: string; startsAtOnce: boolean };
  /** Called once the game is playable. */
  loadMusic?(): Promise<{ pickCue: CuePicker<T> }>;
  Title: ComponentType<TitleProps>;
  /** The game's own part of the settings: how it looks on this device. */
  Preferences?: ComponentType;
  ContentPicker?: ComponentType<ContentPickerProps>;
  /** For a game that has `shortRounds`. */
  briefing?(played: Pick<Setup<T>, 'mode' | 'content'>): Briefing;
  panel?: Panel<T>;
  /** Controls for the left and right thumb. A game that is worked through its panel needs none. */
  touch?(setup: Setup<T>): { left: TouchCluster; right: TouchCluster };
  controller: ControllerParts<T>;
  /** The heading of the results, in place of the platform's "You win" and "Game over". */
  headline?(result: Result): string;
}
