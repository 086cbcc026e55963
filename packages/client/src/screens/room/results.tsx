import { findMode } from '@coinop/shared/engine/options';
import { t } from '@coinop/shared/i18n/translate';
import type { Result } from '@coinop/shared/protocol/room';
import type { ResultMessage } from '@coinop/shared/protocol/server-messages';
import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import type { Cabinet } from '../../cabinet/cabinet';
import { rich } from '../../i18n/rich';
import { device, isTyping } from '../../input/device';
import { labelsOfAction } from '../../input/key-labels';
import { useShortcut } from '../../input/shortcut';
import { urlOf } from '../../net/address';
import { useLoading } from '../../state/loading';
import { useStore } from '../../state/store';
import { Button } from '../../ui/button';
import { KeyCap } from '../../ui/key-cap';
import layout from '../../ui/layout.module.css';
import { Loaded } from '../../ui/notice';
import { formatClock, formatNumber, formatRecord, reasonOf } from '../../ui/wording';
import { boardPath } from '../board-address';
import { loadCabinet } from '../cabinets';
import { useChoiceTitle } from '../choice-title';
import { Predictions } from '../heats/audience';
import { RaceBoard } from '../heats/race-board';
import { KeyboardOnly } from './keyboard-only';
import { MatchDetails } from './match-details';
import { UnusualOptions } from './options';
import styles from './results.module.css';
import { playsAlone } from './retry';
import { Rewards } from './rewards';
import { isShared, type RoomContext } from './room-context';
import { SeatingOffer } from './seating-offer';
import { EveningPodium, headlineOf, ResultTable } from './standings';
import { StartButton, startOrReady } from './start-button';

export function Results({
  context,
  result,
  onBack,
  onWatch,
}: {
  context: RoomContext;
  result: ResultMessage;
  onBack(): void;
  onWatch(): void;
}): ReactNode {
  const { room, me, isHost, isAlone } = context;
  const isOn = room.matches.length > 0;
  const cabinet = useLoading(result.game, () => loadCabinet(result.game));
  const board = result.daily ? '/daily' : boardPath({ ...result, players: result.seats.length });
  const isPractice = cabinet.value && findMode(cabinet.value.game, result.mode)?.isPractice;
  const hasKeys = useStore(device) === 'keyboard';
  const [retryKey] = cabinet.value && hasKeys && playsAlone(context) ? labelsOfAction(cabinet.value, 'retry') : [];
  useShortcut('Enter', () => startOrReady(context));
  useShortcut('Escape', onBack);

  return (
    <>
      <div className={styles.results}>
        <Loaded from={cabinet}>
          {(loaded) => (
            <Verdict
              cabinet={loaded}
              result={result}
              seat={isShared(room) ? -1 : result.members.indexOf(me?.id ?? '')}
            />
          )}
        </Loaded>
        {cabinet.value && (
          <MatchDetails game={cabinet.value.game} result={result} isOwn={result.members.includes(me?.id ?? '')} />
        )}
        {result.members.includes(me?.id ?? '') && <Rewards result={result} />}
        <RaceBoard context={context} most={30} />
        <Predictions context={context} />
        {!isAlone && <EveningPodium members={room.members} />}
        {result.unrated && <p className={layout.hint}>{t(result.unrated)}</p>}
        {isOn ? null : result.saved ? (
          // In another tab, so that the room is not left.
          <p className={styles.links}>
            <a href={urlOf(`/replay/${result.match}`)} target="_blank" rel="noopener">
              {t('Watch the replay')}
            </a>
            {!isPractice && !result.takeover && (
              <a href={urlOf(board)} target="_blank" rel="noopener">
                {t('Leaderboard')}
              </a>
            )}
          </p>
        ) : (
          <p className={layout.callout} role="alert">
            {t('This result is not saved yet, so it has no replay or record. The server keeps trying.')}
          </p>
        )}
      </div>
      {cabinet.value && <KeyboardOnly context={context} cabinet={cabinet.value} />}
      {cabinet.value && isHost && <UnusualOptions context={context} cabinet={cabinet.value} />}
      <SeatingOffer context={context} />
      <div className={styles.actions}>
        {isAlone && <Button onClick={context.leave}>{t('Quit')}</Button>}
        <Button onClick={onBack}>{isAlone ? t('Lobby') : t('Quit to the room')}</Button>
        <div className={styles.again}>
          {retryKey && <p className={layout.hint}>{rich('or {key}', { key: <KeyCap>{retryKey}</KeyCap> })}</p>}
          {isOn ? (
            <Button kind="primary" size="large" data-first onClick={onWatch}>
              {t('Watch the others')}
            </Button>
          ) : (
            <StartButton
              context={context}
              label={isAlone ? t('Restart') : room.policy.seating === 'rotate' ? t('Next match') : t('Rematch')}
            />
          )}
        </div>
      </div>
    </>
  );
}

/** The headline, the final score and the table. */
export function Verdict({ cabinet, result, seat }: { cabinet: Cabinet; result: Result; seat: number }): ReactNode {
  const titleOf = useChoiceTitle();
  const headingRef = useRef<HTMLHeadingElement>(null);
  // A screen reader hears the outcome, and a key that is still being hammered presses nothing.
  useEffect(() => {
    if (!isTyping(document.activeElement)) headingRef.current?.focus();
  }, []);
  const { seats, record } = result;
  const isTeam = result.result === 'won' || result.result === 'lost';
  const unit = findMode(cabinet.game, result.mode)?.ranking.unit;
  const score = isTeam ? seats.reduce((sum, each) => sum + each.score, 0) : seats[seat]?.score;
  const headline = cabinet.headline?.(result) ?? headlineOf(result, seat);
  const letters = Math.max(...headline.split(' ').map(({ length }) => length));
  return (
    <>
      <div className={styles.verdict}>
        <p
          className={styles.played}
        >{`${titleOf(result, result.content?.title)} · ${formatClock(result.durationMs)}`}</p>
        <h1
          ref={headingRef}
          tabIndex={-1}
          data-result={result.result}
          style={{ '--letters': letters } as CSSProperties}
        >
          {headline}
        </h1>
        <p>{reasonOf(result)}</p>
      </div>
      <dl className={styles.figures}>
        {score !== undefined && (isTeam || !seats[seat]?.forfeited) && (
          <div>
            <dt>{isTeam || seats.length === 1 ? t('Final score') : t('Your score')}</dt>
            <dd data-testid="final-score">{formatNumber(score)}</dd>
          </div>
        )}
        {record !== null && record !== score && unit !== undefined && (
          <div>
            <dt>{unit === 'ms' ? t('Time') : isTeam ? t('For the leaderboard') : t("The winner's record")}</dt>
            <dd>{formatRecord(record, unit)}</dd>
          </div>
        )}
      </dl>
      <ResultTable result={result} seat={seat} />
    </>
  );
}
