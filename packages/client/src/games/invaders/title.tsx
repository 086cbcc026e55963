import { at } from '@coinop/shared/engine/lists';
import { modeRules } from '@coinop/shared/games/invaders/modes';
import type { ModeId } from '@coinop/shared/games/invaders/state';
import { type AlienKind, aliens, campaign, onslaughtShips, shipTypes } from '@coinop/shared/games/invaders/tuning';
import { en, t } from '@coinop/shared/i18n/translate';
import { Fragment, type ReactNode } from 'react';
import type { TitleProps } from '../../cabinet/cabinet';
import { device } from '../../input/device';
import { useDigitKeys } from '../../input/shortcut';
import { useStore } from '../../state/store';
import { frameOf } from '../../theme/drawing';
import { creatures } from '../../theme/invaders/creatures';
import { ships } from '../../theme/invaders/ships';
import { alienNames, briefings, shipWords, title } from '../../theme/invaders/words';
import { Button } from '../../ui/button';
import { Condensed } from '../../ui/condensed';
import { KeyCap } from '../../ui/key-cap';
import { SpriteImage } from '../../ui/sprite-image';
import styles from './title.module.css';

const levels = campaign.levels.map((_, index) => index + 1);
const actionNames: Record<string, string> = {
  move: en('move'),
  fire: en('fire'),
  start: en('start'),
  quit: en('quit'),
};
const ranks: AlienKind[] = ['grunt', 'soldier', 'gunner'];

export function Title(props: TitleProps): ReactNode {
  const { options, loadout, isHost } = props;
  const mode = props.mode as ModeId;
  const { escalates, pointScale } = modeRules[mode];
  const cast = ranks.concat(escalates ? ['tank', 'diver', 'sniper'] : options.saucer === false ? [] : ['saucer']);
  return (
    <section className={styles.title}>
      <h2 translate="no">{title}</h2>
      <ul className={styles.cast} aria-label={t('Points for each alien')}>
        {cast.map((kind) => (
          <li key={kind}>
            <span className={styles.poses}>
              <SpriteImage sprite={frameOf(creatures[kind], 0)} scale={3} label={t(alienNames[kind])} />
              <SpriteImage sprite={frameOf(creatures[kind], 1)} scale={3} />
            </span>
            <span>{aliens[kind].points * pointScale}</span>
          </li>
        ))}
      </ul>
      <p className={styles.briefing}>{t(briefings[mode])}</p>
      <Instructions {...props} />
      {mode === 'campaign' && isHost && <Levels start={props.start} />}
      {escalates && loadout && <Hangar chosen={loadout.ship} setLoadout={props.setLoadout} />}
    </section>
  );
}

function Instructions({ isHost, keyLabel }: TitleProps): ReactNode {
  const keys =
    useStore(device) === 'touch'
      ? { move: ['◀', '▶'], fire: [t('FIRE')], quit: [t('Leave')] }
      : {
          move: [keyLabel('left'), keyLabel('right')],
          fire: [keyLabel('fire')],
          ...(isHost && { start: [t('Enter')] }),
          quit: [t('Esc')],
        };
  return (
    <ul className={styles.keys} aria-label={t('How to play')}>
      {Object.entries(keys).map(([action, caps]) => (
        <li key={action}>
          {caps.map((cap, index) => (
            <Fragment key={index}>
              <KeyCap>{cap}</KeyCap>{' '}
            </Fragment>
          ))}
          <span>{t(actionNames[action] ?? action)}</span>
        </li>
      ))}
    </ul>
  );
}

function Levels({ start }: Pick<TitleProps, 'start'>): ReactNode {
  useDigitKeys((level) => levels.includes(level) && start({ level }));
  return (
    <div className={styles.levels}>
      <span>{t('Start at level')}</span>
      {levels.map((level) => (
        <Button key={level} aria-label={t('Start at level {level}', { level })} onClick={() => start({ level })}>
          {level}
        </Button>
      ))}
    </div>
  );
}

function Hangar({ chosen, setLoadout }: { chosen: unknown } & Pick<TitleProps, 'setLoadout'>): ReactNode {
  return (
    <fieldset className={styles.hangar} aria-label={t('Your ship')}>
      {shipTypes.map((ship) => (
        <button key={ship} type="button" aria-pressed={ship === chosen} onClick={() => setLoadout({ ship })}>
          <SpriteImage sprite={at(ships[ship], 0)} scale={3} />
          <Condensed>
            <b>{t(shipWords[ship].name)}</b>
          </Condensed>
          <small>{t('Hull {hull}', { hull: onslaughtShips[ship].hull })}</small>
          <Condensed>
            <small>{t(shipWords[ship].blurb)}</small>
          </Condensed>
        </button>
      ))}
    </fieldset>
  );
}
