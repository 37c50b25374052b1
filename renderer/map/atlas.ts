import { around, type Box, centreOf, type Point } from './geometry.ts';
import type { Card, Drawing } from './lay-out.ts';

const GAP = 88;
const LEAST_GAP = 24;

export type Plate = Box & { drawing: Drawing };
/** A scene, with its box on the whole map. */
export type Spot = Box & { card: Card; file: string; id: string };

/** The whole map. */
export interface Atlas {
  bounds: Box;
  plates: Plate[];
  spots: Spot[];
  named: Map<string, Spot>;
  /** From each signpost to its scene. */
  roads: (Box & { path: string })[];
}

export function idOf(drawing: Drawing, card: Card): string {
  return `${encodeURIComponent(drawing.file)}:${card.line}`;
}

/** Sets the sheets out in rows. Each stays where it was before, unless a neighbour has grown into its place. */
export function atlasOf(drawings: readonly Drawing[], before?: Atlas): Atlas {
  const isSameOrder = before?.plates.every(({ drawing }, at) => drawing.id === drawings[at]?.id);
  const perRow = 8 * Math.ceil(Math.sqrt(drawings.length) / 3);
  const plates: Plate[] = [];
  let [right, top, bottom] = [-GAP, 0, -GAP];
  for (const [at, drawing] of drawings.entries()) {
    const old = isSameOrder ? before?.plates[at] : undefined;
    if (at % perRow === 0) [right, top] = [-GAP, old && old.y >= bottom + LEAST_GAP ? old.y : bottom + GAP];
    const x = old?.y === top && old.x >= right + LEAST_GAP ? old.x : right + GAP;
    plates.push({ x, y: top, width: drawing.width, height: drawing.height, drawing });
    [right, bottom] = [x + drawing.width, Math.max(bottom, top + drawing.height)];
  }
  const spots = plates.flatMap((plate) => {
    const { drawing } = plate;
    return drawing.cards.map((card) => ({ ...on(plate, card), card, file: drawing.file, id: idOf(drawing, card) }));
  });
  const named = new Map(spots.toReversed().map((spot) => [spot.card.name, spot]));
  const roads = plates.flatMap((plate) =>
    plate.drawing.signposts.flatMap((signpost) => {
      const spot = named.get(signpost.to);
      return spot ? [road(on(plate, signpost), spot)] : [];
    }),
  );
  const width = Math.max(0, ...plates.map(({ x, width }) => x + width));
  return { bounds: { x: 0, y: 0, width, height: bottom }, plates, spots, named, roads };
}

function on(plate: Point, { x, y, width, height }: Box): Box {
  return { x: plate.x + x, y: plate.y + y, width, height };
}

function road(from: Box, to: Box): Box & { path: string } {
  const [a, b] = [centreOf(from), centreOf(to)];
  const side = a.x < b.x ? 1 : -1;
  a.x += (side * from.width) / 2;
  b.x -= side * (to.width / 2 + 7);
  const middle = (a.x + b.x) / 2 + (side * Math.min(Math.abs(b.x - a.x), GAP)) / 4;
  return { ...around([a, b]), path: `M${a.x} ${a.y}C${middle} ${a.y} ${b.x - side * GAP} ${b.y} ${b.x} ${b.y}` };
}

/** The nearest scene in a direction. Straying sideways counts double. */
export function neighbour({ spots }: Atlas, from: Spot, direction: Point): Spot {
  const origin = centreOf(from);
  let [best, least] = [from, Infinity];
  for (const spot of spots) {
    const { x, y } = centreOf(spot);
    const ahead = (x - origin.x) * direction.x + (y - origin.y) * direction.y;
    const distance = ahead + 2 * Math.abs((x - origin.x) * direction.y + (y - origin.y) * direction.x);
    if (ahead > 1 && distance < least) [best, least] = [spot, distance];
  }
  return best;
}
