import type { ReactNode } from 'react';
import type { Atlas } from './atlas.ts';
import { type Box, overlap } from './geometry.ts';
import { Detail, Ground, Silhouette } from './shapes.tsx';
import type { Camera } from './use-camera.ts';
import { wrap } from './wrap.ts';

/** Below this scale, chapters are too narrow to name. */
const HEADING_SCALE = 0.09;
const FEW_SCENES = 80;

/** Whether scenes are drawn with their words. A short story can afford them from farther away. */
export function isDetailed({ spots }: Atlas, { transform }: Camera): boolean {
  return transform.k >= (spots.length <= FEW_SCENES ? 0.25 : 0.45);
}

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
        if (isDetailed(atlas, camera))
          return <Detail key={drawing.id} plate={plate} sight={sight} selected={selected} />;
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
