import { clamp } from '@coinop/shared/engine/fixed';
import { headings, type Point } from '@coinop/shared/games/maker/geometry';
import { en, t } from '@coinop/shared/i18n/translate';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { device } from '../../../input/device';
import { Button } from '../../../ui/button';
import { Tabs } from '../../../ui/fields';
import layout from '../../../ui/layout.module.css';
import styles from './editor.module.css';
import { type Area, areaOf, box, cellsOf, type Grid, isWithin, line, moved, painted, region } from './strokes';

interface Props {
  label: string;
  grid: Grid;
  ink: string;
  /** There is only one of it: painting it takes it from where it was. */
  isSingle?: boolean;
  onPaint(cells: string[], gesture: string): void;
  /** The picture of the grid. */
  children: ReactNode;
}

const tools = [en('Pen'), en('Line'), en('Box'), en('Fill'), en('Select'), en('Pan')] as const;
const zooms = { least: 1, most: 12, step: 1.5 };
const arrows: Record<string, Point> = {
  ArrowLeft: headings.left,
  ArrowRight: headings.right,
  ArrowUp: headings.up,
  ArrowDown: headings.down,
};

interface Stroke {
  gesture: string;
  grid: Grid;
  path: Point[];
  /** The selection that is being dragged. */
  held: Area | null;
}

/** Paints a grid of characters with a mouse, a finger or the keyboard. The levels and the sprites both use it. */
export function Board({ label, grid, ink, isSingle, onPaint, children }: Props): ReactNode {
  const { columns, rows } = grid;
  // A finger that only means to scroll must not paint.
  const [tool, setTool] = useState<(typeof tools)[number]>(device.get() === 'touch' ? 'Pan' : 'Pen');
  const [mirrors, setMirrors] = useState(false);
  const [zoom, setZoom] = useState(clamp(columns / rows / 2, zooms.least, zooms.most));
  const [cursor, setCursor] = useState<Point>({ x: 0, y: 0 });
  const [selection, select] = useState<Area | null>(null);
  const stroke = useRef<Stroke | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  const pointers = useRef(new Map<number, Point>());
  const inside = ({ x, y }: Point): Point => ({ x: clamp(x, 0, columns - 1), y: clamp(y, 0, rows - 1) });

  function moveTo(point: Point): void {
    setCursor(point);
    if (!stroke.current) return;
    const { gesture, grid: before, path, held } = stroke.current;
    path.push(...line(path.at(-1) ?? point, point));
    const start = path[0] ?? point;
    if (held) {
      const by = {
        x: clamp(point.x - start.x, -held.x, columns - held.x - held.width),
        y: clamp(point.y - start.y, -held.y, rows - held.y - held.height),
      };
      select({ ...held, x: held.x + by.x, y: held.y + by.y });
      onPaint(moved(before, held, by), gesture);
    } else if (tool === 'Select') {
      select(areaOf(start, point));
    } else if (isSingle) {
      onPaint(
        painted({ ...before, cells: before.cells.map((row) => row.replaceAll(ink, '.')) }, [point], ink),
        gesture,
      );
    } else {
      const points =
        tool === 'Line'
          ? line(start, point)
          : tool === 'Box'
            ? box(start, point)
            : tool === 'Fill'
              ? region(before, start)
              : path;
      const reflected = mirrors ? points.map(({ x, y }) => ({ x: columns - 1 - x, y })) : [];
      onPaint(painted(before, [...points, ...reflected], ink), gesture);
    }
  }

  function begin(point: Point): void {
    const held = tool === 'Select' && selection && isWithin(selection, point) ? selection : null;
    stroke.current = { gesture: `stroke ${Math.random()}`, grid, path: [], held };
    moveTo(point);
  }

  function end(): void {
    stroke.current = null;
  }

  function pointOf({
    currentTarget,
    clientX,
    clientY,
  }: Pick<PointerEvent, 'currentTarget' | 'clientX' | 'clientY'>): Point {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return inside({
      x: Math.floor(((clientX - left) / width) * columns),
      y: Math.floor(((clientY - top) / height) * rows),
    });
  }

  /** Keeps the middle of what is in sight where it is. */
  function zoomBy(factor: number): void {
    const next = clamp(zoom * factor, zooms.least, zooms.most);
    const { scrollLeft = 0, scrollTop = 0, clientWidth = 0, clientHeight = 0 } = frame.current ?? {};
    flushSync(() => setZoom(next));
    frame.current?.scrollTo(
      (scrollLeft + clientWidth / 2) * (next / zoom) - clientWidth / 2,
      (scrollTop + clientHeight / 2) * (next / zoom) - clientHeight / 2,
    );
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button > 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers.current.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (pointers.current.size > 1) {
      // A second finger shows that the first was not meant to paint.
      if (stroke.current && tool !== 'Select') onPaint([...stroke.current.grid.cells], stroke.current.gesture);
      end();
    } else if (tool !== 'Pan' && event.button === 0) {
      begin(pointOf(event));
    }
  }

  function onPointerMove(event: PointerEvent): void {
    const [from, to] = [pointers.current.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
    if (from) pointers.current.set(event.pointerId, to);
    if (from && !stroke.current) {
      frame.current?.scrollBy((from.x - to.x) / pointers.current.size, (from.y - to.y) / pointers.current.size);
      if (other)
        zoomBy(
          Math.hypot(to.x - other.x, to.y - other.y) / Math.max(1, Math.hypot(from.x - other.x, from.y - other.y)),
        );
      return;
    }
    const point = pointOf(event);
    if (point.x !== cursor.x || point.y !== cursor.y) moveTo(point);
  }

  function clearSelection(): void {
    if (selection) onPaint(painted(grid, cellsOf(selection), '.'), `clear ${Math.random()}`);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = arrows[event.key];
    if (arrow) flushSync(() => moveTo(inside({ x: cursor.x + arrow.x, y: cursor.y + arrow.y })));
    else if (event.key === 'Delete' || event.key === 'Backspace') clearSelection();
    else if (event.key !== ' ') return;
    else if (!event.repeat) begin(inside(cursor));
    event.currentTarget.querySelector(`.${styles.cursor}`)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    event.preventDefault();
  }

  const percent = (cells: number, of: number): string => `${(100 * cells) / of}%`;
  const boxOf = ({ x, y, width, height }: Area) => ({
    left: percent(x, columns),
    top: percent(y, rows),
    width: percent(width, columns),
    height: percent(height, rows),
  });
  return (
    <div className={layout.stack}>
      <div className={styles.tools}>
        <Tabs
          label={t('Tool')}
          value={tool}
          options={tools.map((value) => ({ value, label: t(value) }))}
          onChange={(picked) => {
            setTool(picked);
            select(null);
          }}
        />
        <Button size="small" aria-pressed={mirrors} onClick={() => setMirrors(!mirrors)}>
          {t('Mirror')}
        </Button>
        <Button
          size="small"
          aria-label={t('Zoom out')}
          disabled={zoom <= zooms.least}
          onClick={() => zoomBy(1 / zooms.step)}
        >
          −
        </Button>
        <Button size="small" aria-label={t('Zoom in')} disabled={zoom >= zooms.most} onClick={() => zoomBy(zooms.step)}>
          +
        </Button>
        {selection && (
          <Button size="small" onClick={clearSelection}>
            {t('Erase the selection')}
          </Button>
        )}
      </div>
      <div ref={frame} className={styles.frame} style={{ '--ratio': columns / rows, '--zoom': zoom } as object}>
        <div
          className={styles.board}
          style={{ '--cell': `${percent(1, columns)} ${percent(1, rows)}` } as object}
          data-tool={tool}
          role="application"
          aria-label={t('{label}. Arrow keys move, and Space paints.', { label })}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it is worked with the keyboard.
          tabIndex={0}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onLostPointerCapture={({ pointerId }) => {
            pointers.current.delete(pointerId);
            end();
          }}
          onClick={(event) => {
            // A swipe gives no click, so a tap can still place one thing.
            if (tool !== 'Pan' || device.get() !== 'touch') return;
            begin(pointOf(event));
            end();
          }}
          onKeyDown={onKeyDown}
          onKeyUp={({ key }) => key === ' ' && end()}
          onBlur={end}
        >
          {children}
          {selection && <span className={styles.selection} style={boxOf(selection)} />}
          <span className={styles.cursor} style={boxOf(areaOf(inside(cursor), inside(cursor)))} />
          <span className={layout.unseen} aria-live="polite">
            {t('Column {x}, row {y}', { x: cursor.x + 1, y: cursor.y + 1 })}
          </span>
        </div>
      </div>
      {tool === 'Pan' && device.get() === 'touch' && (
        <p className={layout.hint}>{t('A swipe scrolls, and a tap paints one cell. Pick Pen to draw.')}</p>
      )}
    </div>
  );
}
