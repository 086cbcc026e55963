import { useEffect, useEffectEvent } from 'react';

let onBack: (() => void) | null = null;

function isSpare(): boolean {
  return history.state?.isSpare === true;
}

function addSpare(): void {
  if (!isSpare()) history.pushState({ ...history.state, isSpare: true }, '');
}

/**
 * While `ask` is given, the browser's Back calls it and stays. A page cannot refuse Back, so a spare entry with the
 * same address goes into the history, for Back to use up.
 */
export function useBackQuestion(ask: (() => void) | null): void {
  const call = useEffectEvent(() => ask?.());
  const asks = ask !== null;
  useEffect(() => {
    if (!asks) return;
    addSpare();
    onBack = () => call();
    return () => {
      onBack = null;
    };
  }, [asks]);
}

/** For as long as a room is shown. With nothing to ask, Back goes on past the spare entry. */
export function useBackButton(visit: string): void {
  useEffect(() => {
    const onPopState = (): void => {
      if (history.state?.visit !== visit || isSpare()) return;
      if (onBack) {
        addSpare();
        onBack();
      } else {
        history.back();
      }
    };
    window.addEventListener('popstate', onPopState);
    return () => window.removeEventListener('popstate', onPopState);
  }, [visit]);
}
