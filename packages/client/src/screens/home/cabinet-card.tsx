import type { ClientMessage } from '@coinop/shared/protocol/client-messages';
import { type ReactNode, useId, useState } from 'react';
import { Link } from 'wouter';
import { playSound } from '../../audio/speaker';
import type { Listing } from '../../games/registry';
import { device } from '../../input/device';
import { openRoom } from '../../net/rooms';
import { useLoading } from '../../state/loading';
import { deck } from '../../theme/icons';
import { sounds } from '../../theme/sounds';
import { Button } from '../../ui/button';
import { SpriteImage } from '../../ui/sprite-image';
import { toastError } from '../../ui/toasts';
import { accentOf } from '../accent';
import { loadCabinet } from '../cabinets';
import styles from './cabinet-card.module.css';
import { holdPreviews, loadPreview } from './preview-queue';

async function playAlone(game: string): Promise<void> {
  const { solo, game: rules } = await loadCabinet(game);
  const words = (solo.bots ?? []).map((level): ClientMessage => ({ type: 'add-bot', level }));
  // Someone with no keyboard is first offered the switch, in the lobby.
  const canPlay = rules.devicesOption === undefined || device.get() === 'keyboard';
  await openRoom(
    { game, mode: solo.mode, content: solo.content },
    solo.startsAtOnce && canPlay ? [...words, { type: 'start' }] : words,
  );
}

export function CabinetCard({ listing: { id, title, blurb, pages } }: { listing: Listing }): ReactNode {
  const titleId = useId();
  const [screen, setScreen] = useState<Element | null>(null);
  const preview = useLoading(screen, async () => screen && loadPreview(id, screen));
  const [isOpening, setOpening] = useState(false);

  function insertCoin(open: () => Promise<void>): void {
    if (isOpening) return;
    playSound(sounds.coin);
    setOpening(true);
    void import('../room/room-route');
    const opening = open();
    holdPreviews(opening);
    opening.catch(toastError).finally(() => setOpening(false));
  }

  return (
    <li className={styles.cabinet} style={accentOf(id)} aria-labelledby={titleId} aria-busy={isOpening}>
      <h2 id={titleId} className={styles.marquee} translate="no">
        {title}
      </h2>
      <div className={styles.bezel}>
        <div ref={setScreen} className={styles.screen} aria-hidden>
          {preview.value ?? <p>{preview.error ? 'Out of order' : 'Insert coin'}</p>}
        </div>
      </div>
      <div className={styles.deck}>
        <SpriteImage sprite={deck} scale={3} />
      </div>
      <div className={styles.front}>
        <Button
          kind="primary"
          size="large"
          aria-label={`Play ${title}`}
          data-first
          onClick={() => insertCoin(() => playAlone(id))}
        >
          Play
        </Button>
        <Button aria-label={`With friends: ${title}`} onClick={() => insertCoin(() => openRoom({ game: id }))}>
          With friends
        </Button>
        <p>{blurb}</p>
        {pages && <Link href={`/${id}`}>{pages.label}</Link>}
      </div>
    </li>
  );
}
