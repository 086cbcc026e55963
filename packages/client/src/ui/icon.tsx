import { t } from '@coinop/shared/i18n/translate';
import type { ComponentProps, ReactNode } from 'react';
import { settings } from '../state/settings';
import { useStore } from '../state/store';
import { icons } from '../theme/icons';
import { Button, type ButtonLook } from './button';
import styles from './layout.module.css';
import { SpriteImage } from './sprite-image';

type IconName = keyof typeof icons;

export function Icon({ name, label }: { name: IconName; label?: string }): ReactNode {
  return <SpriteImage className={styles.icon} sprite={icons[name]} label={label} />;
}

export function IconButton({
  icon,
  label,
  children,
  ...rest
}: { icon: IconName; label: string } & ButtonLook & ComponentProps<'button'>): ReactNode {
  return (
    <Button kind="quiet" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
      {children}
    </Button>
  );
}

export function MuteButton(): ReactNode {
  const { muted } = useStore(settings);
  return (
    <IconButton
      icon={muted ? 'muted' : 'sound'}
      label={muted ? t('Turn sound on') : t('Turn sound off')}
      onClick={() => settings.patch({ muted: !muted })}
    />
  );
}
