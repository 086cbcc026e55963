import { t } from '@coinop/shared/i18n/translate';
import type { Choices } from '@coinop/shared/protocol/room';
import { type ReactNode, useMemo } from 'react';
import type * as z from 'zod';
import { useEcho } from '../state/echo';
import { type Option, Picker, Slider, Toggle } from './fields';
import { capitalised } from './wording';

export type ChoiceField = { name: string; label: string; hint?: string; shownWhen?: z.GlobalMeta['shownWhen'] } & (
  | { kind: 'toggle' }
  | { kind: 'picker'; options: Option<unknown>[] }
  | { kind: 'slider'; min: number; max: number; step?: number }
);

/** A range of more numbers than this is a slider. */
const maxListed = 10;

export function fieldsOf(schema: z.core.JSONSchema.JSONSchema): ChoiceField[] {
  return Object.entries(schema.properties ?? {}).flatMap(([name, field]): ChoiceField[] => {
    if (typeof field === 'boolean') return [];
    const shownWhen = field.shownWhen as ChoiceField['shownWhen'];
    const words = {
      name,
      label: t(field.title ?? capitalised(name)),
      hint: field.description && t(field.description),
      ...(shownWhen && { shownWhen }),
    };
    if (field.type === 'boolean') return [{ ...words, kind: 'toggle' }];
    const { minimum: min = 0, maximum: max = min, multipleOf: step = 1 } = field;
    const count = (max - min) / step + 1;
    if (!field.enum && count > maxListed) return [{ ...words, kind: 'slider', min, max, step }];
    const labels = field.labels as Record<string, string> | undefined;
    const values = field.enum ?? Array.from({ length: count }, (_, index) => min + index * step);
    const options = values.map((value) => ({ value, label: t(labels?.[String(value)] ?? capitalised(String(value))) }));
    return [{ ...words, kind: 'picker', options }];
  });
}

/** A field's label with its value. */
export function describeChoice(field: ChoiceField, value: unknown): string {
  if (field.kind === 'toggle')
    return value ? t('{option}: on', { option: field.label }) : t('{option}: off', { option: field.label });
  const option = field.kind === 'picker' ? field.options.find((each) => each.value === value) : undefined;
  return `${field.label}: ${option?.label ?? value}`;
}

interface Props {
  /** A mode's options or loadout, as the server describes them. */
  schema: z.core.JSONSchema.JSONSchema;
  /** As the server has them. */
  choices: Choices;
  /** Other choices, on which it may depend whether a field is shown. */
  beside?: Choices;
  disabled?: boolean;
  /** Gets all of them. */
  onChange(choices: Choices): void;
}

export function ChoiceForm({ schema, choices, beside, disabled, onChange }: Props): ReactNode {
  const fields = useMemo(() => fieldsOf(schema), [schema]);
  const [shown, change] = useEcho(choices, onChange);
  return fields.map(({ name, shownWhen, ...field }) => {
    if (shownWhen && !shownWhen.is.includes({ ...beside, ...shown }[shownWhen.field])) return null;
    const common = { disabled, onChange: (value: unknown) => change({ ...shown, [name]: value }) };
    if (field.kind === 'toggle') return <Toggle key={name} {...field} {...common} value={shown[name] === true} />;
    if (field.kind === 'picker') return <Picker key={name} {...field} {...common} value={shown[name]} />;
    return <Slider key={name} {...field} {...common} value={Number(shown[name])} />;
  });
}
