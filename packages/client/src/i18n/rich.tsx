import { partsOf } from '@coinop/shared/i18n/translate';
import { Fragment, type ReactNode } from 'react';

/** Like `t`, for a sentence that has elements in it. */
export function rich(key: string, values: Record<string, ReactNode>): ReactNode {
  return partsOf(key, values).map((part, place) => <Fragment key={place}>{part}</Fragment>);
}
