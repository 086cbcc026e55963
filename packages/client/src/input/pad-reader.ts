/** By their index on the standard gamepad. */
const standardButtons = 'a b x y l1 r1 l2 r2 select start l3 r3 up down left right'.split(' ');
/** Pads that a browser does not know mostly agree on this many, and on no more. */
const commonButtons = 10;
const axisWays: Readonly<Record<number, readonly [string, string]>> = { 0: ['left', 'right'], 1: ['up', 'down'] };
/** Where Linux puts the cross of a pad that the browser does not know. */
const crossWays: typeof axisWays = { 6: ['left', 'right'], 7: ['up', 'down'] };
/** A hat is one axis: it goes clockwise from up in sevenths from −1 to 1, and rests beyond 1. */
const hatWays = ['up', 'up right', 'right', 'right down', 'down', 'down left', 'left', 'left up'];

/** A stick lets go later than it takes hold, so that it does not chatter at the edge. */
const stick = { takesHold: 0.5, letsGo: 0.35 };
/** A pedal or a throttle rests at one end, and only passes through the middle. */
const centredMs = 300;

export type PadState = Pick<Gamepad, 'axes' | 'mapping'> & { buttons: readonly Pick<GamepadButton, 'pressed'>[] };

interface Axis {
  kind: 'stick' | 'hat' | 'off-centre';
  centredSinceMs: number;
  lean: -1 | 0 | 1;
}

/** Turns what one device reports into the names of the buttons that are down. */
export class PadReader {
  private axes: Axis[] | null = null;

  read(pad: PadState, nowMs: number): string[] {
    const isStandard = pad.mapping === 'standard';
    const pressed = pad.buttons.flatMap(({ pressed }, index) => {
      const name = isStandard || index < commonButtons ? standardButtons[index] : undefined;
      return pressed ? (name ?? `button ${index + 1}`) : [];
    });
    // Much that is plugged in is no gamepad, and pedals have no button to show that they are one.
    if (isStandard || pressed.length > 0) {
      this.axes ??= pad.axes.map((value) => ({
        kind: Math.abs(value) < stick.takesHold ? 'stick' : 'off-centre',
        centredSinceMs: Infinity,
        lean: 0,
      }));
    }
    const leaning = (this.axes ?? []).flatMap((axis, index) => {
      const named = axisWays[index] ?? (isStandard ? undefined : crossWays[index]);
      return readAxis(axis, pad.axes[index] ?? 0, named ?? [`axis ${index + 1}−`, `axis ${index + 1}+`], nowMs);
    });
    return [...new Set([...pressed, ...leaning])];
  }
}

function readAxis(axis: Axis, value: number, [back, on]: readonly [string, string], nowMs: number): string[] {
  const reach = Math.abs(value);
  if (value > 1.1) axis.kind = 'hat';
  if (axis.kind === 'hat') return hatWays[Math.round((value + 1) * 3.5)]?.split(' ') ?? [];
  if (axis.kind === 'off-centre') {
    axis.centredSinceMs = reach < stick.letsGo ? Math.min(axis.centredSinceMs, nowMs) : Infinity;
    if (nowMs - axis.centredSinceMs >= centredMs) axis.kind = 'stick';
    return [];
  }
  const way = value < 0 ? -1 : 1;
  axis.lean = reach > (axis.lean === way ? stick.letsGo : stick.takesHold) ? way : 0;
  return axis.lean === 0 ? [] : [axis.lean < 0 ? back : on];
}
