import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Comfort } from './comfort';
import { KeyTable } from './key-table';
import { GamePreferences } from './preferences';

/** The settings without leaving a room. */
export function SettingsDialog({ game, onClose }: { game: string; onClose(): void }): ReactNode {
  return (
    <Dialog title={t('Settings')} wide onClose={onClose}>
      <Comfort />
      <GamePreferences game={game} />
      <KeyTable game={game} />
      <Button kind="primary" onClick={onClose}>
        {t('Done')}
      </Button>
    </Dialog>
  );
}
