import { t } from '@coinop/shared/i18n/translate';
import type { GameInfo } from '@coinop/shared/protocol/routes';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Actions, Dialog } from '../../ui/dialog';
import layout from '../../ui/layout.module.css';
import styles from './mode-dialog.module.css';
import { offersOf, playAlone, playStrangers } from './solo';

interface Props {
  game: GameInfo;
  onChoose(open: () => Promise<void>): void;
  onClose(): void;
}

export default function ModeDialog({ game, onChoose, onClose }: Props): ReactNode {
  const rated = game.modes.find(({ hasRatings }) => hasRatings);
  return (
    <Dialog title={game.title} onClose={onClose}>
      <ul className={styles.offers}>
        {offersOf(game).map((offer) => (
          <li key={offer.title} data-bare={offer.blurb ? undefined : ''}>
            <Button onClick={() => onChoose(() => playAlone(game.id, offer))}>{offer.title}</Button>
            {offer.blurb && <p className={layout.hint}>{offer.blurb}</p>}
          </li>
        ))}
        <li>
          <Button onClick={() => onChoose(() => playAlone(game.id, { daily: true }))}>{t('Daily challenge')}</Button>
          <p className={layout.hint}>{t('The same luck for everyone today, and a board of its own.')}</p>
        </li>
        {rated && (
          <li>
            <Button kind="primary" onClick={() => onChoose(() => playStrangers(game.id, rated.id))}>
              {t('Find a match')}
            </Button>
            <p className={layout.hint}>
              {t('Play whoever is waiting, for a rating. A bot fills in until someone comes.')}
            </p>
          </li>
        )}
      </ul>
      <Actions>
        <Button onClick={onClose}>{t('Close')}</Button>
      </Actions>
    </Dialog>
  );
}
