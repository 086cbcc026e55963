import { legendOf } from '@coinop/shared/games/maker/tiles';
import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/button';
import { Actions, Dialog } from '../../../ui/dialog';
import { Picker } from '../../../ui/fields';
import layout from '../../../ui/layout.module.css';
import { CopyButton } from '../../../ui/share';
import styles from './editor.module.css';
import { useForm } from './form';
import { readCells } from './level-text';

const mostAsked = 24;

interface Props {
  map: readonly string[];
  /** The character and the name of all that a map can hold. */
  inks: { value: string; label: string }[];
  onUse(map: string[]): void;
  onClose(): void;
}

/** A level as rows of text, to copy or to paste over. */
export function LevelDialog({ map, inks, onUse, onClose }: Props): ReactNode {
  const legend = legendOf(useForm().game);
  const [text, setText] = useState(map.join('\n'));
  const [meanings, setMeanings] = useState<ReadonlyMap<string, string>>(new Map());
  const cells = readCells(text);
  const unknown = typeof cells === 'string' ? [] : [...new Set(cells.flat())].filter((cell) => !legend.has(cell));
  const problem =
    typeof cells === 'string'
      ? cells
      : unknown.length > mostAsked
        ? t('It has {unknown} characters that stand for nothing, so it is hardly a level.', { unknown: unknown.length })
        : null;
  const isReady = problem === null && unknown.every((cell) => meanings.get(cell));
  return (
    <Dialog title={t('The level as text')} onClose={onClose} wide>
      <textarea
        className={styles.rows}
        aria-label={t('Rows of the level')}
        value={text}
        wrap="off"
        spellCheck={false}
        onChange={({ target }) => setText(target.value)}
      />
      <p className={layout.hint} translate="no">
        {inks.map(({ value, label }) => `${value} ${label}`).join(' · ')}
      </p>
      <p className={layout.problem} role="alert">
        {problem}
      </p>
      {problem === null &&
        unknown.map((cell) => (
          <Picker
            key={cell}
            label={t('What is “{cell}”?', { cell: cell.slice(0, 20) })}
            value={meanings.get(cell) ?? ''}
            options={[{ value: '', label: t('Choose…') }, ...inks]}
            onChange={(symbol) => setMeanings(new Map(meanings).set(cell, symbol))}
          />
        ))}
      <Actions>
        <Button
          kind="primary"
          disabled={!isReady}
          onClick={() =>
            typeof cells !== 'string' &&
            onUse(cells.map((row) => row.map((cell) => meanings.get(cell) ?? cell).join('')))
          }
        >
          {t('Use these rows')}
        </Button>
        <CopyButton text={text}>{t('Copy')}</CopyButton>
        <Button onClick={onClose}>{t('Close')}</Button>
      </Actions>
    </Dialog>
  );
}
