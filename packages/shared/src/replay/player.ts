import { clamp } from '../engine/fixed';
import type { Game, GameTypes, Setup } from '../engine/game';
import { canonicalJson } from '../engine/hash';
import { at } from '../engine/lists';
import { policiesOf } from '../engine/policies';
import { t } from '../i18n/translate';
import { type Scene, type SceneSource, sceneBetween } from '../netcode/scene';
import { Reader } from '../snapshot/bytes';
import { conform } from '../snapshot/conform';
import { codecFor, FrameCodec, isKeyframe, type Snapshot } from '../snapshot/frames';
import { layoutOf } from '../snapshot/layout';
import { type Replay, tampered } from './replay';

/** A recording has a keyframe this often, so a seek unpacks no more frames than this. */
export const framesPerKeyframe = 200;
const maxFrames = 2 ** 20;
/** A gap between frames on the screen is cut to this, so that a replay waits while its page is hidden. */
const maxFrameMs = 250;

/** Plays a replay's recording. It runs no rules, so it outlives changes to them. */
export class ReplayPlayer<T extends GameTypes = GameTypes> implements SceneSource<T> {
  playing = false;
  speed = 1;
  readonly setup: Setup<T>;
  readonly frameCount: number;
  /** Each frame is shown for the same time, which for a turn game leaves out the waiting. */
  readonly frameMs: number;
  /** Goes up with each jump, so that a painter can drop its effects. */
  seeks = 0;
  private cursor = 0;
  private readonly starts: number[] = [];
  private readonly unpack: (frame: Uint8Array) => Snapshot<T>;
  private readonly adapt: (snapshot: Snapshot<T>) => Snapshot<T>;
  private loaded = -1;
  private pair: [Snapshot<T>, Snapshot<T>] | null = null;
  private events: T['event'][] = [];
  private shownAtMs: number | null = null;

  /** Here and in every method, a recording that cannot be unpacked throws a `ReplayError`. */
  constructor(
    game: Game<T>,
    private readonly replay: Replay,
  ) {
    const { header, recording } = replay;
    this.setup = header.setup;
    this.frameMs = policiesOf(game).streamsSnapshots ? (1000 * header.stride) / header.ticksPerSecond : 1200;
    this.unpack = new FrameCodec<T>(header.layout).createUnpacker();
    this.adapt =
      canonicalJson(header.layout) === canonicalJson(codecFor(game).layout) ? (same) => same : adapterFor(game);
    guard(() => {
      for (const input = new Reader(recording); !input.done && this.starts.length < maxFrames; ) {
        this.starts.push(input.position);
        input.skip(input.unsigned());
      }
    });
    this.frameCount = this.starts.length;
    this.load(0);
  }

  /** In frames, from 0 to `frameCount - 1`, with a fraction while playing. */
  get position(): number {
    return this.cursor;
  }

  /** Of the frame that is shown. */
  get tick(): number {
    return this.load(Math.ceil(this.cursor))[1].tick;
  }

  /** Keeps step with another match in real time, in place of playing. */
  follow(tick: number): void {
    this.cursor = clamp(tick / this.replay.header.stride, 0, this.frameCount - 1);
  }

  seek(frame: number): void {
    this.cursor = clamp(Math.round(frame), 0, this.frameCount - 1);
    this.load(this.cursor);
    this.events = [];
    this.seeks++;
  }

  scene(nowMs: number): Scene<T> {
    const elapsedMs = clamp(nowMs - (this.shownAtMs ?? nowMs), 0, maxFrameMs);
    this.shownAtMs = nowMs;
    if (this.playing)
      this.cursor = Math.min(this.frameCount - 1, this.cursor + (elapsedMs * this.speed) / this.frameMs);
    if (this.cursor === this.frameCount - 1) this.playing = false;
    const [from, to] = this.load(Math.ceil(this.cursor));
    const tick = to.tick - (Math.ceil(this.cursor) - this.cursor) * (to.tick - from.tick);
    return { ...sceneBetween(from, to, tick), events: this.events.splice(0) };
  }

  /** Unpacks up to a frame, and returns it with the one before it. */
  private load(index: number): [Snapshot<T>, Snapshot<T>] {
    return guard(() => {
      const key = Math.max(0, index - 1) - (Math.max(0, index - 1) % framesPerKeyframe);
      if (index < this.loaded || key > this.loaded) [this.loaded, this.pair] = [key - 1, null];
      while (!this.pair || this.loaded < index) {
        const input = new Reader(this.replay.recording.subarray(at(this.starts, ++this.loaded)));
        const frame = input.take(input.unsigned());
        if (!this.pair && !isKeyframe(frame)) throw new Error('A keyframe is missing.');
        const snapshot = this.adapt(this.unpack(frame));
        this.pair = [this.pair?.[1] ?? snapshot, snapshot];
        this.events = this.events.concat(snapshot.events).slice(-256);
      }
      return this.pair;
    });
  }
}

/** Fits the views of an older release to what today's painter expects. */
function adapterFor<T extends GameTypes>({ schemas }: Game<T>): (snapshot: Snapshot<T>) => Snapshot<T> {
  const [layout, eventLayout] = [layoutOf(schemas.publicView), layoutOf(schemas.event)];
  // An event gets the fields that it lacks. One of a kind that is gone would become another, and is dropped.
  const fitEvent = (event: T['event']): T['event'][] => {
    const fitted = Object(conform(event, eventLayout));
    const isChanged = ([name, value]: [string, unknown]): boolean =>
      typeof value === 'string' && name in fitted && fitted[name] !== value;
    return Object.entries(Object(event)).some(isChanged) ? [] : [fitted];
  };
  return (snapshot) => ({
    ...snapshot,
    view: { public: conform(snapshot.view.public, layout), own: null },
    events: snapshot.events.flatMap(fitEvent),
  });
}

function guard<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw tampered(`${t('its recording cannot be read.')} ${error instanceof Error ? error.message : ''}`);
  }
}
