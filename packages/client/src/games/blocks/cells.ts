import { type Field, fieldWidth, itemIn, materialOf, visibleRows } from '@coinop/shared/games/blocks/field';
import { items } from '@coinop/shared/games/blocks/items';
import { shapes } from '@coinop/shared/games/blocks/schemas';
import type { Pen } from '../../cabinet/painter';
import { type CellArt, colours, garbageCell, icons, markPixels, unknownIcon } from '../../theme/blocks/art';
import { Layer } from './layer';
import { strokeFor, type Window } from './layout';
import { pieceCells } from './look';

export function iconOf(item: number): CellArt {
  return icons[items[item]?.icon ?? ''] ?? unknownIcon;
}

export function artOf(cell: number): CellArt {
  const item = itemIn(cell);
  if (item !== null) return iconOf(item);
  const shape = shapes[materialOf(cell) - 1];
  return shape ? pieceCells()[shape] : garbageCell;
}

/** Fills a square of `size`, less a gutter on its right and bottom. */
export function drawCell(pen: Pen, art: CellArt, x: number, y: number, size: number): void {
  const stroke = strokeFor(size);
  const inner = size > markPixels ? size - stroke : size;
  const rim = inner >= markPixels + 4 ? stroke : 0;
  if (rim > 0) pen.rect(x, y, inner, inner, art.rim);
  pen.rect(x + rim, y + rim, inner - 2 * rim, inner - 2 * rim, art.fill);
  if (inner < markPixels) return;
  const scale = Math.max(1, Math.floor((inner - 2 * rim - 2) / (markPixels + 0.5)));
  const inset = Math.floor((inner - scale * markPixels) / 2);
  pen.sprite(art.mark, x + inset, y + inset, { scale });
}

/** Cells, each drawn once for a size and then copied. */
export class Tiles {
  private readonly sizes = new Map<number, Map<CellArt, Layer>>();

  /** Draws every cell ahead of play, since a new canvas is slow, and forgets other sizes. */
  prepare(sizes: readonly number[], itemsInPlay: readonly number[]): void {
    const everyArt = [...Object.values(pieceCells()), garbageCell, ...itemsInPlay.map(iconOf)];
    for (const size of this.sizes.keys()) if (!sizes.includes(size)) this.sizes.delete(size);
    for (const size of sizes) for (const art of everyArt) this.layerOf(art, size);
  }

  draw(pen: Pen, art: CellArt, x: number, y: number, size: number): void {
    pen.context.drawImage(this.layerOf(art, size).canvas, x, y);
  }

  private layerOf(art: CellArt, size: number): Layer {
    const layers = this.sizes.get(size) ?? new Map<CellArt, Layer>();
    const known = layers.get(art);
    if (known) return known;
    const layer = new Layer();
    drawCell(layer.penFor({ width: size, height: size }), art, 0, 0, size);
    this.sizes.set(size, layers.set(art, layer));
    return layer;
  }
}

/** Rows above the well in which a stack is still drawn. */
const overhangRows = 1;

/** A board's settled cells. They change a few times a second at most, so they are kept as a picture. */
export class StackPicture {
  private readonly layer = new Layer();
  private pen: Pen | null = null;
  private field: Field = [];

  draw(pen: Pen, { well, cell }: Window, field: Field, tiles: Tiles): void {
    const own = this.layer.penFor({ width: well.width, height: well.height + overhangRows * cell });
    if (own !== this.pen || field !== this.field) this.update(own, cell, field, own !== this.pen, tiles);
    this.pen = own;
    pen.context.drawImage(this.layer.canvas, well.x, well.y - overhangRows * cell);
  }

  private update(pen: Pen, size: number, field: Field, all: boolean, tiles: Tiles): void {
    const dot = strokeFor(size);
    for (let index = 0; index < (visibleRows + overhangRows) * fieldWidth; index++) {
      const cell = field[index] ?? 0;
      if (!all && cell === (this.field[index] ?? 0)) continue;
      const row = Math.floor(index / fieldWidth);
      const [x, y] = [(index % fieldWidth) * size, pen.height - (row + 1) * size];
      pen.context.clearRect(x, y, size, size);
      if (cell !== 0) tiles.draw(pen, artOf(cell), x, y, size);
      else if (row < visibleRows) pen.rect(x + (size - 2 * dot) / 2, y + (size - 2 * dot) / 2, dot, dot, colours.line);
    }
    this.field = field;
  }
}
