import { items, itemsInPlay } from '@coinop/shared/games/blocks/items';
import { maxSeats } from '@coinop/shared/games/blocks/options';
import { targetAction } from '@coinop/shared/games/blocks/targets';
import { t } from '@coinop/shared/i18n/translate';
import { Fragment, type ReactNode } from 'react';
import type { TitleProps } from '../../cabinet/cabinet';
import { rich } from '../../i18n/rich';
import { shapeCells } from '../../theme/blocks/art';
import { KeyCap } from '../../ui/key-cap';
import { SpriteImage } from '../../ui/sprite-image';
import { actions } from './actions';
import { iconOf } from './cells';
import styles from './title.module.css';

const tiles = Object.values(shapeCells);

const moves = ['left', 'right', 'soft', 'drop', 'cw', 'ccw', 'half', 'hold'];
const maxKeysShown = 2;

export function Title({ mode, options, keyLabel, keyLabels }: TitleProps): ReactNode {
  const cap = (action: string): ReactNode => <KeyCap>{keyLabel(action)}</KeyCap>;
  const inPlay = itemsInPlay(options);
  const hasItems = inPlay.length > 0;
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
          <h3>{t('Keys')}</h3>
          <dl>
            {[...moves, ...(mode === 'practice' ? ['undo'] : [])].map((action) => (
              <Fragment key={action}>
                <dt>
                  {keyLabels(action)
                    .slice(0, maxKeysShown)
                    .map((label, index) => (
                      <KeyCap key={index}>{label}</KeyCap>
                    ))}
                </dt>
                <dd>{t(actions[action]?.label ?? '')}</dd>
              </Fragment>
            ))}
          </dl>
        </section>
        {hasItems && (
          <section>
            <h3>{t('Items')}</h3>
            <dl>
              {items.map(
                ({ id, name, blurb }, item) =>
                  inPlay.includes(item) && (
                    <Fragment key={id}>
                      <dt>
                        <span className={styles.icon} style={{ borderColor: iconOf(item).rim }}>
                          <SpriteImage sprite={iconOf(item).mark} scale={3} />
                        </span>
                      </dt>
                      <dd>
                        <b>{t(name)}</b> <small>{t(blurb)}</small>
                      </dd>
                    </Fragment>
                  ),
              )}
            </dl>
          </section>
        )}
      </div>
      {hasItems && (
        <p>
          {t('Clear the line that holds an item to collect it.')}{' '}
          <span className={styles.forKeys}>
            {rich('Aim with {first}–{last}, or at yourself with {own}, and fire with {fire}.', {
              first: cap(targetAction(2)),
              last: cap(targetAction(maxSeats)),
              own: cap(targetAction(1)),
              fire: cap('fire'),
            })}
          </span>
        </p>
      )}
    </div>
  );
}
