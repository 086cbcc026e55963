import type { Seat } from '@coinop/shared/engine/game';
import { t } from '@coinop/shared/i18n/translate';
import type { Snapshot } from '@coinop/shared/snapshot/frames';
import { type CSSProperties, type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { Controls } from '../../input/controls';
import { allowsDevices } from '../../input/device';
import { everyDevice } from '../../input/local-devices';
import { PressSender } from '../../input/relay';
import { TouchControls } from '../../input/touch-controls';
import type { LiveMatch, MatchLoad } from '../../net/live-match';
import { panelPlayerOf, SeatInput } from '../../stage/seat-input';
import { useStore } from '../../state/store';
import { colourOfSeat } from '../../theme/seats';
import { Boundary } from '../../ui/boundary';
import { Name } from '../../ui/name';
import styles from './controller.module.css';
import { KeyboardOnly } from './keyboard-only';
import { labelsOf } from './local-seats';
import { MatchNotices } from './match-view';
import type { RoomContext } from './room-context';

const hitMs = 120;

interface Props {
  context: RoomContext;
  match: LiveMatch;
  load: Extract<MatchLoad, { is: 'ready' }>;
  seat: Seat;
}

/** A match on a phone whose seat a big screen plays: no picture, and the largest buttons that fit. */
export function Controller({ context, match, load: { cabinet, local, players }, seat }: Props): ReactNode {
  const { link } = context.session;
  const [controls] = useState(() => new Controls(new PressSender((held) => link.send({ type: 'press', held }))));
  const isConnected = useStore(link.state).is === 'open';
  const { setup } = local;
  const { controller, actions } = cabinet;
  const panel = controller.panel ?? cabinet.panel;
  const shown = useShown(match, ({ phase, view }) => ({
    phase,
    score: controller.score(view.public, seat),
    selected: panel?.select(view.public, view.own) ?? null,
  }));
  useEffect(
    () =>
      match.snapshot.subscribe(() => {
        if (match.snapshot.get()?.events.some((event) => controller.hurts(event, seat))) navigator.vibrate?.(hitMs);
      }),
    [match, controller, seat],
  );

  const touch = allowsDevices(cabinet, setup.options) ? cabinet.touch?.(setup) : undefined;
  const send = (intent: unknown): void => players[seat]?.send(intent);
  const style = { '--colour': controller.colour?.(setup, seat) ?? colourOfSeat(seat) } as CSSProperties;
  const panelNode = panel && shown && shown.selected !== null && (
    <div className={styles[panel.place]}>
      <Boundary resetKey={match}>
        <panel.Component
          selected={shown.selected}
          setup={setup}
          players={[panelPlayerOf(cabinet, { seat, controls, send })]}
          seats={labelsOf(context, match.info)}
          live={isConnected && shown.phase === 'playing'}
          isController
        />
      </Boundary>
    </div>
  );
  return (
    <section className={styles.controller} style={style} aria-label={t('Controller')} data-phase={shown?.phase}>
      <SeatInput cabinet={cabinet} controls={controls} keyboard={everyDevice.keyboard} pad={everyDevice.pad} />
      <header className={styles.plate}>
        <Name>{match.info.seats[seat]?.name ?? ''}</Name>
        <span data-testid="score">{shown?.phase === 'countdown' ? t('Get ready') : shown?.score}</span>
      </header>
      <div className={styles.body}>
        {panel?.place === 'beside' && panelNode}
        {touch && (
          <div className={styles.thumbs}>
            {[touch.left, touch.right].map((cluster, side) => (
              <TouchControls
                key={side}
                className={styles.thumb}
                cluster={cluster}
                actions={actions}
                controls={controls}
                fills
              />
            ))}
          </div>
        )}
        {panel?.place === 'over' && panelNode}
      </div>
      <KeyboardOnly context={context} cabinet={cabinet} />
      <MatchNotices context={context} match={match.info} />
    </section>
  );
}

/** Renders only when what is picked from the newest snapshot has changed. */
function useShown<Shown>(match: LiveMatch, pick: (snapshot: Snapshot) => Shown): Shown | null {
  const json = useSyncExternalStore(match.snapshot.subscribe, () => {
    const snapshot = match.snapshot.get();
    return JSON.stringify(snapshot && pick(snapshot));
  });
  return useMemo(() => JSON.parse(json), [json]);
}
