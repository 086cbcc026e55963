import { clamp } from '@coinop/shared/engine/fixed';
import { headings, type Point } from '@coinop/shared/games/maker/rules';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { Button } from '../../../ui/button';
import { Tabs } from '../../../ui/fields';
import layout from '../../../ui/layout.module.css';
import styles from './editor.module.css';
import { box, type Grid, line, painted, region } from './strokes';

interface Props {
  label: string;
  grid: Grid;
  ink(point: Point): string;
  onPaint(cells: string[], gesture: string): void;
  /** While given, a click calls this and paints nothing. */
  onPoint?(point: Point, gesture: string): void;
  /** The picture of the grid. */
  children: ReactNode;
}

const tools = [
  { value: 'draw', label: 'Draw' },
  { value: 'box', label: 'Box' },
  { value: 'fill', label: 'Fill' },
] as const;

const arrows: Record<string, Point> = {
  ArrowLeft: headings.left,
  ArrowRight: headings.right,
  ArrowUp: headings.up,
  ArrowDown: headings.down,
};

/** Paints a grid of characters with a mouse, a finger or the keyboard. The tile map and the sprites both use it. */
export function Board({ label, grid, ink, onPaint, onPoint, children }: Props): ReactNode {
  const { columns, rows } = grid;
  const [tool, setTool] = useState<(typeof tools)[number]['value']>('draw');
  const [mirrors, setMirrors] = useState(false);
  const [cursor, setCursor] = useState<Point>({ x: 0, y: 0 });
  const stroke = useRef<{ gesture: string; grid: Grid; path: Point[] } | null>(null);
  const inside = ({ x, y }: Point): Point => ({ x: clamp(x, 0, columns - 1), y: clamp(y, 0, rows - 1) });

  function moveTo(point: Point): void {
    setCursor(point);
    if (!stroke.current) return;
    const { gesture, grid: before, path } = stroke.current;
    if (onPoint) {
      onPoint(point, gesture);
      return;
    }
    path.push(...line(path.at(-1) ?? point, point));
    const start = path[0] ?? point;
    const points = tool === 'draw' ? path : tool === 'box' ? box(start, point) : region(before, start);
    const reflected = mirrors ? points.map(({ x, y }) => ({ x: columns - 1 - x, y })) : [];
    onPaint(painted(before, [...points, ...reflected], ink), gesture);
  }

  function begin(point: Point): void {
    stroke.current = { gesture: `stroke ${Math.random()}`, grid, path: [] };
    moveTo(point);
  }

  function end(): void {
    stroke.current = null;
  }

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return inside({
      x: Math.floor(((clientX - left) / width) * columns),
      y: Math.floor(((clientY - top) / height) * rows),
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = arrows[event.key];
    if (arrow) moveTo(inside({ x: cursor.x + arrow.x, y: cursor.y + arrow.y }));
    else if (event.key !== ' ') return;
    else if (!event.repeat) begin(inside(cursor));
    event.preventDefault();
  }

  const percent = (cells: number, of: number): string => `${(100 * cells) / of}%`;
  return (
    <div className={layout.stack}>
      <div className={layout.row}>
        <Tabs label="Tool" value={tool} options={tools} onChange={setTool} />
        <Button size="small" aria-pressed={mirrors} onClick={() => setMirrors(!mirrors)}>
          Mirror
        </Button>
      </div>
      <div
        className={styles.board}
        style={{ '--ratio': columns / rows, '--cell': `${percent(1, columns)} ${percent(1, rows)}` } as object}
        role="application"
        aria-label={`${label}. Arrow keys move, and Space paints.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is worked with the keyboard.
        tabIndex={0}
        onPointerDown={(event) => {
          if (event.button !== 0 || !event.isPrimary) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          begin(pointOf(event));
        }}
        onPointerMove={(event) => {
          const point = pointOf(event);
          if (event.isPrimary && (point.x !== cursor.x || point.y !== cursor.y)) moveTo(point);
        }}
        onLostPointerCapture={end}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === ' ' && end()}
        onBlur={end}
      >
        {children}
        <span
          className={styles.cursor}
          style={{
            left: percent(cursor.x, columns),
            top: percent(cursor.y, rows),
            width: percent(1, columns),
            height: percent(1, rows),
          }}
        />
        <span className={layout.unseen} aria-live="polite">{`Column ${cursor.x + 1}, row ${cursor.y + 1}`}</span>
      </div>
    </div>
  );
}
