import { t } from '@coinop/shared/i18n/translate';
import type { CupInfo } from '@coinop/shared/protocol/cup';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button';
import { download } from '../../ui/download';
import layout from '../../ui/layout.module.css';
import { useWakeLock } from '../../ui/wake-lock';
import { KeyboardOnly } from '../room/keyboard-only';
import type { RoomContext } from '../room/room-context';
import { usePlayed } from '../use-played';
import { CupButton } from './cup-button';
import { inOrder } from './cup-table';
import CupView from './cup-view';
import { EndCup } from './end-cup';
import { standingsCsv } from './standings-csv';

const mostFolded = 10;

interface Props {
  context: RoomContext;
  cup: CupInfo;
  onWatch(): void;
  /** Puts a cup that is over away. */
  onBack(): void;
}

export default function CupPage({ context, cup, onWatch, onBack }: Props): ReactNode {
  const { room, me, isHost, send } = context;
  const [isUnfolded, setUnfolded] = useState(false);
  const [isEnding, setEnding] = useState(false);
  const cabinet = usePlayed(room)?.cabinet;
  const isOver = cup.phase === 'over';
  useWakeLock();
  const save = (): void =>
    download(standingsCsv(inOrder(room.standings), navigator.language), `${cup.kind}-standings.csv`, 'text/csv');
  return (
    <>
      {cabinet && cup.phase === 'card' && <KeyboardOnly context={context} cabinet={cabinet} />}
      {!isOver && me?.role === 'spectator' && !me.benched && !me.queued && (
        <div className={layout.callout}>
          <p>{t('You are watching.')}</p>
          <Button onClick={() => send({ type: 'role', role: 'player' })}>{t('Play from the next round')}</Button>
        </div>
      )}
      <CupView context={context} cup={cup} size={{ most: isUnfolded ? Infinity : mostFolded, mostInOneColumn: 14 }} />
      <div className={layout.row}>
        {cup.phase === 'play' && (
          <Button kind="primary" data-first onClick={onWatch}>
            {t('Watch the others')}
          </Button>
        )}
        {isOver && (
          <Button kind="primary" data-first onClick={onBack}>
            {t('Back to the room')}
          </Button>
        )}
        {isOver && <CupButton context={context} />}
        {room.standings.length > mostFolded && cup.phase !== 'card' && (
          <Button aria-pressed={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
            {t('Whole table')}
          </Button>
        )}
        {isOver && <Button onClick={save}>{t('Save as CSV')}</Button>}
        {isHost && !isOver && (
          <>
            <Button onClick={() => send({ type: 'pause', paused: !cup.paused })}>
              {cup.paused ? t('Resume') : t('Pause')}
            </Button>
            {cup.phase !== 'play' && (
              <Button onClick={() => send({ type: 'skip', phase: cup.phase })}>{t('Skip the wait')}</Button>
            )}
            <Button onClick={() => setEnding(true)}>
              {cup.kind === 'cup' ? t('End the cup') : t('End the tournament')}
            </Button>
          </>
        )}
      </div>
      {isEnding && !isOver && <EndCup context={context} cup={cup} onClose={() => setEnding(false)} />}
    </>
  );
}
