import { ownedTile, tileKinds } from '@coinop/shared/games/maker/arena';
import type { Design } from '@coinop/shared/games/maker/file';
import { tilePixels } from '@coinop/shared/games/maker/tuning';
import type { Pen } from '../../cabinet/painter';
import { createPen } from '../../stage/pen';
import type { Sprite } from '../../theme/assets';
import { hud, palette } from '../../theme/maker/palette';
import { seatColour, tileSprite } from './looks';

/** A picture of a level's tiles, in which only those that have changed are drawn again. */
export class Ground {
  readonly canvas = document.createElement('canvas');
  private readonly sprites = new Map<number, Sprite>();
  private pen: Pen | null = null;
  private shown: number[] = [];

  constructor(private readonly game: Design) {}

  update(columns: number, tiles: readonly number[]): void {
    const size = { width: columns * tilePixels, height: Math.ceil(tiles.length / columns) * tilePixels };
    if (this.shown.length !== tiles.length || this.canvas.width !== size.width) {
      const context = Object.assign(this.canvas, size).getContext('2d');
      this.pen = context && createPen(context, size, 1);
      this.shown = tiles.map(() => -1);
    }
    for (let cell = 0; cell < tiles.length && this.pen; cell++) {
      const value = tiles[cell] ?? 0;
      if (value === this.shown[cell]) continue;
      this.shown[cell] = value;
      this.draw(this.pen, cell % columns, Math.floor(cell / columns), value);
    }
  }

  private draw(pen: Pen, column: number, row: number, value: number): void {
    const { floor, floorPattern } = this.game.background;
    const [x, y] = [column * tilePixels, row * tilePixels];
    pen.rect(x, y, tilePixels, tilePixels, palette[floor]);
    // Specks on every tile would read as a grid.
    const isSparse = floorPattern === 'stars' || floorPattern === 'speckled';
    if (!isSparse || (column * column * 7 + row * row * 13 + column * row) % 5 < 2)
      pen.sprite(this.spriteFor(0), x, y, { flip: isSparse && row % 2 === 0 });
    // Bare black gives no sense of place or of speed.
    if (floor === 'black' && floorPattern === 'plain' && (column + row) % 2 === 0)
      pen.rect(x, y, tilePixels, tilePixels, hud.ground);
    if (value !== 0) pen.sprite(this.spriteFor(value), x, y);
  }

  private spriteFor(value: number): Sprite {
    const known = this.sprites.get(value);
    if (known) return known;
    const kind = tileKinds(this.game)[value % ownedTile];
    const colour = value >= ownedTile ? seatColour(this.game, Math.floor(value / ownedTile) - 1) : undefined;
    const sprite = kind ? tileSprite(kind, colour) : { rows: [], colours: {} };
    this.sprites.set(value, sprite);
    return sprite;
  }
}
