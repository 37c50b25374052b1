import { type DOMAttributes, type PointerEvent, useState } from 'react';
import type { Atlas, Spot } from './atlas.ts';
import { overlap, type Point } from './geometry.ts';
import { link } from './link-dialog.tsx';
import type { Camera } from './use-camera.ts';

export interface Drag {
  from: Spot;
  to: Point;
  over?: Spot;
  hasLeft: boolean;
}

/** Pressing a scene and letting go on another links them. Letting go without having left it opens it. */
export function useLinkDrag(
  atlas: Atlas,
  camera: Camera,
  open: (spot: Spot) => void,
): { drag?: Drag; cancel: () => void; handlers: DOMAttributes<SVGSVGElement> } {
  const [drag, setDrag] = useState<Drag>();
  const cancel = (): void => setDrag(undefined);
  const spotAt = (event: PointerEvent): Spot | undefined => {
    const point = { ...camera.pointAt(event), width: 0, height: 0 };
    return atlas.spots.find((spot) => overlap(spot, point));
  };
  const handlers: DOMAttributes<SVGSVGElement> = {
    onPointerDown(event) {
      const id = (event.target as Element).closest('[role=option]')?.id;
      const from = atlas.spots.find((spot) => spot.id === id);
      if (!from || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      setDrag({ from, to: camera.pointAt(event), hasLeft: false });
    },
    onPointerMove(event) {
      if (!drag) return;
      const over = spotAt(event);
      setDrag({ ...drag, to: camera.pointAt(event), over, hasLeft: drag.hasLeft || over?.id !== drag.from.id });
    },
    onPointerUp(event) {
      if (!drag) return;
      cancel();
      const over = spotAt(event);
      if (over && over.id !== drag.from.id) link(drag.from.card.name, over.card.name);
      else if (!drag.hasLeft) open(drag.from);
    },
    onPointerCancel: cancel,
  };
  return { drag, cancel, handlers };
}
