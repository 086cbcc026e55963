import type { ReactNode } from 'react';
import type { Sprite } from '../../theme/assets';
import { SpriteImage } from '../../ui/sprite-image';
import styles from './title.module.css';

/** A made game's sprite in a menu. It brings a dark ground, so a white one shows on a pressed button and in forced colours. */
export function Picture({ sprite, scale }: { sprite: Sprite; scale?: number }): ReactNode {
  return <SpriteImage sprite={sprite} scale={scale} className={styles.picture} />;
}
