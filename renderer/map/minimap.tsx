import { type PointerEvent, type ReactNode, useMemo } from 'react';
import type { Atlas } from './atlas.ts';
import { outline } from './geometry.ts';
import type { Camera } from './use-camera.ts';

/** Past this, a scene would be smaller than a dot, and the chapters are drawn instead. */
const MOST_SCENES = 300;

export function Minimap({ atlas, camera }: { atlas: Atlas; camera: Camera }): ReactNode {
  const { bounds, spots, plates } = atlas;
  const shapes = useMemo(() => (spots.length > MOST_SCENES ? plates : spots).map(outline).join(''), [spots, plates]);
  function steer({ currentTarget, pointerId, buttons, clientX, clientY }: PointerEvent<SVGSVGElement>): void {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    camera.lookAt(new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()!.inverse()));
  }
  return (
    <svg
      className="map-overview"
      aria-hidden
      viewBox={`0 0 ${bounds.width} ${bounds.height}`}
      onPointerDown={steer}
      onPointerMove={steer}
    >
      <path d={shapes} />
      <rect className="map-ring" {...camera.sight} />
    </svg>
  );
}
