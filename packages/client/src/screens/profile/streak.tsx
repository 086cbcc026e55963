import type { Progress } from '@coinop/shared/protocol/routes';
import type { ReactNode } from 'react';
import { counted } from '../../ui/wording';

export function Streak({ streak: { days, longest } }: Pick<Progress, 'streak'>): ReactNode {
  return longest > 0 && <p>{`Daily streak: ${counted(days, 'day')}. Your longest: ${counted(longest, 'day')}.`}</p>;
}
