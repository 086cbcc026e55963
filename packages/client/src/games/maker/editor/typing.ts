import { describeField, isNumber, readNumber, writeNumber } from '@coinop/shared/games/maker/fields';
import { inContext, t } from '@coinop/shared/i18n/translate';
import { type ChangeEvent, useState } from 'react';
import type * as z from 'zod';

export function writtenValue(value: unknown): string {
  return typeof value === 'number' ? writeNumber(value) : String(value ?? '');
}

/**
 * The attributes of an input for a number or a line of text. What is typed stays as typed, and only a valid value
 * reaches the game. `commit` may refuse one, by returning the reason.
 */
export function useTyping(
  schema: z.ZodType,
  value: string | number | null,
  commit: (value: never, gesture: string) => unknown,
) {
  const [typed, setTyped] = useState<{ text: string; value: unknown; error?: string } | null>(null);
  const [visit, setVisit] = useState(0);
  const takesNumber = isNumber(schema);
  // Undo changes the value behind the text, which then no longer stands for it.
  const current = typed?.value === value ? typed : null;

  function onChange({ target: { value: text } }: ChangeEvent<HTMLInputElement>): void {
    const number = takesNumber ? readNumber(text, schema, writeNumber(0.5).charAt(1)) : null;
    const isBlank = text.trim() === '' && schema.safeParse(undefined).success;
    const usual = schema.safeParse(undefined).data;
    // A default that is text is shown in the maker's language, so that is what they get.
    const blank = typeof usual === 'string' ? inContext('thing', usual) : undefined;
    const parsed = schema.safeParse(isBlank ? blank : (number?.value ?? text));
    const rule = takesNumber ? describeField(schema) : parsed.error?.issues[0]?.message;
    const refusal = number?.doubt ?? (parsed.success ? commit(parsed.data as never, `typing ${visit}`) : rule);
    if (typeof refusal !== 'string') setTyped({ text, value: parsed.data });
    else
      setTyped({
        text,
        value,
        error: `${refusal} ${value === null ? t('Still using the default.') : t('Still using {value}.', { value: writtenValue(value) })}`,
      });
  }

  return {
    error: current?.error,
    value: current?.text ?? writtenValue(value),
    inputMode: takesNumber && !schema.safeParse(-1).success ? ('decimal' as const) : ('text' as const),
    autoComplete: 'off',
    'aria-invalid': current?.error !== undefined,
    onChange,
    onFocus: () => setVisit(Math.random()),
    // Once the field is left, it shows the number as it was understood.
    onBlur: () => setTyped(current?.error ? current : null),
  };
}
