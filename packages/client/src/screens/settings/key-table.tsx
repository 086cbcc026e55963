import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Cabinet } from '../../cabinet/cabinet';
import { bindingsOf, isBindable, rebind } from '../../input/bindings';
import { layout as keyboardLayout, labelOfKey } from '../../input/key-labels';
import { useLoading } from '../../state/loading';
import { settings } from '../../state/settings';
import { useStore } from '../../state/store';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { Loaded } from '../../ui/notice';
import { toast } from '../../ui/toasts';
import { capitalised } from '../../ui/wording';
import { loadCabinet } from '../cabinets';
import styles from './settings.module.css';

const maxKeys = 3;

export function KeyTable({ game }: { game: string }): ReactNode {
  return <Loaded from={useLoading(game, () => loadCabinet(game))}>{(cabinet) => <Keys cabinet={cabinet} />}</Loaded>;
}

function Keys({ cabinet: { game, actions } }: { cabinet: Cabinet }): ReactNode {
  const { keys } = useStore(settings);
  useStore(keyboardLayout);
  const rebound = keys[game.id] ?? {};
  const bindings = bindingsOf(actions, rebound);
  const [waiting, setWaiting] = useState<{ action: string; slot: number } | null>(null);
  const keep = (changed: typeof rebound): void => settings.patch({ keys: { ...keys, [game.id]: changed } });

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { code } = event;
    if (!waiting || event.repeat) return;
    setWaiting(null);
    if (code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    // Or else Space, on its way up, would press the focused button again.
    window.addEventListener('keyup', (up) => up.preventDefault(), { once: true });
    const clears = code === 'Backspace' || code === 'Delete';
    if (clears || isBindable(code)) keep(rebind(actions, rebound, waiting.action, waiting.slot, clears ? null : code));
    else if (code !== 'Escape') toast('The browser needs that key. Choose another.', 'problem');
  });
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown, { capture: true });
    return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
  }, []);

  return (
    <>
      <table className={layout.table}>
        <thead>
          <tr>
            <th>Action</th>
            <th>Keys</th>
            <th className={styles.pad}>Gamepad</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(actions).map(([action, { label, pad = [] }]) => (
            <tr key={action}>
              <td>{label}</td>
              <td>
                <div className={styles.keys}>
                  {[...(bindings[action] ?? []), null]
                    .slice(0, Math.max(maxKeys, bindings[action]?.length ?? 0))
                    .map((code, slot) => {
                      const isWaiting = waiting?.action === action && waiting.slot === slot;
                      return (
                        <Button
                          key={slot}
                          size="small"
                          kind={code === null ? 'quiet' : 'plain'}
                          translate="no"
                          aria-label={`${label}: ${code === null ? 'add a key' : labelOfKey(code)}`}
                          aria-pressed={isWaiting}
                          onClick={() => setWaiting(isWaiting ? null : { action, slot })}
                        >
                          {isWaiting ? 'Press a key' : code === null ? '+' : labelOfKey(code)}
                        </Button>
                      );
                    })}
                </div>
              </td>
              <td className={styles.pad}>{pad.map(capitalised).join(', ')}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className={layout.row}>
        <p className={styles.help}>Choose a key, then press its replacement. Backspace clears it, and Esc keeps it.</p>
        <Button size="small" disabled={Object.keys(rebound).length === 0} onClick={() => keep({})}>
          Reset keys
        </Button>
      </div>
    </>
  );
}
