import { at } from '@coinop/shared/engine/lists';
import { difficulties } from '@coinop/shared/games/knight/expedition/tuning';
import { heroClasses, heroKinds } from '@coinop/shared/games/knight/heroes';
import { roamers } from '@coinop/shared/games/knight/monsters';
import { prologue } from '@coinop/shared/games/knight/story';
import type { ReactNode } from 'react';
import type { TitleProps } from '../../cabinet/cabinet';
import { useDigitKeys } from '../../input/shortcut';
import { figures } from '../../theme/knight/figures';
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
      <p className={styles.story}>{prologue}</p>
      {mode === 'expedition' && (
        <p className={styles.story}>
          {`${difficulties
            .slice(0, Number(options.difficulty) + 1)
            .map(({ rule }) => rule)
            .join('. ')}.`}
        </p>
      )}
      {loadout && (
        <fieldset className={styles.heroes} aria-label="Your hero">
          {heroKinds.map((hero, index) => {
            const { title, hp, mana, special } = heroClasses[hero];
            const isChosen = hero === loadout.hero;
            return (
              <button key={hero} type="button" aria-pressed={isChosen} onClick={() => setLoadout({ hero })}>
                <SpriteImage sprite={at(figures[hero], isChosen ? 1 : 0)} scale={4} />
                <b>
                  <KeyCap>{index + 1}</KeyCap> <span>{title}</span>
                </b>{' '}
                <span>{`${hp} HP, ${mana} mana`}</span> <small>{`${special.title}: ${special.blurb}`}</small>
              </button>
            );
          })}
        </fieldset>
      )}
      {isHost && (
        <p className={styles.begin}>
          <KeyCap>{beginKey}</KeyCap> or <KeyCap>Enter</KeyCap> <span>begins the quest</span>
        </p>
      )}
    </section>
  );
}
