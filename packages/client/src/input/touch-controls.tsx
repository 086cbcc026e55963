import { t } from '@coinop/shared/i18n/translate';
import { type PointerEvent, type ReactNode, useEffect, useRef } from 'react';
import type { Action, TouchCluster } from '../cabinet/cabinet';
import { Condensed } from '../ui/condensed';
import type { Controls } from './controls';
import styles from './touch-controls.module.css';

interface Props {
  cluster: TouchCluster;
  actions: Readonly<Record<string, Action>>;
  controls: Controls;
  className?: string;
  /** On a controller: they take all the room, and say what they do. */
  fills?: boolean;
}

const ways = ['up', 'down', 'left', 'right'] as const;
/** Of the stick's radius. */
const deadZone = 0.22;
/** sin 22.5°, which makes eight equal sectors. */
const sector = 0.38;

/** The directions that a finger holds, at an offset from the stick's middle in radii. */
export function stickWays(x: number, y: number): (typeof ways)[number][] {
  const reach = Math.hypot(x, y);
  const leans = { up: -y, down: y, left: -x, right: x };
  return reach < deadZone ? [] : ways.filter((way) => leans[way] / reach > sector);
}

function sourceOf(finger: number, action: string): string {
  return `finger ${finger} ${action}`;
}

/** What one thumb works. It marks held buttons in the DOM itself, so that a press renders nothing. */
export function TouchControls({ cluster, actions, controls, className, fills }: Props): ReactNode {
  const fingers = useRef(new Map<number, string[]>());
  useEffect(
    () => () => {
      for (const [finger, held] of fingers.current)
        for (const action of held) controls.release(sourceOf(finger, action));
    },
    [controls],
  );

  function actionsUnder({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>): string[] {
    if ('stick' in cluster) {
      const { left, top, width } = currentTarget.getBoundingClientRect();
      const lean = (offset: number): number => (2 * offset) / width - 1;
      return stickWays(lean(clientX - left), lean(clientY - top)).map((way) => cluster.stick[way]);
    }
    const button = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-action]');
    return button?.dataset.action && currentTarget.contains(button) ? [button.dataset.action] : [];
  }

  function hold({ pointerId, currentTarget, timeStamp }: PointerEvent<HTMLElement>, now: string[] | null): void {
    const before = fingers.current.get(pointerId) ?? [];
    for (const action of before) if (!now?.includes(action)) controls.release(sourceOf(pointerId, action), timeStamp);
    for (const action of now ?? [])
      if (!before.includes(action)) controls.press(sourceOf(pointerId, action), action, timeStamp);
    if (now) fingers.current.set(pointerId, now);
    else fingers.current.delete(pointerId);
    const held = [...fingers.current.values()].flat();
    for (const button of currentTarget.querySelectorAll<HTMLElement>('[data-action]')) {
      button.toggleAttribute('data-held', held.includes(button.dataset.action ?? ''));
    }
  }

  const button = (action: string, face: string, style: string | undefined, does?: string): ReactNode => (
    <button
      key={action}
      type="button"
      tabIndex={-1}
      className={style}
      data-action={action}
      aria-label={actions[action]?.label}
      // A screen reader clicks without a pointer.
      onClick={(event) => event.detail === 0 && controls.tap(action)}
    >
      <span>
        <Condensed>
          <b>{face}</b>
        </Condensed>
        {fills && does && (
          <Condensed>
            <small>{t(does)}</small>
          </Condensed>
        )}
      </span>
    </button>
  );

  return (
    <div className={className}>
      <fieldset
        className={'stick' in cluster ? styles.stick : styles.rows}
        translate="no"
        data-fills={fills ? '' : undefined}
        onPointerDown={(event) => {
          event.preventDefault();
          event.currentTarget.setPointerCapture(event.pointerId);
          hold(event, actionsUnder(event));
        }}
        onPointerMove={(event) => fingers.current.has(event.pointerId) && hold(event, actionsUnder(event))}
        onPointerUp={(event) => hold(event, null)}
        onPointerCancel={(event) => hold(event, null)}
        onContextMenu={(event) => event.preventDefault()}
      >
        {'stick' in cluster
          ? ways.map((way) => button(cluster.stick[way], '▲', styles[way]))
          : cluster.rows.map((row) => (
              <div key={row[0]?.action} className={styles.row}>
                {row.map(({ action, face, wide, does = /\p{L}/u.test(face) ? '' : actions[action]?.label }) =>
                  button(action, face, wide ? styles.wide : styles.key, does),
                )}
              </div>
            ))}
        {fills && 'stick' in cluster && (
          <small className={styles.middle}>{cluster.does ? t(cluster.does) : t('Move')}</small>
        )}
      </fieldset>
    </div>
  );
}
