import { locale } from '@coinop/shared/i18n/translate';
import { Fragment, type ReactNode } from 'react';

/** Like `listOf`, for elements. */
export function richList(items: readonly ReactNode[]): ReactNode {
  const parts = new Intl.ListFormat(locale).formatToParts([...items.keys()].map(String));
  return parts.map(({ type, value }, place) => (
    <Fragment key={place}>{type === 'element' ? items[Number(value)] : value}</Fragment>
  ));
}
