import type { Seat, Setup } from '@coinop/shared/engine/game';
import type { Scene, SceneSource } from '@coinop/shared/netcode/scene';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { playSound } from '../audio/speaker';
import type { Cabinet } from '../cabinet/cabinet';
import type { Painter, SeatLabel, Surroundings } from '../cabinet/painter';
import { bindingsOf, onGamepad } from '../input/bindings';
import { Controls } from '../input/controls';
import { allowsDevices, device } from '../input/device';
import { listenToGamepad } from '../input/gamepad';
import { labelOfAction, useKeyLabel } from '../input/key-labels';
import { listenToKeys } from '../input/keyboard';
import { TouchControls } from '../input/touch-controls';
import { reducedMotion, settings } from '../state/settings';
import { useStore } from '../state/store';
import { sounds } from '../theme/sounds';
import { Boundary } from '../ui/boundary';
import styles from './play-area.module.css';
import type { Player } from './player';
import { Stage } from './stage';

export interface PlayAreaProps {
  cabinet: Cabinet;
  /** Keep `setup`, `source` and `player` the same objects for as long as a match lasts. */
  setup: Setup;
  source: SceneSource;
  /** Null for one who only watches. */
  player: Player | null;
  seats: readonly SeatLabel[];
  use: Surroundings['use'];
  /** Whether keys work anywhere on the page, only while the area has the focus, or not at all. */
  keys: 'page' | 'focus' | 'none';
  /** False while the match is out of reach. */
  connected?: boolean;
  /** Whether the picture takes all the room, and not a whole-number scale. By default, all but play at a desk. */
  fills?: boolean;
  /** Each change makes a new painter. */
  take?: number;
  /** Laid over the picture. */
  children?: ReactNode;
}

/** The little of a scene that React shows. */
interface Shown {
  seat: Seat | null;
  phase: Scene['phase'];
  count: number;
  selected: unknown;
}

/** A match on the screen: its picture, its panel and its controls. It fills its parent, which must have a height. */
export function PlayArea(props: PlayAreaProps): ReactNode {
  return (
    <Boundary what="The game" resetKey={props.source}>
      <Area {...props} />
    </Boundary>
  );
}

function Area(props: PlayAreaProps): ReactNode {
  const { cabinet, setup, source, player, seats, use, keys, connected = true, children } = props;
  const areaRef = useRef<HTMLDivElement>(null);
  const controls = useMemo(() => new Controls(player), [player]);
  const painter = usePainter(props);
  const [shown, showScene] = useShown(cabinet, use);
  const keyLabel = useKeyLabel(cabinet);
  const rebound = useStore(settings).keys[cabinet.game.id];
  const buttons = useStore(settings).buttons[cabinet.game.id];
  const hasDevices = player !== null && keys !== 'none' && allowsDevices(cabinet, setup.options);
  const isTouched = useStore(device) === 'touch';
  const touch = isTouched && hasDevices ? cabinet.touch?.(setup) : undefined;
  const [focused, setFocused] = useState(false);
  const hasGamepad = hasDevices && (keys === 'page' || focused) && shown?.phase !== 'over';

  useEffect(() => controls.onPress((action) => painter.press?.(action)), [controls, painter]);
  useEffect(() => {
    if (keys === 'none') return;
    return listenToKeys(controls, bindingsOf(cabinet.actions, rebound), keys === 'focus' ? areaRef.current : null);
  }, [controls, cabinet, rebound, keys]);
  useEffect(
    () => (hasGamepad ? listenToGamepad(controls, bindingsOf(onGamepad(cabinet.actions), buttons)) : undefined),
    [hasGamepad, controls, cabinet, buttons],
  );

  const { panel } = cabinet;
  const panelNode = panel && shown && shown.selected !== null && (
    <div className={styles[panel.place]}>
      <panel.Component
        selected={shown.selected}
        setup={setup}
        seat={shown.seat}
        seats={seats}
        live={connected && shown.phase === 'playing'}
        keyLabel={keyLabel}
        send={(intent) => player?.send(intent)}
        onPress={controls.onPress}
      />
    </div>
  );

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only notes whether the focus is within it.
    <div
      ref={areaRef}
      className={styles.area}
      tabIndex={keys === 'focus' ? 0 : undefined}
      data-phase={shown?.phase}
      data-use={use}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      <div
        className={styles.layout}
        data-touch={touch && ''}
        data-beside={panelNode && panel.place === 'beside' ? '' : undefined}
      >
        <div className={styles.picture}>
          <Stage
            source={source}
            painter={painter}
            label={cabinet.game.title}
            fills={props.fills ?? (use !== 'play' || isTouched)}
            small={use === 'preview'}
            onScene={showScene}
            onPoint={(x, y) => {
              const action = keys === 'none' ? undefined : painter.point?.(x, y);
              if (action !== undefined) controls.tap(action);
            }}
          />
          {panel?.place === 'over' && panelNode}
          {shown?.phase === 'countdown' && (
            <div key={shown.count} className={styles.count} role="timer" translate="no">
              {shown.count}
            </div>
          )}
          {children}
        </div>
        {panel?.place === 'beside' && panelNode}
        {touch && (
          <>
            <TouchControls className={styles.left} cluster={touch.left} actions={cabinet.actions} controls={controls} />
            <TouchControls
              className={styles.right}
              cluster={touch.right}
              actions={cabinet.actions}
              controls={controls}
            />
          </>
        )}
      </div>
    </div>
  );
}

function usePainter({ cabinet, setup, source, seats, use, take }: PlayAreaProps): Painter {
  const seatsRef = useRef(seats);
  seatsRef.current = seats;
  // A new source or take must not inherit the old painter's effects.
  return useMemo(
    () =>
      cabinet.createPainter({
        setup,
        use,
        get seats() {
          return seatsRef.current;
        },
        get reducedMotion() {
          return reducedMotion.get();
        },
        play: use === 'preview' ? () => {} : playSound,
        keyLabel: (action) => labelOfAction(cabinet, action),
      }),
    [cabinet, setup, use, source, take],
  );
}

/** Hears every frame's scene, and renders only when what React shows of it has changed. */
function useShown({ panel }: Cabinet, use: Surroundings['use']): [Shown | null, (scene: Scene) => void] {
  const [shown, setShown] = useState<Shown | null>(null);
  const last = useRef<{ scene: Scene; count: number; json: string } | null>(null);

  const showScene = (scene: Scene): void => {
    const { seat, phase, view, own } = scene;
    const count = phase === 'countdown' ? Math.max(1, Math.ceil(scene.countdownMs / 1000 - 0.05)) : 0;
    const before = last.current;
    const sameViews = before !== null && before.scene.view === view && before.scene.own === own;
    if (sameViews && before.scene.phase === phase && before.count === count) return;
    if (count !== (before?.count ?? 0) && phase !== 'paused') playSound(count > 0 ? sounds.count : sounds.go);
    const next = { seat, phase, count, selected: use === 'preview' ? null : (panel?.select(view, own) ?? null) };
    last.current = { scene, count, json: JSON.stringify(next) };
    if (last.current.json !== before?.json) setShown(next);
  };
  return [shown, showScene];
}
