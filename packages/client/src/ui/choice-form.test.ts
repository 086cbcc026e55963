import { games } from '@coinop/shared/games/registry';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { fieldsOf } from './choice-form';

const fieldsFor = (schema) => fieldsOf(z.toJSONSchema(schema, { io: 'input' }));

describe('the form for a schema', () => {
  it('has a switch for a boolean, a list for an enum or a few numbers, and a slider for many', () => {
    const schema = z.strictObject({
      items: z.boolean().default(true).meta({ title: 'Items', description: 'Now and then.' }),
      ship: z
        .enum(['quick', 'rocket'])
        .default('quick')
        .meta({ title: 'Ship', labels: { rocket: 'Rocket ship' } }),
      level: z.int().min(1).max(2).default(1).meta({ title: 'Level' }),
      delay: z.int().min(0).max(20).default(10).meta({ title: 'Delay' }),
    });
    expect(fieldsFor(schema)).toMatchObject([
      { name: 'items', label: 'Items', hint: 'Now and then.', kind: 'toggle' },
      {
        kind: 'picker',
        options: [
          { value: 'quick', label: 'Quick' },
          { value: 'rocket', label: 'Rocket ship' },
        ],
      },
      { kind: 'picker', options: [{ value: 1 }, { value: 2 }] },
      { kind: 'slider', min: 0, max: 20 },
    ]);
  });

  it.each(games)('offers every option of $id, with only values that the game accepts', ({ modes }) => {
    for (const schema of modes.flatMap(({ options, loadout }) => [options, loadout])) {
      const fields = fieldsFor(schema);
      expect(fields.map(({ name }) => name)).toEqual(Object.keys(schema.shape));
      for (const { name, kind, options, min, max } of fields) {
        const values = { toggle: [true, false], picker: options?.map(({ value }) => value), slider: [min, max] }[kind];
        expect(values.filter((value) => !schema.safeParse({ [name]: value }).success)).toEqual([]);
      }
    }
  });
});
