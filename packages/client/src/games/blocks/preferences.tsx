import { shapes } from '@coinop/shared/games/blocks/schemas';
import { en, t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { worded } from '../../i18n/tables';
import { useStore } from '../../state/store';
import { usualHues } from '../../theme/blocks/art';
import { Button } from '../../ui/button';
import { Picker, Toggle } from '../../ui/fields';

import { hueNames, look, shadows } from './look';
import styles from './preferences.module.css';

const figures = [
  { name: 'pieces', label: en('Pieces a second') },
  { name: 'attack', label: en('Attack a minute') },
  { name: 'keys', label: en('Keys a piece') },
  { name: 'finesse', label: en('Finesse faults'), hint: en('Pieces that took more presses than they need.') },
  { name: 'splits', label: en('Splits'), hint: en('How far you are ahead of your best in this browser.') },
] as const;

// biome-ignore format: a table
const names: Record<(typeof shadows | typeof hueNames)[number], string> = {
  outline: en('Outline'), solid: en('Solid'), none: en('None'), orange: en('Orange'), violet: en('Violet'), green: en('Green'), pink: en('Pink'), cyan: en('Cyan'), yellow: en('Yellow'), blue: en('Blue'), red: en('Red')
};

function named<Value extends keyof typeof names>(values: readonly Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: t(names[value]) }));
}

export function Preferences(): ReactNode {
  const chosen = useStore(look);
  return (
    <details className={styles.preferences}>
      <summary>{t('Live figures, colours and shadow')}</summary>
      {figures.map(({ name, ...words }) => (
        <Toggle
          key={name}
          {...worded(words)}
          value={chosen[name]}
          onChange={(value) => look.patch({ [name]: value })}
        />
      ))}
      <Picker
        label={t('Shadow')}
        value={chosen.shadow}
        options={named(shadows)}
        onChange={(shadow) => look.patch({ shadow })}
      />
      {shapes.map((shape) => (
        <Picker
          key={shape}
          label={t('Colour of {shape}', { shape })}
          value={chosen.hues[shape]}
          options={named(hueNames)}
          onChange={(hue) => look.patch({ hues: { ...chosen.hues, [shape]: hue } })}
        />
      ))}
      <Button size="small" onClick={() => look.patch({ hues: usualHues })}>
        {t('Reset colours')}
      </Button>
    </details>
  );
}
