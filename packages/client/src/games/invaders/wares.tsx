import type { Ship } from '@coinop/shared/games/invaders/schemas';
import type { Invaders } from '@coinop/shared/games/invaders/state';
import { isBoss, type Ware, type WaveKind } from '@coinop/shared/games/invaders/tuning';
import { choicesAfter, votedWave } from '@coinop/shared/games/invaders/waves';
import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import type { PanelProps } from '../../cabinet/cabinet';
import { frameOf } from '../../theme/drawing';
import { creatures } from '../../theme/invaders/creatures';
import { wareIcons } from '../../theme/invaders/ships';
import { wareWords, waveWords } from '../../theme/invaders/words';
import { Condensed } from '../../ui/condensed';
import { SpriteImage } from '../../ui/sprite-image';
import styles from './shop.module.css';

export type ShopProps = PanelProps<Invaders, { seconds: number; ships: Ship[]; wave: number }>;

const columns = 3;
export const cursorSteps: Record<string, number> = { left: -1, right: 1, up: -columns, down: columns };

interface Props {
  ware: Ware;
  state: 'bought' | 'out' | 'on-offer';
  isOpen: boolean;
  buy(): void;
  /** Its price, or what stands in the place of that. */
  children: ReactNode;
}

/** A ware that cannot be bought can still be pressed, and the refusal says why. */
export function WareCard({ ware, state, isOpen, buy, children }: Props): ReactNode {
  return (
    <button type="button" className={styles.ware} data-state={state} disabled={!isOpen} onClick={buy}>
      <SpriteImage sprite={frameOf(wareIcons[ware], 0)} scale={3} />
      <Condensed>
        <b>{t(wareWords[ware].name)}</b>
      </Condensed>
      <Condensed>
        <small>{t(wareWords[ware].blurb, wareWords[ware].values)}</small>
      </Condensed>
      <span className={styles.price}>{children}</span>
    </button>
  );
}

interface WaveProps extends Pick<ShopProps, 'selected'>, Pick<Props, 'isOpen'> {
  vote(kind: WaveKind): void;
  /** What lies over a choice, by its index. */
  marks?(index: number): ReactNode;
}

/** The two kinds of next wave, with the one that leads the vote pressed. They fill the counter's last row. */
export function WaveChoices({ selected: { wave, ships }, isOpen, vote, marks }: WaveProps): ReactNode {
  return (
    <>
      {choicesAfter(wave).map((kind, index) => (
        <button
          key={kind}
          type="button"
          className={styles.wave}
          aria-pressed={kind === votedWave(wave, ships)}
          disabled={!isOpen}
          onClick={() => vote(kind)}
        >
          <SpriteImage
            sprite={frameOf(creatures[isBoss(kind) ? kind : kind === 'raid' ? 'diver' : 'grunt'], 0)}
            scale={isBoss(kind) ? 1 : 2}
          />
          <Condensed>
            <b>
              {kind === votedWave(wave, ships) && <span aria-hidden>✓ </span>}
              {t(waveWords[kind].name)}
            </b>
          </Condensed>
          <Condensed>
            <small>{t(waveWords[kind].blurb)}</small>
          </Condensed>
          {marks?.(index)}
        </button>
      ))}
    </>
  );
}
