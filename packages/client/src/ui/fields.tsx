import { type ReactNode, useId } from 'react';
import { Button } from './button';
import styles from './fields.module.css';
import layout from './layout.module.css';

interface FieldProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  disabled?: boolean;
  onChange(value: Value): void;
}

/** A label and a hint beside a control, which is given the attributes that tie it to them. */
function Field({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children(ties: { id: string; 'aria-describedby'?: string }): ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <div className={styles.words}>
        <label htmlFor={id}>{label}</label>
        {hint && (
          <p id={`${id}-hint`} className={layout.hint}>
            {hint}
          </p>
        )}
      </div>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
    </div>
  );
}

export function Toggle({ value, disabled, onChange, ...words }: FieldProps<boolean>): ReactNode {
  return (
    <Field {...words}>
      {(ties) => (
        <input
          {...ties}
          type="checkbox"
          checked={value}
          disabled={disabled}
          onChange={(event) => onChange(event.target.checked)}
        />
      )}
    </Field>
  );
}

export interface Option<Value> {
  value: Value;
  label: string;
}

export function Picker<Value>({
  value,
  options,
  disabled,
  onChange,
  ...words
}: FieldProps<Value> & { options: readonly Option<Value>[] }): ReactNode {
  return (
    <Field {...words}>
      {(ties) => (
        <select
          {...ties}
          value={String(value)}
          disabled={disabled}
          onChange={({ target }) => {
            const option = options[target.selectedIndex];
            if (option) onChange(option.value);
          }}
        >
          {options.map((option) => (
            <option key={String(option.value)} value={String(option.value)}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Slider({
  value,
  min,
  max,
  step,
  disabled,
  onChange,
  ...words
}: FieldProps<number> & { min: number; max: number; step?: number }): ReactNode {
  return (
    <Field {...words}>
      {(ties) => (
        <div className={styles.slider}>
          <input
            {...ties}
            type="range"
            {...{ min, max, step, value, disabled }}
            onChange={(event) => onChange(event.target.valueAsNumber)}
          />
          <span aria-hidden>{value}</span>
        </div>
      )}
    </Field>
  );
}

/** A few choices, all in sight. */
export function Tabs<Value>({
  label,
  value,
  options,
  disabled,
  onChange,
}: FieldProps<Value> & { options: readonly Option<Value>[] }): ReactNode {
  return (
    <fieldset className={styles.tabs} aria-label={label} disabled={disabled}>
      {options.map((option) => (
        <Button
          key={String(option.value)}
          size="small"
          aria-pressed={option.value === value}
          onClick={() => option.value !== value && onChange(option.value)}
        >
          {option.label}
        </Button>
      ))}
    </fieldset>
  );
}
