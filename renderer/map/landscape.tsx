import type { ReactNode } from 'react';
import type { Atlas } from './atlas.ts';
import { type Box, overlap } from './geometry.ts';
import { Detail, Ground, Silhouette } from './shapes.tsx';
import type { Camera } from './use-camera.ts';
import { wrap } from './wrap.ts';

/** Below these scales, words are too small to read, and then chapters too narrow to name. */
export const DETAIL_SCALE = 0.4;
const HEADING_SCALE = 0.09;

/** What is in sight, in as much detail as can be made out. */
export function Landscape({ atlas, camera, selected }: { atlas: Atlas; camera: Camera; selected: string }): ReactNode {
  const {
    sight,
    transform: { k },
  } = camera;
  const isSeen = (box: Box): boolean => overlap(box, sight);
  const plates = atlas.plates.filter(isSeen);
  const isNamed = k >= HEADING_SCALE;
  return (
    <>
      <Ground plates={plates} roads={isNamed ? atlas.roads.filter(isSeen) : []} />
      {plates.map((plate) => {
        const { x, y, width, drawing } = plate;
        if (k >= DETAIL_SCALE) return <Detail key={drawing.id} plate={plate} sight={sight} selected={selected} />;
        return (
          <g key={drawing.id} aria-hidden>
            <Silhouette x={x} y={y} drawing={drawing} />
            {isNamed && (
              <text className="map-heading" transform={`translate(${x + width / 2} ${y - 6 / k}) scale(${0.75 / k})`}>
                {wrap(drawing.title, ((width + 100) * k) / 12, 1)}
              </text>
            )}
          </g>
        );
      })}
    </>
  );
}
