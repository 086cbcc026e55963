import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useId, useState } from 'react';
import { Link } from 'wouter';
import { playSound } from '../../audio/speaker';
import type { Listing } from '../../games/registry';
import { urlOf } from '../../net/address';
import { openRoom } from '../../net/rooms';
import { lastSolo } from '../../state/last-solo';
import { useLoading } from '../../state/loading';
import { useStore } from '../../state/store';
import { deck } from '../../theme/icons';
import { sounds } from '../../theme/sounds';
import { Button } from '../../ui/button';
import { Condensed } from '../../ui/condensed';
import { IconButton } from '../../ui/icon';
import { onDemand } from '../../ui/on-demand';
import { SpriteImage } from '../../ui/sprite-image';
import { toastError } from '../../ui/toasts';
import { accentOf } from '../accent';
import { useGames } from '../choice-title';
import styles from './cabinet-card.module.css';
import { holdPreviews, loadPreview } from './preview-queue';
import { lastOffer, offersOf, playAlone } from './solo';

const ModeDialog = onDemand(() => import('./mode-dialog'), null);

export function CabinetCard({
  listing: { id, title, blurb, pages },
  isFirst,
}: {
  listing: Listing;
  isFirst: boolean;
}): ReactNode {
  const [titleId, lastId] = [useId(), useId()];
  // A live preview takes the whole game, so only the first is loaded unasked.
  const [isLive, setLive] = useState(isFirst);
  const [screen, setScreen] = useState<Element | null>(null);
  const preview = useLoading(isLive && screen, async () => isLive && screen && loadPreview(id, screen));
  const [isOpening, setOpening] = useState(false);
  const [isChoosing, setChoosing] = useState(false);
  const game = useGames().find((each) => each.id === id);
  const solo = useStore(lastSolo)[id];
  const last = game && lastOffer(game, solo);
  const hasChoice = game !== undefined && offersOf(game).length > 1;

  function insertCoin(open: () => Promise<void>): void {
    if (isOpening) return;
    playSound(sounds.coin);
    setOpening(true);
    setChoosing(false);
    void import('../room/room-route');
    const opening = open();
    holdPreviews(opening);
    opening.catch(toastError).finally(() => setOpening(false));
  }

  return (
    <li
      className={styles.cabinet}
      style={accentOf(id)}
      aria-labelledby={titleId}
      aria-busy={isOpening}
      onPointerEnter={() => setLive(true)}
      onFocus={() => setLive(true)}
    >
      <h2 id={titleId} className={styles.marquee} translate="no">
        {title}
      </h2>
      <div className={styles.bezel}>
        <div ref={setScreen} className={styles.screen} aria-hidden>
          {preview.value || (
            <>
              {!isFirst && <img src={urlOf(`/assets/still-${id}-${COINOP_BUILD}.png`)} alt="" loading="lazy" />}
              <p>{preview.error ? t('Out of order') : t('Insert coin')}</p>
            </>
          )}
        </div>
      </div>
      <div className={styles.deck}>
        <SpriteImage sprite={deck} scale={3} />
      </div>
      <div className={styles.front}>
        <div className={styles.play}>
          <Button
            kind="primary"
            size="large"
            aria-label={t('Play {title}', { title })}
            aria-describedby={lastId}
            data-first
            onClick={() => insertCoin(() => playAlone(id, last))}
          >
            <Condensed>{t('Play')}</Condensed>
            <Condensed>
              <small id={lastId}>{hasChoice && last?.title}</small>
            </Condensed>
          </Button>
          {hasChoice && (
            <IconButton
              icon="more"
              label={t('Other ways to play: {title}', { title })}
              onClick={() => setChoosing(true)}
            />
          )}
        </div>
        {isChoosing && game && <ModeDialog game={game} onChoose={insertCoin} onClose={() => setChoosing(false)} />}
        <Button
          aria-label={t('With friends: {title}', { title })}
          onClick={() => insertCoin(() => openRoom({ game: id }))}
        >
          {t('With friends')}
        </Button>
        <p>{t(blurb)}</p>
        {pages && <Link href={`/${id}`}>{t(pages.label)}</Link>}
      </div>
    </li>
  );
}
