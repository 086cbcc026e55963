import { en, listOf, t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Cabinet } from '../../cabinet/cabinet';
import { bindingsOf, isBindable, onGamepad, rebind } from '../../input/bindings';
import { device } from '../../input/device';
import { catchButtons } from '../../input/gamepad';
import { layout as keyboardLayout, labelOfButton, labelOfKey } from '../../input/key-labels';
import { useKeyDown } from '../../input/shortcut';
import { useLoading } from '../../state/loading';
import { settings } from '../../state/settings';
import { useStore } from '../../state/store';
import { Button } from '../../ui/button';
import { Tabs, Toggle } from '../../ui/fields';
import layout from '../../ui/layout.module.css';
import { Loaded } from '../../ui/notice';
import { toast } from '../../ui/toasts';

import { loadCabinet } from '../cabinets';
import styles from './settings.module.css';

const maxKeys = 3;

/** By the setting that holds its bindings. */
const devices = {
  keys: {
    label: en('Keyboard'),
    heading: en('Keys'),
    add: en('add a key'),
    press: en('Press a key'),
    none: en('No key'),
    reset: en('Reset keys'),
    lost: en('{action} has no key now.'),
    labelOf: labelOfKey,
    help: en('Choose a key, then press its replacement. Backspace clears it, and Esc keeps it.'),
  },
  buttons: {
    label: en('Gamepad'),
    heading: en('Buttons'),
    add: en('add a button'),
    press: en('Press a button'),
    none: en('No button'),
    reset: en('Reset buttons'),
    lost: en('{action} has no button now.'),
    labelOf: labelOfButton,
    help: en('Choose a button, then press its replacement. Backspace clears it, and Start keeps it.'),
  },
};
type Kind = keyof typeof devices;

export function KeyTable({ game }: { game: string }): ReactNode {
  const [kind, setKind] = useState<Kind>(device.get() === 'gamepad' ? 'buttons' : 'keys');
  const { gamepads } = useStore(settings);
  const cabinet = useLoading(game, () => loadCabinet(game));
  const kinds = (['keys', 'buttons'] as const).map((value) => ({ value, label: t(devices[value].label) }));
  return (
    <>
      <Tabs label={t('Device')} value={kind} options={kinds} onChange={setKind} />
      {kind === 'buttons' && (
        <Toggle
          label={t('Use gamepads')}
          hint={t('Turn this off if something that is plugged in presses by itself.')}
          value={gamepads}
          onChange={(value) => settings.patch({ gamepads: value })}
        />
      )}
      {(kind === 'keys' || gamepads) && (
        <Loaded from={cabinet}>{(loaded) => <Keys key={kind} cabinet={loaded} kind={kind} />}</Loaded>
      )}
    </>
  );
}

function Keys({ cabinet, kind }: { cabinet: Cabinet; kind: Kind }): ReactNode {
  const { labelOf, ...words } = devices[kind];
  const actions = kind === 'keys' ? cabinet.actions : onGamepad(cabinet.actions);
  const byGame = useStore(settings)[kind];
  useStore(keyboardLayout);
  const rebound = byGame[cabinet.game.id] ?? {};
  const bindings = bindingsOf(actions, rebound);
  const [waiting, setWaiting] = useState<{ action: string; slot: number } | null>(null);
  const keep = (changed: typeof rebound): void => settings.patch({ [kind]: { ...byGame, [cabinet.game.id]: changed } });

  /** Says what that does to any other action. */
  function place(code: string | null): void {
    if (!waiting) return;
    const changed = rebind(actions, rebound, waiting.action, waiting.slot, code);
    keep(changed);
    const after = bindingsOf(actions, changed);
    const robbed = Object.keys(actions).find(
      (name) => name !== waiting.action && code && bindings[name]?.includes(code),
    );
    if (!robbed) return;
    const left = listOf(after[robbed]?.map(labelOf) ?? []);
    toast(
      t(left ? en('{action} is now on {keys}.') : words.lost, {
        action: actions[robbed]?.label ?? '',
        keys: left ?? '',
      }),
      left ? undefined : 'problem',
    );
  }

  const onKeyDown = (event: KeyboardEvent): void => {
    const { code } = event;
    if (!waiting || event.repeat) return;
    setWaiting(null);
    if (code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    // Or else Space, on its way up, would press the focused button again.
    window.addEventListener('keyup', (up) => up.preventDefault(), { once: true });
    if (code === 'Backspace' || code === 'Delete') place(null);
    else if (kind === 'buttons' || code === 'Escape') return;
    else if (isBindable(code)) place(code);
    else toast(t('The browser needs that key. Choose another.'), 'problem');
  };
  useKeyDown(onKeyDown, { capture: true });

  const onButton = useEffectEvent((button: string) => {
    setWaiting(null);
    // Start opens the menu in every game.
    if (kind === 'buttons' && button !== 'start') place(button);
    return true;
  });
  useEffect(() => (waiting ? catchButtons(onButton) : undefined), [waiting]);

  return (
    <>
      <table className={layout.table}>
        <thead>
          <tr>
            <th>{t('Action')}</th>
            <th>{t(words.heading)}</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(actions).map(([action, { label }]) => {
            const codes = bindings[action] ?? [];
            return (
              <tr key={action}>
                <td>{label}</td>
                <td>
                  <div className={styles.keys}>
                    {[...codes, null].slice(0, Math.max(maxKeys, codes.length)).map((code, slot) => {
                      const isWaiting = waiting?.action === action && waiting.slot === slot;
                      return (
                        <Button
                          key={slot}
                          size="small"
                          kind={code === null ? 'quiet' : 'plain'}
                          translate="no"
                          aria-label={`${label}: ${code === null ? t(words.add) : labelOf(code)}`}
                          aria-pressed={isWaiting}
                          onClick={() => setWaiting(isWaiting ? null : { action, slot })}
                        >
                          {isWaiting ? t(words.press) : code === null ? '+' : labelOf(code)}
                        </Button>
                      );
                    })}
                    {codes.length === 0 && actions[action]?.keys.length !== 0 && (
                      <span className={layout.problem}>{t(words.none)}</span>
                    )}
                  </div>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <div className={layout.row}>
        <p className={styles.help}>{t(words.help)}</p>
        <Button size="small" disabled={Object.keys(rebound).length === 0} onClick={() => keep({})}>
          {t(words.reset)}
        </Button>
      </div>
    </>
  );
}
