import type { Ship } from '@coinop/shared/games/invaders/schemas';
import type { Invaders } from '@coinop/shared/games/invaders/state';
import type { Ware } from '@coinop/shared/games/invaders/tuning';
import type { ReactNode } from 'react';
import type { PanelProps } from '../../cabinet/cabinet';
import { frameOf } from '../../theme/drawing';
import { wareIcons } from '../../theme/invaders/ships';
import { wareWords } from '../../theme/invaders/words';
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
      <b>{wareWords[ware].name}</b>
      <small>{wareWords[ware].blurb}</small>
      <span className={styles.price}>{children}</span>
    </button>
  );
}
