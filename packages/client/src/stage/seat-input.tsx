import type { GameTypes } from '@coinop/shared/engine/game';
import { type ReactNode, type RefObject, useEffect } from 'react';
import type { Cabinet, PanelPlayer } from '../cabinet/cabinet';
import { bindingsOf, onGamepad } from '../input/bindings';
import type { Controls } from '../input/controls';
import { listenToGamepad } from '../input/gamepad';
import { labelOnDevice } from '../input/key-labels';
import { listenToKeys } from '../input/keyboard';
import { bindingsOfHalf, everyDevice, type Wiring } from '../input/local-devices';
import { settings } from '../state/settings';
import { useStore } from '../state/store';
import type { Player } from './player';

interface Props extends Pick<Wiring, 'keyboard' | 'pad'> {
  cabinet: Cabinet;
  controls: Controls;
  /** Keys work only while this has the focus. Without it, they work anywhere on the page. */
  within?: RefObject<HTMLElement | null>;
}

/** Connects one seat's keys and gamepad to its controls, for as long as it is rendered. */
export function SeatInput({ cabinet: { game, actions }, controls, keyboard, pad, within }: Props): ReactNode {
  const { keys, buttons } = useStore(settings);
  const [ownKeys, ownButtons] = [keys[game.id], buttons[game.id]];
  useEffect(() => {
    if (keyboard === null) return;
    const bindings = keyboard === 'whole' ? bindingsOf(actions, ownKeys) : bindingsOfHalf(actions, keyboard);
    return listenToKeys(controls, bindings, within?.current ?? null);
  }, [controls, actions, ownKeys, keyboard, within]);
  useEffect(
    () => (pad === null ? undefined : listenToGamepad(controls, bindingsOf(onGamepad(actions), ownButtons), pad)),
    [controls, actions, ownButtons, pad],
  );
  return null;
}

export function panelPlayerOf(cabinet: Cabinet, { seat, controls, send, wiring }: Player): PanelPlayer<GameTypes> {
  const keyLabel = (action: string): string => labelOnDevice(cabinet, action, wiring ?? everyDevice);
  return { seat, send, keyLabel, onPress: controls.onPress, hold: controls.keep };
}
