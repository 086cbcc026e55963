import type { ReactNode } from 'react';
import { playSound } from '../../audio/speaker';
import { type Settings, settings } from '../../state/settings';
import { useStore } from '../../state/store';
import { sounds } from '../../theme/sounds';
import { type Option, Picker, Slider, Toggle } from '../../ui/fields';

const motions: Option<Settings['motion']>[] = [
  { value: 'system', label: 'Automatic' },
  { value: 'reduced', label: 'Reduced' },
  { value: 'full', label: 'Full' },
];

export function Comfort(): ReactNode {
  const { volume, musicVolume, muted, motion } = useStore(settings);
  return (
    <>
      <Slider
        label="Volume"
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
        label="Music"
        min={0}
        max={100}
        step={5}
        value={Math.round(musicVolume * 100)}
        onChange={(percent) => settings.patch({ musicVolume: percent / 100 })}
      />
      <Toggle label="Mute" value={muted} onChange={(value) => settings.patch({ muted: value })} />
      <Picker
        label="Motion"
        hint="Reduced has no flashes and no shaking. Automatic follows your system."
        value={motion}
        options={motions}
        onChange={(value) => settings.patch({ motion: value })}
      />
    </>
  );
}
