export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Text that is on a canvas now, in the canvas's own pixels. */
export interface DrawnText {
  text: string;
  box: Box;
  /** The font's size. */
  size: number;
  isPixelFace: boolean;
  /** A clip or the edge of a layer has cut it. */
  isCut: boolean;
  /** A later rectangle hides a part of it. */
  isCovered: boolean;
}

/** An init script. It keeps a list of the text on each canvas, as `canvas.drawnTexts`, also through layers. */
export function trackCanvasText(): void {
  type Context = CanvasRenderingContext2D & { clips?: (Box | null)[]; lastRect?: Box };
  const textsOf = (canvas: object): DrawnText[] => Reflect.get(canvas, 'drawnTexts') ?? [];
  const setTexts = (canvas: object, drawnTexts: DrawnText[]) => Object.assign(canvas, { drawnTexts });
  const holds = (outer: Box, { left, top, right, bottom }: Box) =>
    Math.min(left - outer.left, top - outer.top, outer.right - right, outer.bottom - bottom) > -1.5;
  const shared = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const meets = (a: Box, b: Box, by: number) => {
    const { left, top, right, bottom } = shared(a, b);
    return Math.min(right - left, bottom - top) > by;
  };
  function boxOf(context: Context, x: number, y: number, width: number, height: number): Box {
    const { a, d, e, f } = context.getTransform();
    return { left: a * x + e, top: d * y + f, right: a * (x + width) + e, bottom: d * (y + height) + f };
  }
  function clipOf({ canvas, clips }: Context): Box {
    const whole = { left: 0, top: 0, right: canvas.width, bottom: canvas.height };
    return (clips ?? []).reduce((all: Box, clip) => (clip ? shared(all, clip) : all), whole);
  }
  function add(context: Context, drawn: DrawnText): void {
    const clip = clipOf(context);
    if (context.globalAlpha < 0.5 || !meets(clip, drawn.box, 0)) return;
    // The same words a pixel or so away are their shadow.
    const isShadow = ({ text, box }: DrawnText) => text === drawn.text && meets(box, drawn.box, drawn.size / 4);
    const others = textsOf(context.canvas).filter((each) => !isShadow(each));
    setTexts(context.canvas, [...others, { ...drawn, isCut: drawn.isCut || !holds(clip, drawn.box) }]);
  }
  function wipe(context: Context, x: number, y: number, width: number, height: number): void {
    if (textsOf(context.canvas).length === 0) return;
    const area = shared(boxOf(context, x, y, width, height), clipOf(context));
    const left = textsOf(context.canvas).filter(
      ({ box }) => !holds(area, shared(box, clipOf(context))) || !meets(area, box, 0),
    );
    for (const each of left) each.isCovered ||= meets(area, each.box, each.size / 3);
    setTexts(context.canvas, left);
  }

  const watchers: Record<string, (context: Context, ...values: never[]) => unknown> = {
    save: (context) => Object.assign(context, { clips: [...(context.clips ?? []), null] }),
    restore: (context) => context.clips?.pop(),
    rect: (context, ...area: [number, number, number, number]) =>
      Object.assign(context, { lastRect: boxOf(context, ...area) }),
    clip: (context) => context.clips?.splice(-1, 1, context.lastRect ?? null),
    clearRect: wipe,
    fillRect: (context, ...area: [number, number, number, number]) =>
      context.globalAlpha === 1 && String(context.fillStyle).startsWith('#') && wipe(context, ...area),
    fillText(context, text: string, x: number, y: number) {
      if (text.trim() === '') return;
      const ink = context.measureText(text);
      const box = boxOf(
        context,
        x - ink.actualBoundingBoxLeft,
        y - ink.actualBoundingBoxAscent,
        ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight,
        ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent,
      );
      const size = Number(/([\d.]+)px/.exec(context.font)?.[1]) * context.getTransform().d;
      add(context, { text, box, size, isPixelFace: /Press Start/.test(context.font), isCut: false, isCovered: false });
    },
    drawImage(context, layer: object, x: number, y: number) {
      for (const each of textsOf(layer)) {
        const { left, top, right, bottom } = each.box;
        add(context, { ...each, box: boxOf(context, x + left, y + top, right - left, bottom - top) });
      }
    },
  };
  const { prototype } = CanvasRenderingContext2D;
  for (const [name, watch] of Object.entries(watchers)) {
    const real = Reflect.get(prototype, name);
    Reflect.set(prototype, name, function (this: Context, ...values: never[]) {
      watch(this, ...values);
      return real.apply(this, values);
    });
  }
  // Setting a canvas's size wipes it.
  const width = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'width');
  Object.defineProperty(HTMLCanvasElement.prototype, 'width', {
    ...width,
    set(value) {
      setTexts(this, []);
      width?.set?.call(this, value);
    },
  });
}
