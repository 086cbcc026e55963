import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useSyncExternalStore } from 'react';
import { IconButton } from './icon';
import { toast } from './toasts';

function subscribe(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

/** Shows nothing where the browser has no full screen, as on an iPhone. */
export function FullScreenButton(): ReactNode {
  const isFull = useSyncExternalStore(subscribe, () => Boolean(document.fullscreenElement));
  const toggle = (): Promise<void> =>
    isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    document.fullscreenEnabled && (
      <IconButton
        icon="expand"
        label={isFull ? t('Leave full screen') : t('Full screen')}
        onClick={() => toggle().catch(() => toast(t('The browser wants a click or a key for that.'), 'problem'))}
      />
    )
  );
}
