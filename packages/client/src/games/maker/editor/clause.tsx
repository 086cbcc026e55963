import type { SoundName } from '@coinop/shared/games/maker/art-names';
import { optionOf, unwrap } from '@coinop/shared/games/maker/fields';
import { type Role, rolesOf } from '@coinop/shared/games/maker/references';
import type { Clause, Rule } from '@coinop/shared/games/maker/rule-file';
import { t } from '@coinop/shared/i18n/translate';
import { Fragment, type ReactNode } from 'react';
import * as z from 'zod';
import { playSound } from '../../../audio/speaker';
import { sounds } from '../../../theme/maker/sounds';
import styles from './rules.module.css';
import { fieldLabels, partsOf, wordsFor } from './sentences';
import { useTyping } from './typing';

export type Names = Record<Role, string[]>;

/** A clause as a sentence to read. */
export function ClauseText({ rule, clause }: { rule: Rule; clause: Clause }): ReactNode {
  return [...partsOf(clause, true).entries()].map(([place, part]) => (
    <Fragment key={place}>
      {'words' in part ? (
        part.words
      ) : (
        <b translate="no">{wordsFor(rule, clause, part.field, Reflect.get(clause, part.field))}</b>
      )}
    </Fragment>
  ));
}

/** A new clause, which names only what the game has, and acts on what its rule is most likely about. */
export function newClause(union: z.ZodDiscriminatedUnion, type: string, names: Names, rule: Rule): Clause {
  const isTouch = 'b' in rule.when;
  const likely =
    type === 'destroy' && isTouch ? { who: 'other' } : type === 'tile' && !isTouch ? { where: 'here' } : {};
  const clause = optionOf(union, type)?.parse({
    type,
    ...likely,
    ...(type === 'say' && { text: t('Hello!') }),
  }) as Clause;
  const fitting = Object.entries(rolesOf(clause)).flatMap(([field, role]) => {
    const name = Reflect.get(rule.when, field) ?? Reflect.get(clause, field);
    const usual = role === 'form' ? names.kind[0] : name;
    return name === null ? [] : [[field, names[role].includes(usual) ? usual : (names[role][0] ?? name)]];
  });
  return { ...clause, ...Object.fromEntries(fitting) };
}

interface FieldProps {
  rule: Rule;
  clause: Clause;
  field: string;
  schema: z.ZodType;
  names: Names;
  onChange(value: unknown, gesture?: string): void;
}

function TypedField({ clause, field, schema, onChange }: FieldProps): ReactNode {
  const { error, ...input } = useTyping(schema, Reflect.get(clause, field), onChange);
  return (
    <>
      <input
        {...input}
        aria-label={t(fieldLabels[field] ?? field)}
        className={field === 'text' ? styles.line : styles.figure}
      />
      {error && <span className={styles.fault}>{error}</span>}
    </>
  );
}

function Field(props: FieldProps): ReactNode {
  const { rule, clause, field, schema, names, onChange } = props;
  const [inner, role, value] = [unwrap(schema), rolesOf(clause)[field], Reflect.get(clause, field)];
  const named = role && [...(schema.safeParse(null).success ? [null] : []), ...names[role]];
  const known: unknown[] | null =
    named ?? (inner instanceof z.ZodEnum ? inner.options : inner instanceof z.ZodBoolean ? [true, false] : null);
  if (!known) return <TypedField {...props} />;
  const isMissing = !known.includes(value);
  const values = isMissing ? [value, ...known] : known;
  return (
    <select
      aria-label={t(fieldLabels[field] ?? field)}
      aria-invalid={isMissing}
      value={values.indexOf(value)}
      onChange={({ target }) => {
        const picked = values[Number(target.value)];
        onChange(picked);
        if (field === 'sound') playSound(sounds[picked as SoundName]);
      }}
    >
      {[...values.entries()].map(([place, each]) => (
        <option key={place} value={place}>
          {isMissing && place === 0
            ? t('{name} (gone)', { name: wordsFor(rule, clause, field, each) })
            : wordsFor(rule, clause, field, each)}
        </option>
      ))}
    </select>
  );
}

interface PickerProps extends Pick<FieldProps, 'rule' | 'clause' | 'names'> {
  union: z.ZodDiscriminatedUnion;
  onChange(clause: Clause, gesture?: string): void;
}

/** A clause as a sentence in which each choice is a menu. */
export function ClausePicker({ union, onChange, ...about }: PickerProps): ReactNode {
  const { clause } = about;
  const shape = optionOf(union, clause.type)?.shape ?? {};
  return partsOf(clause, false).map((part, place) =>
    'words' in part ? (
      <span key={place}>{part.words}</span>
    ) : (
      <Field
        key={`${clause.type} ${part.field}`}
        {...about}
        field={part.field}
        schema={shape[part.field]}
        onChange={(value, gesture) => onChange({ ...clause, [part.field]: value }, gesture)}
      />
    ),
  );
}
