import { items } from '@coinop/shared/games/blocks/items';
import { maxSeats } from '@coinop/shared/games/blocks/options';
import { targetAction } from '@coinop/shared/games/blocks/targets';
import { Fragment, type ReactNode } from 'react';
import type { TitleProps } from '../../cabinet/cabinet';
import { shapeCells } from '../../theme/blocks/art';
import { KeyCap } from '../../ui/key-cap';
import { SpriteImage } from '../../ui/sprite-image';
import { iconOf } from './cells';
import styles from './title.module.css';

const tiles = Object.values(shapeCells);

const moves: [label: string, ...actions: string[]][] = [
  ['Move', 'left', 'right'],
  ['Turn', 'cw', 'ccw', 'half'],
  ['Soft drop', 'soft'],
  ['Hard drop', 'drop'],
  ['Hold', 'hold'],
];

export function Title({ mode, options, keyLabel }: TitleProps): ReactNode {
  const cap = (action: string): ReactNode => <KeyCap key={action}>{keyLabel(action)}</KeyCap>;
  return (
    <div className={styles.title}>
      <h2 className={styles.logo} aria-label="Action Blocks" translate="no">
        <span>ACTION</span>
        <span className={styles.tiles}>
          {[...'BLOCKS'].map((letter, index) => (
            <span key={letter} style={{ borderColor: tiles[index]?.fill }}>
              {letter}
            </span>
          ))}
        </span>
      </h2>
      <div className={styles.columns}>
        <section className={styles.forKeys}>
          <h3>Keys</h3>
          <dl>
            {moves.map(([label, ...actions]) => (
              <Fragment key={label}>
                <dt>{actions.map(cap)}</dt>
                <dd>{label}</dd>
              </Fragment>
            ))}
          </dl>
        </section>
        {mode === 'versus' && options.items === true && (
          <section>
            <h3>Items</h3>
            <dl>
              {items.map(({ id, name, blurb }, item) => (
                <Fragment key={id}>
                  <dt>
                    <span className={styles.icon} style={{ borderColor: iconOf(item).rim }}>
                      <SpriteImage sprite={iconOf(item).mark} scale={3} />
                    </span>
                  </dt>
                  <dd>
                    <b>{name}</b> <small>{blurb}</small>
                  </dd>
                </Fragment>
              ))}
            </dl>
            <p>
              Clear the line that holds an item to collect it.{' '}
              <span className={styles.forKeys}>
                Aim with {cap(targetAction(2))}–{cap(targetAction(maxSeats))}, or at yourself with{' '}
                {cap(targetAction(1))}, and fire with {cap('fire')}.
              </span>
            </p>
          </section>
        )}
      </div>
    </div>
  );
}
