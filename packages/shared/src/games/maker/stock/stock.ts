import type { Design, MadeGame } from '../file';
import { bombs } from './bombs';
import { bricks } from './bricks';
import { crates } from './crates';
import { digger } from './digger';
import { dungeon } from './dungeon';
import { flap } from './flap';
import { leap } from './leap';
import { muncher } from './muncher';
import { paddles } from './paddles';
import { rocks } from './rocks';
import { starters } from './starters';
import { tanks } from './tanks';
import { trails } from './trails';

// biome-ignore format: a table
export const featured: Readonly<Record<string, Design>> = {
  muncher, bricks, crates, digger, leap, rocks, dungeon, paddles, tanks, trails, bombs, flap,
};

/** The first is what a room plays when it names no game, as it has been since the first release. */
export const stock: Readonly<Record<string, MadeGame>> = { ...starters, ...featured };
