import { shapes } from '@coinop/shared/games/blocks/schemas';
import type { ReactNode } from 'react';
import { useStore } from '../../state/store';
import { usualHues } from '../../theme/blocks/art';
import { Button } from '../../ui/button';
import { Picker, Toggle } from '../../ui/fields';
import { capitalised } from '../../ui/wording';
import { hueNames, look, shadows } from './look';
import styles from './preferences.module.css';

const figures = [
  { name: 'pieces', label: 'Pieces a second' },
  { name: 'attack', label: 'Attack a minute' },
  { name: 'keys', label: 'Keys a piece' },
  { name: 'finesse', label: 'Finesse faults', hint: 'Pieces that took more presses than they need.' },
  { name: 'splits', label: 'Splits', hint: 'How far you are ahead of your best in this browser.' },
] as const;

function named<Value extends string>(values: readonly Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}

export function Preferences(): ReactNode {
  const chosen = useStore(look);
  return (
    <details className={styles.preferences}>
      <summary>Live figures, colours and shadow</summary>
      {figures.map(({ name, ...words }) => (
        <Toggle key={name} {...words} value={chosen[name]} onChange={(value) => look.patch({ [name]: value })} />
      ))}
      <Picker
        label="Shadow"
        value={chosen.shadow}
        options={named(shadows)}
        onChange={(shadow) => look.patch({ shadow })}
      />
      {shapes.map((shape) => (
        <Picker
          key={shape}
          label={`Colour of ${shape}`}
          value={chosen.hues[shape]}
          options={named(hueNames)}
          onChange={(hue) => look.patch({ hues: { ...chosen.hues, [shape]: hue } })}
        />
      ))}
      <Button size="small" onClick={() => look.patch({ hues: usualHues })}>
        Reset colours
      </Button>
    </details>
  );
}
