import { t } from '@coinop/shared/i18n/translate';
import type { Progress } from '@coinop/shared/protocol/routes';
import type { ReactNode } from 'react';

export function Streak({ streak: { days, longest } }: Pick<Progress, 'streak'>): ReactNode {
  return (
    longest > 0 && (
      <p>
        {t(
          'Daily streak: {days, plural, one {# day} other {# days}}. Your longest: {longest, plural, one {# day} other {# days}}.',
          { days, longest },
        )}
      </p>
    )
  );
}
