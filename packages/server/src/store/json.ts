import * as z from 'zod';

/** A stored document, or undefined if it is not JSON or not of this shape. */
export function readJson<Schema extends z.ZodType>(schema: Schema, data: string): z.output<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(data));
  } catch {
    return undefined;
  }
}

const versionedSchema = z.object({ version: z.int() });

/** Whether a stored document says that its format is later than the one that `schema` reads. */
export function isLaterFormat(schema: { shape: { version: z.ZodLiteral<number> } }, data: string): boolean {
  return (readJson(versionedSchema, data)?.version ?? 0) > schema.shape.version.value;
}
