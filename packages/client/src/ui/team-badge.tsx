import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { teams } from '../theme/seats';
import layout from './layout.module.css';

export function TeamBadge({ team }: { team: number | undefined }): ReactNode {
  const look = teams[team ?? -1];
  return (
    look && (
      <span className={layout.badge} style={{ color: look.colour }}>
        {t(look.name)}
      </span>
    )
  );
}
