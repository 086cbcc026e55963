import * as z from 'zod';
import { lineSchema } from '../../protocol/text';
import { caps } from './tuning';

// The kinds of field that a made game's file has. Each takes its default last.

export const number = (least: number, most: number, usual: number) => z.number().min(least).max(most).default(usual);
export const whole = (least: number, most: number, usual: number) => z.int().min(least).max(most).default(usual);
export const checkbox = (usual = false) => z.boolean().default(usual);
export const choice = <const Values extends readonly string[]>(values: Values, usual: Values[number]) =>
  z.enum(values).default(usual as never);
export const group = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape).prefault({} as never);

export const speed = (usual: number) => number(0, caps.pixelsPerTick, usual);
export const seconds = (usual: number) => number(0, 999_999, usual);
export const points = (usual: number) => whole(-caps.points, caps.points, usual);
export const label = (usual: string) => lineSchema('name', caps.labelCharacters).default(usual);
export const optionalLabel = () => lineSchema('name', caps.labelCharacters).nullable().default(null);
