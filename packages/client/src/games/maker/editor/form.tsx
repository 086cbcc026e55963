import { type Colour, colours } from '@coinop/shared/games/maker/art-names';
import {
  defaultAt,
  isNumber,
  type Path,
  schemaAt,
  unwrap,
  valueAt,
  withValue,
} from '@coinop/shared/games/maker/fields';
import type { Design } from '@coinop/shared/games/maker/file';
import { playerBulletType, typeBits } from '@coinop/shared/games/maker/file-1';
import { withRenamed } from '@coinop/shared/games/maker/references';
import type { Warning } from '@coinop/shared/games/maker/warnings';
import { inContext, t } from '@coinop/shared/i18n/translate';
import { createContext, type ReactNode, use, useId, useState } from 'react';
import { palette } from '../../../theme/maker/palette';
import layout from '../../../ui/layout.module.css';
import { capitalised } from '../../../ui/wording';
import { isTaken, withSymbolChanged } from './edits';
import styles from './form.module.css';
import { useTyping, writtenValue } from './typing';

export interface Form {
  game: Design;
  warnings: readonly Warning[];
  /** Sets fields to one value. Changes in a row with the same `gesture` undo as one. */
  set(paths: readonly Path[], value: unknown, gesture?: string): void;
  change(game: Design, gesture?: string): void;
}

export const FormContext = createContext<Form | null>(null);

export function useForm(): Form {
  const form = use(FormContext);
  if (!form) throw new Error('A field is outside the editor.');
  return form;
}

function useField<Value>(path: Path): [Value, (value: unknown, gesture?: string) => void] {
  const { game, set } = useForm();
  return [valueAt(game, path) as Value, (value, gesture) => set([path], value, gesture)];
}

interface FieldProps {
  path: Path;
  label: string;
}

/** The warnings about one field, and what is wrong with the text in it. */
export function Remarks({ path, id, error }: { path: Path; id?: string; error?: string }): ReactNode {
  const messages = useForm().warnings.flatMap((warning) => (warning.path === path ? [warning.message] : []));
  return (
    <div id={id} className={styles.remarks} aria-live="polite">
      {error && <p className={styles.error}>{error}</p>}
      {[...new Set(messages)].map((message) => (
        <p key={message}>{message}</p>
      ))}
    </div>
  );
}

interface RowProps extends FieldProps {
  hint?: string;
  error?: string;
  children(ties: { id: string; 'aria-describedby': string }): ReactNode;
}

function Row({ path, label, hint, error, children }: RowProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.row} data-path={path}>
      <div className={styles.words}>
        <label htmlFor={id}>{label}</label>
        <p id={`${id}-hint`} className={layout.hint}>
          {hint}
        </p>
      </div>
      {children({ id, 'aria-describedby': `${id}-hint ${id}-remarks` })}
      <Remarks path={path} id={`${id}-remarks`} error={error} />
    </div>
  );
}

interface EntryProps extends FieldProps {
  unit?: string;
  /** What an empty field means. With null nothing is said, for what is each thing's own, such as its name. */
  blank?: string | null;
  /** Takes the place of setting the field. It may refuse the value, by returning the reason. */
  commit?(value: string, gesture: string): string | undefined;
}

/** A number or a line of text. */
export function Entry({ path, label, unit, blank, commit }: EntryProps): ReactNode {
  const [value, set] = useField<string | number | null>(path);
  const schema = schemaAt(path);
  const usual = blank === undefined ? inContext('thing', writtenValue(defaultAt(path))) : blank;
  const { error, ...input } = useTyping(blank === null ? unwrap(schema) : schema, value, commit ?? set);
  return (
    <Row
      path={path}
      label={label}
      hint={[unit, usual && t('Default: {value}', { value: usual })].filter(Boolean).join(' · ')}
      error={error}
    >
      {(ties) => (
        <input
          {...ties}
          {...input}
          className={isNumber(schema) ? styles.number : styles.text}
          placeholder={usual ?? ''}
        />
      )}
    </Row>
  );
}

/** A name that rules may use. They follow when it changes. */
export function NameEntry({ isCounter = false, ...field }: FieldProps & { isCounter?: boolean }): ReactNode {
  const { game, change } = useForm();
  const before = String(valueAt(game, field.path));
  const commit = (name: string, gesture: string): string | undefined => {
    if (name !== before && isTaken(game, name, isCounter)) return t('Something else has that name.');
    const named = withValue(game, field.path, name);
    change(isTaken(named, before, isCounter) ? named : withRenamed(named, before, name, isCounter), gesture);
  };
  return <Entry {...field} blank={null} commit={commit} />;
}

/** The character that stands for a kind or a tile in maps. They follow when it changes. */
export function SymbolEntry({ path }: { path: Path }): ReactNode {
  const { game, change } = useForm();
  const before = valueAt(game, path) as string | null;
  const commit = (symbol: string, gesture: string): string | undefined => {
    const isUsed = [...game.agents, ...game.background.brushes].some((each) => each.symbol === symbol);
    if (isUsed && symbol !== before) return t('Something else has that letter.');
    change(withValue(withSymbolChanged(game, before, symbol), path, symbol), gesture);
  };
  return <Entry path={path} label={t('Its letter, in a level as text')} blank={null} commit={commit} />;
}

/** Its children are the settings that matter only while it is ticked. */
export function Checkbox({ path, label, children }: FieldProps & { children?: ReactNode }): ReactNode {
  const [value, set] = useField<boolean>(path);
  return (
    <>
      <Row path={path} label={label} hint={defaultAt(path) ? t('Default: yes') : t('Default: no')}>
        {(ties) => <input {...ties} type="checkbox" checked={value} onChange={(event) => set(event.target.checked)} />}
      </Row>
      {value && children && <div className={styles.dependent}>{children}</div>}
    </>
  );
}

interface ChoiceProps extends FieldProps {
  /** The words for each value. */
  words: Readonly<Record<string | number, string>>;
  /** It is each thing's own, so no default is named. */
  isOwn?: boolean;
  onPick?(value: string): void;
}

/** The key '' stands for null. */
export function Choice({ path, label, words, isOwn, onPick }: ChoiceProps): ReactNode {
  const [value, set] = useField<string | number | null>(path);
  return (
    <Row
      path={path}
      label={label}
      hint={isOwn ? undefined : t('Default: {value}', { value: words[String(defaultAt(path) ?? '')] ?? '' })}
    >
      {(ties) => (
        <select
          {...ties}
          value={value ?? ''}
          onChange={({ target }) => {
            set(typeof value === 'number' ? Number(target.value) : target.value || null);
            onPick?.(target.value);
          }}
        >
          {Object.entries(words).map(([key, text]) => (
            <option key={key} value={key}>
              {capitalised(text)}
            </option>
          ))}
        </select>
      )}
    </Row>
  );
}

type Family = keyof Design['typeNames'];

export function TypeChoice({ of, ...field }: FieldProps & { of: Family }): ReactNode {
  return <Choice {...field} isOwn words={{ ...useForm().game.typeNames[of], 0: t('decoration') }} />;
}

/** Several controls under one legend. */
function Cluster({ path, label, hint, children }: FieldProps & { hint: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <fieldset className={styles.cluster} data-path={path} aria-describedby={`${id}-hint ${id}`}>
      <legend>{label}</legend>
      <p id={`${id}-hint`} className={layout.hint}>
        {hint}
      </p>
      <div className={styles.options}>{children}</div>
      <Remarks path={path} id={id} />
    </fieldset>
  );
}

/** A bit mask, as a tick box for each named type. */
export function Types({ path, label, of }: FieldProps & { of: Family }): ReactNode {
  const [mask, set] = useField<number>(path);
  const { typeNames } = useForm().game;
  const types = typeBits.map((bit): [number, string] => [bit, typeNames[of][bit]]);
  if (schemaAt(path).safeParse(playerBulletType).success) types.unshift([playerBulletType, t('player’s bullets')]);
  const usual = types.filter(([bit]) => bit & Number(defaultAt(path))).map(([, name]) => name);
  return (
    <Cluster path={path} label={label} hint={t('Default: {value}', { value: usual.join(', ') || t('none') })}>
      {types.map(([bit, name]) => (
        <label key={bit} className={styles.checkbox}>
          <input type="checkbox" checked={(mask & bit) !== 0} onChange={() => set(mask ^ bit)} />
          <span>{name}</span>
        </label>
      ))}
    </Cluster>
  );
}

interface PicturesProps<Value extends string> {
  values: readonly Value[];
  value: Value | null;
  picture(value: Value): ReactNode;
  onPick(value: Value): void;
}

const spoken = (name: unknown): string => inContext('art', String(name).replace('-', ' '));

/** Radio buttons that are pictures. */
export function Pictures<Value extends string>({ values, value, picture, onPick }: PicturesProps<Value>): ReactNode {
  const name = useId();
  return values.map((each) => (
    <label key={each} className={styles.picture} title={spoken(each)}>
      <input
        type="radio"
        name={name}
        aria-label={spoken(each)}
        checked={each === value}
        onChange={() => onPick(each)}
      />
      {picture(each)}
    </label>
  ));
}

export function PictureChoice<Value extends string>({
  path,
  label,
  ...pictures
}: FieldProps & Pick<PicturesProps<Value>, 'values' | 'picture'>): ReactNode {
  const [value, set] = useField<Value>(path);
  return (
    <Cluster path={path} label={label} hint={capitalised(spoken(value))}>
      <Pictures {...pictures} value={value} onPick={(picked) => set(picked)} />
    </Cluster>
  );
}

export function swatch(colour: Colour): ReactNode {
  return <span className={styles.swatch} style={{ background: palette[colour] }} />;
}

export function ColourChoice(field: FieldProps): ReactNode {
  return <PictureChoice {...field} values={colours} picture={swatch} />;
}

/** A part of the form that folds away, so that a newcomer sees a few settings at a time. */
export function Fold({ title, open, children }: { title: string; open?: boolean; children: ReactNode }): ReactNode {
  return (
    <details className={styles.fold} open={open}>
      <summary>{title}</summary>
      <div>{children}</div>
    </details>
  );
}

/** The settings of two axes. While they are the same, one set of fields stands for both. */
export function Axes({ path, children }: { path: Path; children(axis: Path): ReactNode }): ReactNode {
  const form = useForm();
  const [x, y] = [`${path}.x`, `${path}.y`];
  const [wantsApart, setApart] = useState(false);
  const isApart = wantsApart || JSON.stringify(valueAt(form.game, x)) !== JSON.stringify(valueAt(form.game, y));
  const setBoth: Form['set'] = (paths, value, gesture) =>
    form.set([...paths, ...paths.map((each) => each.replace(x, y))], value, gesture);
  return (
    <>
      <label className={styles.checkbox}>
        <input
          type="checkbox"
          checked={!isApart}
          onChange={() => {
            setApart(!isApart);
            if (isApart) form.set([y], valueAt(form.game, x));
          }}
        />
        <span>{t('The same in every direction')}</span>
      </label>
      {isApart ? (
        Object.entries({ [t('Left and right')]: x, [t('Up and down')]: y }).map(([legend, axis]) => (
          <fieldset key={axis} className={styles.axis}>
            <legend>{legend}</legend>
            {children(axis)}
          </fieldset>
        ))
      ) : (
        <FormContext value={{ ...form, set: setBoth }}>{children(x)}</FormContext>
      )}
    </>
  );
}
