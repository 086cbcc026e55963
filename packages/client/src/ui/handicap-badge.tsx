import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { Icon } from './icon';
import layout from './layout.module.css';

export function HandicapBadge({ handicap = 0 }: { handicap?: number }): ReactNode {
  return (
    handicap > 0 && (
      <span className={layout.handicap} title={t('Handicap {handicap}', { handicap })}>
        <Icon name="weight" label={t('Handicap')} />
        {handicap}
      </span>
    )
  );
}
