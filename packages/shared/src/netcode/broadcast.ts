import type { GameTypes, Seat } from '../engine/game';
import { type Announcement, eventsFor } from '../engine/match';
import { Writer } from '../snapshot/bytes';
import { type FrameCodec, type PublicPart, type SeatPart, snapshotOf } from '../snapshot/frames';

/** The server's end of one viewer's connection. */
export interface Outlet {
  readonly format: 'packed' | 'json';
  /** The viewer is not keeping up. It gets nothing until it has, and then a keyframe. */
  isBackedUp(): boolean;
  /** The bytes are only valid during the call. */
  send(frame: Uint8Array | string): void;
}

interface Viewer<T extends GameTypes> {
  outlet: Outlet;
  seat: Seat | null;
  /** Whether it has had every frame since its last keyframe. */
  inStep: boolean;
  own: SeatPart<T> | null;
}

// Frames are built and sent in one go, so all matches can share these.
const delta = new Writer();
const keyframe = new Writer();

/** Sends one match's snapshots: the public part is packed once, and each seat's part is appended to it. */
export class Broadcast<T extends GameTypes = GameTypes> {
  private readonly viewers = new Map<Outlet, Viewer<T>>();
  private last: PublicPart<T> | null = null;

  constructor(private readonly codec: FrameCodec<T>) {}

  get isEmpty(): boolean {
    return this.viewers.size === 0;
  }

  /** Whether a viewer has missed a frame, and so waits for a snapshot even if nothing changes. */
  get isOwed(): boolean {
    for (const [outlet, { inStep }] of this.viewers) if (!inStep && !outlet.isBackedUp()) return true;
    return false;
  }

  add(outlet: Outlet, seat: Seat | null): void {
    this.viewers.set(outlet, { outlet, seat, inStep: false, own: null });
  }

  remove(outlet: Outlet): void {
    this.viewers.delete(outlet);
  }

  send(shared: PublicPart<T>, seatPart: (seat: Seat) => SeatPart<T>, announcements: Announcement<T>[]): void {
    const events = eventsFor(announcements, 'all');
    let spectatorJson: string | undefined;
    delta.length = keyframe.length = 0;

    for (const viewer of this.viewers.values()) {
      const { outlet } = viewer;
      if (outlet.isBackedUp()) {
        viewer.inStep = false;
        continue;
      }
      const own = viewer.seat === null ? null : seatPart(viewer.seat);
      if (outlet.format === 'json' && own) {
        outlet.send(jsonOf(shared, own, [...events, ...eventsFor(announcements, own.seat)]));
      } else if (outlet.format === 'json') {
        spectatorJson ??= jsonOf(shared, null, events);
        outlet.send(spectatorJson);
      } else {
        const frame = viewer.inStep ? delta : keyframe;
        if (frame.length === 0) this.codec.writePublic(viewer.inStep ? this.last : null, shared, events, frame);
        const { length } = frame;
        const flags = frame.bytes[0] ?? 0;
        if (own)
          this.codec.writeSeat(viewer.inStep ? viewer.own : null, own, eventsFor(announcements, own.seat), frame);
        outlet.send(frame.peek());
        // What is left is the public part again, for the next viewer.
        frame.length = length;
        frame.bytes[0] = flags;
      }
      viewer.inStep = true;
      viewer.own = own;
    }
    this.last = shared;
  }
}

function jsonOf<T extends GameTypes>(shared: PublicPart<T>, own: SeatPart<T> | null, events: T['event'][]): string {
  return JSON.stringify({ type: 'snapshot', ...snapshotOf(shared, own, events) });
}
