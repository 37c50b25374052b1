import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform } from 'd3-zoom';
import { type RefObject, useLayoutEffect, useMemo, useState } from 'react';
import { type Box, centreOf, type Point, type Size } from './geometry.ts';

const PADDING = 32;

export interface Camera {
  transform: ZoomTransform;
  /** The part of the map that is in sight. It has no size until the view has been measured. */
  sight: Box;
  scaleToFit: (box: Box) => number;
  lookAt: (point: Point, scale?: number) => void;
  fit: (box: Box) => void;
  zoomBy: (factor: number) => void;
  /** Where on the map a pointer is. */
  pointAt: (event: { clientX: number; clientY: number }) => Point;
}

/** Dragging the background pans, and the wheel or a pinch zooms. */
export function useCamera(view: RefObject<SVGSVGElement | null>): Camera {
  const [transform, setTransform] = useState(zoomIdentity);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([0.004, 2])
        .clickDistance(4)
        .filter(
          ({ type, button, target }: MouseEvent) =>
            type === 'wheel' || (!button && !(target as Element).closest('[role=option]')),
        )
        .on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => setTransform(event.transform)),
    [],
  );
  useLayoutEffect(() => {
    select(view.current!).call(behaviour).on('dblclick.zoom', null);
    const observer = new ResizeObserver(([entry]) => setSize(entry!.contentRect));
    observer.observe(view.current!.parentElement!);
    return () => observer.disconnect();
  }, [view, behaviour]);

  const { x, y, k } = transform;
  const scaleToFit = ({ width, height }: Box): number =>
    Math.min(1, (size.width - 2 * PADDING) / width, (size.height - 2 * PADDING) / height);
  const lookAt = (point: Point, scale = k): void => {
    const centred = zoomIdentity.translate(size.width / 2, size.height / 2).scale(scale);
    behaviour.transform(select(view.current!), centred.translate(-point.x, -point.y));
  };
  return {
    transform,
    sight: { x: -x / k, y: -y / k, width: size.width / k, height: size.height / k },
    scaleToFit,
    lookAt,
    fit: (box) => lookAt(centreOf(box), scaleToFit(box)),
    zoomBy: (factor) => behaviour.scaleBy(select(view.current!), factor),
    pointAt({ clientX, clientY }) {
      const { left, top } = view.current!.getBoundingClientRect();
      return { x: transform.invertX(clientX - left), y: transform.invertY(clientY - top) };
    },
  };
}
