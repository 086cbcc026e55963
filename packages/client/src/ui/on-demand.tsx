import type { ComponentType, ReactNode } from 'react';
import { withWords } from '../i18n/language';
import { useLoading } from '../state/loading';
import { Fault } from './boundary';
import { Spinner } from './notice';

/** Like React's `lazy`, which holds its fallback for 300 ms however soon the code comes. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  meanwhile: ReactNode = <Spinner />,
): ComponentType<Props> {
  return function OnDemand(props: Props): ReactNode {
    const { value, error } = useLoading(load, () => withWords(load()));
    // Throwing would take the screen around it down too, and with it the seat in a room.
    if (error) return <Fault message={error} />;
    return value ? <value.default {...props} /> : meanwhile;
  };
}
