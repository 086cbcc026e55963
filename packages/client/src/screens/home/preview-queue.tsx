import type { ReactNode } from 'react';
import { loadCabinet } from '../cabinets';

/** Between one preview's start and the next, in which the page is free to answer a click. */
const gapMs = 150;

let queue: Promise<unknown> = Promise.resolve();
let opening: Promise<unknown> = Promise.resolve();

/** No further preview starts until a room has opened, or has failed to. */
export function holdPreviews(until: Promise<unknown>): void {
  opening = until.catch(() => {});
}

/** Cabinets come on one at a time, each once its screen is in sight. Null if the screen has gone by its turn. */
export async function loadPreview(game: string, screen: Element): Promise<ReactNode> {
  await sighting(screen);
  const preview = queue.then(async () => {
    await opening;
    if (!screen.isConnected) return null;
    const [cabinet, { LocalPlay }] = await Promise.all([loadCabinet(game), import('../../stage/local-play')]);
    return <LocalPlay cabinet={cabinet} />;
  });
  queue = preview.catch(() => {}).then(() => new Promise((resolve) => setTimeout(resolve, gapMs)));
  return preview;
}

function sighting(element: Element): Promise<void> {
  return new Promise((resolve) => {
    const sightings = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      sightings.disconnect();
      resolve();
    });
    sightings.observe(element);
  });
}
