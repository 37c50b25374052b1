import { type ComponentType, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { report } from '../notices.ts';

/** A view whose code loads when it is first shown. With React's `lazy`, it would be held back for 300 ms however soon it came. */
export function onDemand(load: () => Promise<ComponentType>): ComponentType {
  const useLoaded = create<{ View?: ComponentType }>(() => ({}));
  return function OnDemand(): ReactNode {
    const { View } = useLoaded();
    useEffect(() => {
      if (!View) load().then((loaded) => useLoaded.setState({ View: loaded }), report);
    }, [View]);
    return View && <View />;
  };
}
