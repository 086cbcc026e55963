import { at } from '@coinop/shared/engine/lists';
import { difficulties } from '@coinop/shared/games/knight/expedition/tuning';
import { heroClasses, heroKinds } from '@coinop/shared/games/knight/heroes';
import { roamers } from '@coinop/shared/games/knight/monsters';
import { prologue } from '@coinop/shared/games/knight/story';
import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import type { TitleProps } from '../../cabinet/cabinet';
import { rich } from '../../i18n/rich';
import { useDigitKeys } from '../../input/shortcut';
import { figures } from '../../theme/knight/figures';
import { Condensed } from '../../ui/condensed';
import { KeyCap } from '../../ui/key-cap';
import { SpriteImage } from '../../ui/sprite-image';
import styles from './title.module.css';

const beginKey = heroKinds.length + 1;

export function Title({ mode, options, loadout, isHost, setLoadout, start }: TitleProps): ReactNode {
  useDigitKeys((key) => {
    const hero = heroKinds[key - 1];
    if (hero && loadout) setLoadout({ hero });
    if (key === beginKey) start();
  });

  return (
    <section className={styles.title}>
      <div className={styles.crest}>
        <h2 translate="no">Java Knight</h2>
        <div className={styles.foes}>
          {[...roamers, 'dragon' as const].map((kind) => (
            <SpriteImage key={kind} sprite={at(figures[kind], 0)} scale={kind === 'dragon' ? 3 : 2} />
          ))}
        </div>
      </div>
      <p className={styles.story}>{t(prologue)}</p>
      {mode === 'expedition' && (
        <p className={styles.story}>
          {`${difficulties
            .slice(0, Number(options.difficulty) + 1)
            .map(({ rule }) => t(rule))
            .join('. ')}.`}
        </p>
      )}
      {loadout && (
        <fieldset className={styles.heroes} aria-label={t('Your hero')}>
          {heroKinds.map((hero, index) => {
            const { title, hp, mana, special } = heroClasses[hero];
            const isChosen = hero === loadout.hero;
            return (
              <button key={hero} type="button" aria-pressed={isChosen} onClick={() => setLoadout({ hero })}>
                <SpriteImage sprite={at(figures[hero], isChosen ? 1 : 0)} scale={4} />
                <b>
                  <KeyCap>{index + 1}</KeyCap> <span>{t(title)}</span>
                </b>{' '}
                <span>{t('{hp} HP, {mana} mana', { hp, mana })}</span>{' '}
                <Condensed>
                  <small>{`${t(special.title)}: ${t(special.blurb)}`}</small>
                </Condensed>
              </button>
            );
          })}
        </fieldset>
      )}
      {isHost && (
        <p className={styles.begin}>
          {rich('{key} or {enter} begins the quest', {
            key: <KeyCap>{beginKey}</KeyCap>,
            enter: <KeyCap>{t('Enter')}</KeyCap>,
          })}
        </p>
      )}
    </section>
  );
}
