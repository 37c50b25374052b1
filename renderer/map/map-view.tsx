import { Download, Link, Maximize, Radar, Route, ZoomIn, ZoomOut } from 'lucide-react';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { useAction } from '../actions.ts';
import { report } from '../notices.ts';
import { reveal, useWorkspace } from '../store.ts';
import { IconButton } from '../ui/index.ts';
import { type Atlas, neighbour, type Spot } from './atlas.ts';
import { type Box, boxOf, centreOf, curve, overlap } from './geometry.ts';
import { isDetailed, Landscape } from './landscape.tsx';
import { link, SceneDialog } from './link-dialog.tsx';
import { Minimap } from './minimap.tsx';
import { Arrowhead } from './shapes.tsx';
import { ImpactTrace, RouteTrace } from './trace.tsx';
import { useCamera } from './use-camera.ts';
import { useLinkDrag } from './use-link-drag.ts';
import './shapes.css';
import './story-map.css';

const ZOOM_STEP = 1.4;
const READING_SCALE = 0.9;
/** A story that fits at this scale opens whole. */
const WHOLE_SCALE = 0.6;

const open = ({ file, card }: Spot): void => reveal(file, card.line);

function Ring({ x, y, width, height }: Box): ReactNode {
  return <rect className="map-ring" x={x - 4} y={y - 4} width={width + 8} height={height + 8} rx={14} />;
}

function Lights({ spots }: { spots: Spot[] }): ReactNode {
  return spots.map((spot, at) => <rect key={at} className="map-lit" {...boxOf(spot)} rx={10} />);
}

export function MapView({ atlas }: { atlas: Atlas }): ReactNode {
  const view = useRef<SVGSVGElement>(null);
  const camera = useCamera(view);
  const { drag, cancel, handlers } = useLinkDrag(atlas, camera, open);
  const [picking, setPicking] = useState<'link' | 'route'>();
  const [asked, setAsked] = useState<{ from: string; to?: string }>();
  const [lit, setLit] = useState<string[]>([]);
  const trace = asked && atlas.named.has(asked.from) && atlas.named.has(asked.to ?? asked.from) ? asked : undefined;
  const file = useWorkspace((state) => state.file);
  const line = useWorkspace((state) => state.caret.line);
  const [walked, setWalked] = useState<{ name: string; file?: string; line: number }>();
  const inFile = atlas.spots.filter((spot) => spot.file === file);
  const current = inFile.findLast(({ card }) => card.line <= line) ?? inFile[0] ?? atlas.spots[0]!;
  const selected = (walked && walked.file === file && walked.line === line && atlas.named.get(walked.name)) || current;
  const { sight, transform } = camera;
  const isNear = isDetailed(atlas, camera);

  function bringIntoSight(spot: Spot): void {
    const inner = {
      x: sight.x + spot.width,
      y: sight.y + spot.height,
      width: sight.width - 2 * spot.width,
      height: sight.height - 2 * spot.height,
    };
    if (!isNear || !overlap(spot, inner)) camera.lookAt(centreOf(spot), isNear ? transform.k : READING_SCALE);
  }
  function select(spot: Spot): void {
    setWalked({ name: spot.card.name, file, line });
    bringIntoSight(spot);
  }

  const hasBegun = useRef(false);
  const followCurrent = useEffectEvent(() => {
    if (hasBegun.current) bringIntoSight(current);
    else if (camera.scaleToFit(atlas.bounds) >= WHOLE_SCALE) camera.fit(atlas.bounds);
    else {
      const { x, y } = centreOf(current);
      // Near the edge of the map, the room is better spent on what follows.
      const inset = (length: number): number => length / 2 / READING_SCALE - 32;
      camera.lookAt({ x: Math.max(x, inset(sight.width)), y: Math.max(y, inset(sight.height)) }, READING_SCALE);
    }
    hasBegun.current = true;
  });
  const isMeasured = sight.width > 0;
  useEffect(() => {
    if (isMeasured) followCurrent();
  }, [isMeasured, current.card.name]);

  const fit = (): void => camera.fit(atlas.bounds);
  const zoomIn = (): void => camera.zoomBy(ZOOM_STEP);
  const zoomOut = (): void => camera.zoomBy(1 / ZOOM_STEP);
  const startLink = (): void => setPicking('link');
  const from = selected.card.name;
  const startRoute = (): void => setPicking('route');
  const showImpact = (): void => setAsked({ from });
  const stopTracing = (): void => setAsked(undefined);
  const save = (): void => void import('./export-map.tsx').then(({ exportMap }) => exportMap(atlas)).catch(report);
  useAction({ label: 'Link to a scene…', run: startLink });
  useAction({ label: 'Find routes to a scene…', run: startRoute });
  useAction({ label: 'Show what depends on this scene', run: showImpact });
  useAction({ label: 'Export as SVG…', run: save });

  const walk = (x: number, y: number) => (): void => select(neighbour(atlas, selected, { x, y }));
  const keys: Record<string, () => void> = {
    arrowup: walk(0, -1),
    arrowdown: walk(0, 1),
    arrowleft: walk(-1, 0),
    arrowright: walk(1, 0),
    enter: () => open(selected),
    escape: drag ? cancel : stopTracing,
    r: startRoute,
    i: showImpact,
    l: startLink,
    '+': zoomIn,
    '=': zoomIn,
    '-': zoomOut,
    '0': fit,
  };
  function onKeyDown(event: KeyboardEvent): void {
    const run = keys[event.key.toLowerCase()];
    if (!run || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    run();
  }
  function onClick(event: MouseEvent): void {
    const signposted = atlas.named.get((event.target as Element).closest('[data-to]')?.getAttribute('data-to') ?? '');
    if (signposted) select(signposted);
    else if (!isNear) camera.lookAt(camera.pointAt(event), READING_SCALE);
  }

  return (
    <div className="map">
      <svg
        ref={view}
        className="map-view map-drawing"
        role="listbox"
        aria-label="Scenes of the story"
        aria-activedescendant={isNear && overlap(selected, sight) ? selected.id : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onClick={onClick}
        {...handlers}
      >
        <Arrowhead />
        <g transform={transform.toString()}>
          {isMeasured && <Landscape atlas={atlas} camera={camera} selected={selected.id} />}
          {trace && (
            <Lights
              spots={[...new Set(lit)]
                .flatMap((name) => atlas.named.get(name) ?? [])
                .filter((spot) => overlap(spot, sight))}
            />
          )}
          <Ring {...(drag?.over ?? selected)} />
          {drag?.hasLeft && (
            <path
              className="map-ring"
              d={curve([{ x: centreOf(drag.from).x, y: drag.from.y + drag.from.height }, drag.to])}
            />
          )}
        </g>
      </svg>
      <div className="map-tools">
        <IconButton icon={Link} label="Link to a scene" onPress={startLink} />
        <IconButton icon={Route} label="Find routes to a scene" onPress={startRoute} />
        <IconButton icon={Radar} label="Show what depends on this scene" onPress={showImpact} />
        <IconButton icon={ZoomOut} label="Zoom out" onPress={zoomOut} />
        <IconButton icon={ZoomIn} label="Zoom in" onPress={zoomIn} />
        <IconButton icon={Maximize} label="Zoom to fit" onPress={fit} />
        <IconButton icon={Download} label="Export as SVG" onPress={save} />
      </div>
      <p className="map-hint">
        {isNear ? 'Click a scene to open it. Drag it to another to link them.' : 'Click anywhere to look closer.'}
      </p>
      <Minimap atlas={atlas} camera={camera} />
      {trace &&
        (trace.to === undefined ? (
          <ImpactTrace key={trace.from} from={trace.from} onLight={setLit} onClose={stopTracing} />
        ) : (
          <RouteTrace
            key={`${trace.from} ${trace.to}`}
            from={trace.from}
            to={trace.to}
            onLight={setLit}
            onClose={stopTracing}
          />
        ))}
      {picking && (
        <SceneDialog
          title={picking === 'link' ? `Where does “${from}” lead?` : `Find routes from “${from}” to…`}
          scenes={[...new Set(atlas.spots.map(({ card }) => card.name))].filter((name) => name !== from)}
          onPick={(to) => (picking === 'link' ? link(from, to) : setAsked({ from, to }))}
          onClose={() => setPicking(undefined)}
        />
      )}
    </div>
  );
}
