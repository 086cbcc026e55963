import type { ComponentType, ReactNode } from 'react';
import { useLoading } from '../state/loading';
import { Spinner } from './notice';

/** Like React's `lazy`, which holds its fallback for 300 ms however soon the code comes. */
export function onDemand(load: () => Promise<{ default: ComponentType }>): ComponentType {
  return function OnDemand(): ReactNode {
    const { value, error } = useLoading(load, load);
    if (error) throw new Error(error);
    return value ? <value.default /> : <Spinner />;
  };
}
