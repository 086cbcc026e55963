import { t } from '@coinop/shared/i18n/translate';
import type { Result } from '@coinop/shared/protocol/room';
import type { ReactNode } from 'react';
import { ghost } from '../../state/ghost';
import { ActionButton } from '../../ui/action-button';
import { playAlone } from '../home/solo';

export function RaceButton({
  result: { game, mode, match },
  isDaily,
}: {
  result: Pick<Result, 'game' | 'mode' | 'match'>;
  /** The record is of today's challenge, and the race is for that too. */
  isDaily?: boolean;
}): ReactNode {
  async function race(): Promise<void> {
    await playAlone(game, { mode, daily: isDaily });
    ghost.set({ game, mode, match });
  }
  return (
    <ActionButton size="small" action={race}>
      {t('Race it')}
    </ActionButton>
  );
}
