import type { Seat, Setup } from '@coinop/shared/engine/game';
import type { Scene, SceneSource } from '@coinop/shared/netcode/scene';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { playSound } from '../audio/speaker';
import { useMusic } from '../audio/use-music';
import type { Cabinet } from '../cabinet/cabinet';
import type { Painter, SeatLabel, Surroundings } from '../cabinet/painter';
import { Controls } from '../input/controls';
import { allowsDevices, device } from '../input/device';
import { labelOnDevice, useKeyLabel } from '../input/key-labels';
import { everyDevice, type Wiring } from '../input/local-devices';
import { TouchControls } from '../input/touch-controls';
import { reducedMotion } from '../state/settings';
import { useStore } from '../state/store';
import { sounds } from '../theme/sounds';
import { Boundary } from '../ui/boundary';
import styles from './play-area.module.css';
import type { Player } from './player';
import { panelPlayerOf, SeatInput } from './seat-input';
import { Stage } from './stage';

export interface PlayAreaProps {
  cabinet: Cabinet;
  /** Keep `setup`, `source` and each player's controls the same objects for as long as a match lasts. */
  setup: Setup;
  source: SceneSource;
  /** None for one who only watches, and several on a shared screen. */
  players: readonly Player[];
  seats: readonly SeatLabel[];
  use: Surroundings['use'];
  /** Whether keys work anywhere on the page, only while the area has the focus, or not at all. */
  keys: 'page' | 'focus' | 'none';
  /** False while the match is out of reach. */
  connected?: boolean;
  /** Whether the picture takes all the room, and not a whole-number scale. By default, in previews and by touch. */
  fills?: boolean;
  /** For all but one of several matches that are watched at once. */
  isSilent?: boolean;
  hasMusic?: boolean;
  /** Each change makes a new painter. */
  take?: number;
  /** What stays for the whole match, and so must not cover the picture. */
  below?: ReactNode;
  /** Laid over the picture. */
  children?: ReactNode;
}

/** The little of a scene that React shows. */
interface Shown {
  phase: Scene['phase'];
  count: number;
  selected: unknown;
}

/** A match on the screen: its picture, its panel and its controls. It fills its parent, which must have a height. */
export function PlayArea(props: PlayAreaProps): ReactNode {
  return (
    <Boundary resetKey={props.source}>
      <Area {...props} />
    </Boundary>
  );
}

function Area(props: PlayAreaProps): ReactNode {
  const { cabinet, setup, source, players, seats, use, keys, connected = true, children } = props;
  const areaRef = useRef<HTMLDivElement>(null);
  const [watcher] = useState(() => new Controls(null));
  const painter = usePainter(props);
  const [shown, showScene, latestScene] = useShown(props);
  useMusic(props.hasMusic === true && shown !== null, cabinet.loadMusic, ({ pickCue }) => {
    const scene = latestScene();
    return scene?.phase === 'playing' && connected ? pickCue(scene, setup) : null;
  });
  // Labels are worked out as they are rendered.
  useKeyLabel(cabinet);
  const [focused, setFocused] = useState(false);
  const here = players.flatMap(({ wiring = everyDevice, ...player }) => (wiring ? { ...player, wiring } : []));
  const pointed = here.find(({ wiring }) => wiring.pointer)?.controls;
  const hasDevices = keys !== 'none' && allowsDevices(cabinet, setup.options);
  const hasGamepads = hasDevices && (keys === 'page' || focused) && shown?.phase !== 'over';
  const isTouched = useStore(device) === 'touch';
  const touch = isTouched && hasDevices && pointed ? cabinet.touch?.(setup) : undefined;
  const inputs = here.length > 0 ? here : [{ seat: -1, controls: watcher, wiring: { ...everyDevice, pad: null } }];

  useEffect(() => {
    const stops = inputs.map(({ controls }) => controls.onPress((action) => painter.press?.(action)));
    return () => {
      for (const stop of stops) stop();
    };
  });

  const { panel } = cabinet;
  const panelNode = panel && shown && shown.selected !== null && (
    <div className={styles[panel.place]}>
      <panel.Component
        selected={shown.selected}
        setup={setup}
        players={here.map((player) => panelPlayerOf(cabinet, player))}
        seats={seats}
        live={connected && shown.phase === 'playing'}
        isController={false}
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
      {keys !== 'none' &&
        inputs.map(({ seat, controls, wiring }) => (
          <SeatInput
            key={seat}
            cabinet={cabinet}
            controls={controls}
            keyboard={wiring.keyboard}
            pad={hasGamepads ? wiring.pad : null}
            within={keys === 'focus' ? areaRef : undefined}
          />
        ))}
      <div
        className={styles.layout}
        data-shared={here.length > 1 ? '' : undefined}
        data-touch={touch && ''}
        data-beside={panelNode && panel.place === 'beside' ? '' : undefined}
      >
        <div className={styles.picture}>
          <Stage
            source={source}
            painter={painter}
            label={cabinet.game.title}
            fills={props.fills ?? (use === 'preview' || isTouched)}
            small={use === 'preview'}
            onScene={showScene}
            onPoint={(x, y) => {
              const action = keys === 'none' ? undefined : painter.point?.(x, y);
              if (action !== undefined) (pointed ?? watcher).tap(action);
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
        {touch && pointed && (
          <>
            <TouchControls className={styles.left} cluster={touch.left} actions={cabinet.actions} controls={pointed} />
            <TouchControls
              className={styles.right}
              cluster={touch.right}
              actions={cabinet.actions}
              controls={pointed}
            />
          </>
        )}
      </div>
      {props.below}
    </div>
  );
}

function usePainter({ cabinet, setup, source, seats, players, use, take, isSilent }: PlayAreaProps): Painter {
  const latest = useRef({ seats, players, isSilent });
  latest.current = { seats, players, isSilent };
  const wiringAt = (seat: Seat | undefined): Wiring =>
    latest.current.players.find((player) => seat === undefined || player.seat === seat)?.wiring ?? everyDevice;
  // A new source or take must not inherit the old painter's effects.
  return useMemo(
    () =>
      cabinet.createPainter({
        setup,
        use,
        get seats() {
          return latest.current.seats;
        },
        get reducedMotion() {
          return reducedMotion.get();
        },
        play: (sound) => void (use === 'preview' || latest.current.isSilent || playSound(sound)),
        keyLabel: (action, seat) => labelOnDevice(cabinet, action, wiringAt(seat)),
      }),
    [cabinet, setup, use, source, take],
  );
}

/** Hears every frame's scene, and renders only when what React shows of it has changed. */
function useShown({
  cabinet: { panel },
  use,
  isSilent,
}: PlayAreaProps): [Shown | null, (scene: Scene) => void, () => Scene | undefined] {
  const [shown, setShown] = useState<Shown | null>(null);
  const last = useRef<{ scene: Scene; count: number; json: string } | null>(null);

  const showScene = (scene: Scene): void => {
    const { phase, view, own } = scene;
    const count = phase === 'countdown' ? Math.max(1, Math.ceil(scene.countdownMs / 1000 - 0.05)) : 0;
    const before = last.current;
    const sameViews = before !== null && before.scene.view === view && before.scene.own === own;
    if (sameViews && before.scene.phase === phase && before.count === count) return;
    if (count !== (before?.count ?? 0) && phase !== 'paused' && !isSilent)
      playSound(count > 0 ? sounds.count : sounds.go);
    const next = { phase, count, selected: use === 'preview' ? null : (panel?.select(view, own) ?? null) };
    last.current = { scene, count, json: JSON.stringify(next) };
    if (last.current.json !== before?.json) setShown(next);
  };
  return [shown, showScene, () => last.current?.scene];
}
