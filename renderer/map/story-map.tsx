import { Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../ui/index.ts';
import { MapView } from './map-view.tsx';
import { useAtlas } from './use-atlas.ts';

export function StoryMap(): ReactNode {
  const atlas = useAtlas();
  if (atlas?.spots.length) return <MapView atlas={atlas} />;
  return (
    <EmptyState icon={Waypoints} title={atlas ? 'This story has no scenes yet' : 'Drawing the map…'}>
      {atlas && 'Add one in the outline, and it appears here.'}
    </EmptyState>
  );
}
