import type { Mode } from '@coinop/shared/engine/game';
import { createRng } from '@coinop/shared/engine/rng';
import { generateName } from '@coinop/shared/protocol/names';
import { type Choices, choicesSchema } from '@coinop/shared/protocol/room';
import * as z from 'zod';
import { stored } from './stored';

export function randomName(): string {
  return generateName(createRng(String(Math.random())));
}

export const playerName = stored('name', z.string(), '');
if (playerName.get() === '') playerName.set(randomName());

/** By game, or for a guest by game and device, with the fields of all the game's modes together. */
const loadouts = stored('loadouts', z.record(z.string(), choicesSchema), {});

export function rememberLoadout(key: string, choices: Choices): void {
  loadouts.patch({ [key]: { ...loadouts.get()[key], ...choices } });
}

/** What the player last chose, as far as this mode allows it, and the defaults for the rest. */
export function rememberedLoadout(key: string, mode: Mode): Choices {
  const allowed = Object.entries(loadouts.get()[key] ?? {}).filter(
    ([name, value]) => mode.loadout.safeParse({ [name]: value }).success,
  );
  return mode.loadout.parse(Object.fromEntries(allowed));
}
