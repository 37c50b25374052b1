import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';

export interface Action {
  label: string;
  run: () => unknown;
}

/** What the views on screen offer, in the palette and in the Story menu. */
export const useActions = create<readonly Action[]>(() => []);

/** Offers an action for as long as the component is mounted. A promise that it returns may reject with a message. */
export function useAction({ label, run }: Action): void {
  const runLatest = useEffectEvent(run);
  useEffect(() => {
    const action = { label, run: () => runLatest() };
    useActions.setState((actions) => [...actions, action], true);
    return () => useActions.setState((actions) => actions.filter((other) => other !== action), true);
  }, [label]);
}
