import * as z from 'zod';
import { Store } from './store';
import { stored } from './stored';

/** By game and then by action, for those that the player has rebound. */
const reboundSchema = z.record(z.string(), z.record(z.string(), z.array(z.string()))).catch({});

const settingsSchema = z.object({
  volume: z.number().min(0).max(1).catch(0.6),
  musicVolume: z.number().min(0).max(1).catch(0.8),
  /** Null follows the browser. */
  language: z.string().nullable().catch(null),
  muted: z.boolean().catch(false),
  motion: z.enum(['system', 'reduced', 'full']).catch('system'),
  keys: reboundSchema,
  buttons: reboundSchema,
  gamepads: z.boolean().catch(true),
});
export type Settings = z.infer<typeof settingsSchema>;

export const settings = stored('settings', settingsSchema, settingsSchema.parse({}));

/** The player's setting, or else their system's. */
export const reducedMotion = new Store(false);

const systemReduces = globalThis.window?.matchMedia('(prefers-reduced-motion: reduce)');

function applyMotion(): void {
  const { motion } = settings.get();
  reducedMotion.set(motion === 'system' ? systemReduces.matches : motion === 'reduced');
  document.documentElement.dataset.motion = reducedMotion.get() ? 'reduced' : 'full';
}

if (systemReduces) {
  systemReduces.addEventListener('change', applyMotion);
  settings.subscribe(applyMotion);
  applyMotion();
}
