import { en, t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useState } from 'react';
import { playSound } from '../../audio/speaker';
import { languageOptions } from '../../i18n/names';
import { worded } from '../../i18n/tables';
import { type Settings, settings } from '../../state/settings';
import { useStore } from '../../state/store';
import { sounds } from '../../theme/sounds';
import { Button } from '../../ui/button';
import { type Option, Picker, Slider, Toggle } from '../../ui/fields';

const motions: Option<Settings['motion']>[] = [
  { value: 'system', label: en('Automatic') },
  { value: 'reduced', label: en('Reduced') },
  { value: 'full', label: en('Full') },
];

export function Comfort(): ReactNode {
  const { language, volume, musicVolume, muted, motion } = useStore(settings);
  const [wished, setWished] = useState(language);
  return (
    <>
      <Picker
        label={t('Language')}
        value={wished}
        options={[{ value: null, label: t('Automatic') }, ...languageOptions()]}
        onChange={setWished}
      />
      {/* It takes a reload, which must not come at each step through the list. */}
      {wished !== language && (
        <Button
          kind="primary"
          onClick={() => {
            settings.patch({ language: wished });
            location.reload();
          }}
        >
          {t('Switch language')}
        </Button>
      )}
      <Slider
        label={t('Volume')}
        min={0}
        max={100}
        step={5}
        value={Math.round(volume * 100)}
        onChange={(percent) => {
          settings.patch({ volume: percent / 100 });
          playSound(sounds.count);
        }}
      />
      <Slider
        label={t('Music')}
        min={0}
        max={100}
        step={5}
        value={Math.round(musicVolume * 100)}
        onChange={(percent) => settings.patch({ musicVolume: percent / 100 })}
      />
      <Toggle label={t('Mute')} value={muted} onChange={(value) => settings.patch({ muted: value })} />
      <Picker
        label={t('Motion')}
        hint={t('Reduced has no flashes and no shaking. Automatic follows your system.')}
        value={motion}
        options={motions.map(worded)}
        onChange={(value) => settings.patch({ motion: value })}
      />
    </>
  );
}
