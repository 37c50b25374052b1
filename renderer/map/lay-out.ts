import { Graph, layout } from '@dagrejs/dagre';
import type { MapLink, MapScene, Sheet } from '../../shared/story/map.ts';
import { around, type Box, curve, type Point, type Size } from './geometry.ts';
import { widthOf, wrap } from './wrap.ts';

const MARGIN = 28;
const HEADING = 36;

export type Tone = 'plain' | 'start' | 'ending' | 'error' | 'unreachable';
export type Card = MapScene & Box & { tone: Tone; title: string; lines: string[]; note: string };
/** Stands for a scene that is on another sheet, or nowhere. */
export type Signpost = Box & { to: string; title: string; isBroken: boolean };
export type Arrow = MapLink & Box & { path: string; caption?: Box & { lines: string[] } };

/** Positions count from the sheet's own corner. */
export interface Drawing extends Omit<Sheet, 'scenes'>, Size {
  heading: string;
  cards: Card[];
  signposts: Signpost[];
  arrows: Arrow[];
}

function toneOf({ problems, isStart, endings }: MapScene): Tone {
  if (problems.some(({ severity }) => severity === 'error')) return 'error';
  if (problems.some(({ code }) => code === 'unreachable-scene')) return 'unreachable';
  if (isStart) return 'start';
  return endings.length > 0 ? 'ending' : 'plain';
}

function noteOf({ problems, isStart, endings }: MapScene): string {
  if (problems.some(({ code }) => code === 'unreachable-scene')) return 'Unreachable';
  const ending = endings.length > 1 ? `${endings.length} endings` : endings[0] ? `Ending: ${endings[0]}` : 'Ending';
  return [isStart && 'Start', endings.length > 0 && ending].filter(Boolean).join(' · ');
}

export function layOut({ scenes, ...sheet }: Sheet): Drawing {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ nodesep: 28, ranksep: 44, edgesep: 20, marginx: MARGIN, marginy: MARGIN });
  const nodes = new Map<string, string>();
  const cards = scenes.map((scene, at) => {
    const lines = wrap(scene.synopsis, 15.5, 2);
    const size = { width: 208, height: 56 + lines.length * 16 };
    // Two scenes may share a name, and a name may be one that the graph's own objects have.
    if (!nodes.has(scene.name)) nodes.set(scene.name, `card${at}`);
    graph.setNode(`card${at}`, size);
    const [title = '', note = ''] = [wrap(scene.name, 12.5, 1)[0], wrap(noteOf(scene), 13.5, 1)[0]];
    return { ...scene, tone: toneOf(scene), title, lines, note };
  });
  const signposts: Omit<Signpost, keyof Box>[] = [];
  const arrows = scenes.flatMap(({ links }, at) =>
    links.map((link, number) => {
      const { to, isBroken } = link;
      if (!nodes.has(to)) {
        const title = `${wrap(to, 12, 1)[0]} ${isBroken ? '?' : '→'}`;
        nodes.set(to, `signpost${signposts.length}`);
        graph.setNode(nodes.get(to)!, { width: widthOf(title) * 12 + 28, height: 28 });
        signposts.push({ to, title, isBroken });
      }
      const lines = wrap(link.label || (link.kind === 'call' ? 'and back' : ''), 14, 2);
      const width = lines.length > 0 ? Math.max(...lines.map(widthOf)) * 11 + 14 : 0;
      const edge = { width, height: lines.length > 0 ? lines.length * 14 + 8 : 0, labelpos: 'c' as const };
      graph.setEdge(`card${at}`, nodes.get(to)!, edge, `link${number}`);
      return { link, lines, key: { v: `card${at}`, w: nodes.get(to)!, name: `link${number}` } };
    }),
  );
  layout(graph);

  const cornered = ({ x, y, width, height }: Box): Box => ({
    x: Math.round(x - width / 2),
    y: Math.round(y - height / 2) + HEADING,
    width,
    height,
  });
  const { width = 0, height = 0 } = graph.graph() as Partial<Size>;
  return {
    ...sheet,
    width,
    height: height + HEADING,
    heading: wrap(sheet.title, (width - 2 * MARGIN) / 17, 1)[0] ?? '',
    cards: cards.map((card, at) => ({ ...card, ...cornered(graph.node(`card${at}`)) })),
    signposts: signposts.map((signpost, at) => ({ ...signpost, ...cornered(graph.node(`signpost${at}`)) })),
    arrows: arrows.map(({ link, lines, key }) => {
      const edge: Box & { points: Point[] } = graph.edge(key);
      const via = edge.points.slice(1, -1).map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) + HEADING }));
      const points = [
        port(cornered(graph.node(key.v)), via[0]!, 0),
        ...via,
        port(cornered(graph.node(key.w)), via.at(-1)!, 7),
      ];
      const caption = lines.length > 0 ? { ...cornered(edge), lines } : undefined;
      return { ...link, ...around(points), path: curve(points), caption };
    }),
  };
}

/** Where an arrow meets a box: on the side that faces the arrow's next point, and leaning toward it. */
function port({ x, y, width, height }: Box, toward: Point, gap: number): Point {
  const lean = Math.tanh((toward.x - x - width / 2) / width) * (width / 3);
  return { x: Math.round(x + width / 2 + lean), y: toward.y < y ? y - gap : y + height + gap };
}
