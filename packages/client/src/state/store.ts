import { Store } from '@coinop/shared/room-client/store';
import { useSyncExternalStore } from 'react';

export { Store };

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get, store.get);
}
