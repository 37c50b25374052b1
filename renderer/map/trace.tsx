import { X } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import type { RouteStep } from '../../shared/contract/graph.ts';
import { counted } from '../../shared/counted.ts';
import { ask } from '../bridge.ts';
import { ImpactList, useImpact } from '../graph/impact.tsx';
import { RankedList } from '../graph/ranked-list.tsx';
import { IconButton } from '../ui/index.ts';
import { Select } from '../ui/inputs.tsx';
import { useAnswer } from '../use-answer.ts';

interface Props {
  from: string;
  /** Told the scenes to light up on the map. */
  onLight: (scenes: string[]) => void;
  onClose: () => void;
}

export function ImpactTrace({ from, onLight, onClose }: Props): ReactNode {
  const impact = useImpact({ kind: 'scene', name: from });
  useEffect(() => {
    onLight([from, ...(impact?.dependents ?? []).flatMap(({ kind, name }) => (kind === 'scene' ? name : []))]);
  }, [from, impact, onLight]);
  return (
    <Trace title={`What depends on “${from}”`} onClose={onClose}>
      {impact && <ImpactList impact={impact} />}
    </Trace>
  );
}

export function RouteTrace({ from, to, onLight, onClose }: Props & { to: string }): ReactNode {
  const found = useAnswer(useCallback(() => ask('routes', { from, to }), [from, to]));
  const [chosen, setChosen] = useState(0);
  const route = found?.routes[chosen] ?? found?.routes[0];
  useEffect(() => onLight([from, ...(route ?? []).map(({ scene }) => scene), to]), [from, to, route, onLight]);
  return (
    <Trace title={`From “${from}” to “${to}”`} onClose={onClose}>
      {found && !route && <p className="graph-note">No route leads there.</p>}
      {found && route && (
        <>
          <Select
            label="Route"
            isLabelHidden
            options={found.routes.map(({ length }, at) => ({
              value: String(at),
              label: `Route ${at + 1} of ${found.routes.length}, through ${counted(length, 'scene')}`,
            }))}
            value={String(found.routes.indexOf(route))}
            onChange={(value) => setChosen(Number(value))}
          />
          <RankedList label="Steps of the route" rows={route.flatMap(rowsOf)} />
          <p className="graph-note">
            {!found.isAll && 'These are the shortest; there may be more. '}Conditions are listed, not tested.
          </p>
        </>
      )}
    </Trace>
  );
}

const WAYS_OUT = { jump: 'play on', call: 'play on to the call', return: 'play on and return' };

function rowsOf({ scene, file, line, turns, by }: RouteStep, at: number): Parameters<typeof RankedList>[0]['rows'] {
  const details = turns.map(({ pick, needs }) =>
    [pick && `pick “${pick}”`, needs && `needs ${needs}`].filter(Boolean).join(', '),
  );
  return (details.length > 0 ? details : [WAYS_OUT[by]]).map((detail) => ({
    rank: at + 1,
    name: scene,
    detail,
    file,
    line,
  }));
}

function Trace({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }): ReactNode {
  return (
    <section className="map-trace" aria-label={title}>
      <header>
        <h2 className="truncated">{title}</h2>
        <IconButton icon={X} label="Stop tracing" onPress={onClose} />
      </header>
      {children}
    </section>
  );
}
