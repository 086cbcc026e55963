import type { ComponentType, ReactNode } from 'react';
import { withWords } from '../i18n/language';
import { useLoading } from '../state/loading';
import { Spinner } from './notice';

/** Like React's `lazy`, which holds its fallback for 300 ms however soon the code comes. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  meanwhile: ReactNode = <Spinner />,
): ComponentType<Props> {
  return function OnDemand(props: Props): ReactNode {
    const { value, error } = useLoading(load, () => withWords(load()));
    if (error) throw new Error(error);
    return value ? <value.default {...props} /> : meanwhile;
  };
}
