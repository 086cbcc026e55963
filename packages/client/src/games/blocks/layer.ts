import type { Pen, Size } from '../../cabinet/painter';
import { createPen } from '../../stage/pen';

/** A picture that is kept between frames, for what seldom changes. */
export class Layer {
  readonly canvas = document.createElement('canvas');
  private pen: Pen | null = null;

  /** The layer is blank whenever this returns another pen than before. */
  penFor({ width, height }: Size): Pen {
    if (this.pen?.width === width && this.pen.height === height) return this.pen;
    const context = Object.assign(this.canvas, { width, height }).getContext('2d');
    if (!context) throw new Error('The browser has no canvas to spare.');
    context.imageSmoothingEnabled = false;
    this.pen = createPen(context, { width, height }, 1);
    return this.pen;
  }
}
