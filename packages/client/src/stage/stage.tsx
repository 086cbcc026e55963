import type { Scene, SceneSource } from '@coinop/shared/netcode/scene';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Painter, Pen, Size } from '../cabinet/painter';
import { pollGamepads } from '../input/gamepad';
import { reducedMotion } from '../state/settings';
import { fit } from './fit';
import { createPen } from './pen';
import styles from './stage.module.css';

interface Props {
  source: SceneSource;
  painter: Painter;
  label: string;
  /** Uses all the room, at the price of slightly soft edges. An upright room is always filled. */
  fills: boolean;
  /** A small picture is drawn half as often, only while it can be seen, and with reduced motion only briefly. */
  small: boolean;
  onScene(scene: Scene): void;
  /** A click or a tap, in the painter's pixels. */
  onPoint(x: number, y: number): void;
}

const smallFrameMs = 30;
const briefFrames = 90;

/** The canvas and its frame loop. What a painter or a source throws goes to the nearest error boundary. */
export function Stage({ source, painter, label, fills, small, onScene, onPoint }: Props): ReactNode {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const penRef = useRef<Pen | null>(null);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  const tellScene = useEffectEvent(onScene);

  useEffect(() => {
    const canvas = canvasRef.current;
    const frame = canvas?.parentElement;
    const context = canvas?.getContext('2d', { alpha: false });
    if (!canvas || !frame || !context) return;
    let box: Size = { width: frame.clientWidth, height: frame.clientHeight };
    let inView = true;
    let laidOut = '';
    let paintedAtMs = -Infinity;
    let framesUntilStill = 0;

    const paint = (scene: Scene, nowMs: number): void => {
      const ratio = window.devicePixelRatio;
      const room = { width: Math.floor(box.width * ratio), height: Math.floor(box.height * ratio) };
      if (room.width === 0 || room.height === 0) return;
      const size = painter.size({ ...room, pixelRatio: ratio });
      const { scale, shownScale } = fit(size, room, fills || room.height > room.width);
      const layout = [size.width, size.height, room.width, room.height, scale, ratio].join();
      if (layout !== laidOut || !penRef.current) {
        laidOut = layout;
        canvas.width = Math.round(size.width * scale);
        canvas.height = Math.round(size.height * scale);
        place(canvas, shownScale / scale, room, ratio);
        penRef.current = createPen(context, size, scale);
      }
      context.save();
      if (!painter.keepsPicture) context.fillRect(0, 0, canvas.width, canvas.height);
      context.scale(scale, scale);
      context.imageSmoothingEnabled = false;
      painter.paint(penRef.current, scene, nowMs);
      context.restore();
    };

    const onFrame = (): void => {
      request = requestAnimationFrame(onFrame);
      // Not the frame's own time, which may be earlier than a key or a snapshot that has already come.
      const nowMs = performance.now();
      if (small && (!inView || nowMs - paintedAtMs < smallFrameMs)) return;
      if (small && reducedMotion.get() && framesUntilStill-- <= 0) return;
      paintedAtMs = nowMs;
      pollGamepads(nowMs);
      try {
        const scene = source.scene(nowMs);
        if (!scene) return;
        paint(scene, nowMs);
        tellScene(scene);
      } catch (error) {
        cancelAnimationFrame(request);
        setFailure({ error });
      }
    };

    let request = requestAnimationFrame(onFrame);
    const resizes = new ResizeObserver(([entry]) => {
      box = entry?.contentRect ?? box;
      framesUntilStill = briefFrames;
    });
    const sightings = new IntersectionObserver((entries) => {
      inView = entries.at(-1)?.isIntersecting ?? inView;
    });
    resizes.observe(frame);
    sightings.observe(frame);
    return () => {
      cancelAnimationFrame(request);
      resizes.disconnect();
      sightings.disconnect();
    };
  }, [source, painter, fills, small]);

  if (failure) throw failure.error;
  return (
    <div className={styles.frame}>
      <canvas
        ref={canvasRef}
        className={styles.canvas}
        role="img"
        aria-label={label}
        onPointerDown={({ currentTarget, clientX, clientY }) => {
          const { left, top, width, height } = currentTarget.getBoundingClientRect();
          const pen = penRef.current;
          if (pen) onPoint(((clientX - left) / width) * pen.width, ((clientY - top) / height) * pen.height);
        }}
      />
    </div>
  );
}

/** Centres the canvas on whole device pixels, at `zoom` of them to each of its own. */
function place(canvas: HTMLCanvasElement, zoom: number, room: Size, ratio: number): void {
  const [width, height] = [canvas.width * zoom, canvas.height * zoom];
  Object.assign(canvas.style, {
    left: `${Math.floor((room.width - width) / 2) / ratio}px`,
    top: `${Math.floor((room.height - height) / 2) / ratio}px`,
    width: `${width / ratio}px`,
    height: `${height / ratio}px`,
    imageRendering: zoom === 1 ? 'pixelated' : 'auto',
  });
}
