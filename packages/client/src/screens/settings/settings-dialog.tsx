import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Comfort } from './comfort';
import { KeyTable } from './key-table';

/** The settings without leaving a room. */
export function SettingsDialog({ game, onClose }: { game: string; onClose(): void }): ReactNode {
  return (
    <Dialog title="Settings" wide onClose={onClose}>
      <Comfort />
      <KeyTable game={game} />
      <Button kind="primary" onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
