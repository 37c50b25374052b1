export interface Point {
  minute: number;
  value: number;
}

/** A collector's timing and the conversation's own trimming move a reading by several percent either way. */
const MOST_GROWTH = 0.1;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The slope of the least-squares line, a minute. It is flat if over all the points it rises by at most a tenth of their mean. */
export function trendOf(points: Point[]): { slope: number; isFlat: boolean } {
  const [middle, level] = [mean(points.map(({ minute }) => minute)), mean(points.map(({ value }) => value))];
  const slope =
    mean(points.map(({ minute, value }) => (minute - middle) * (value - level))) /
    mean(points.map(({ minute }) => (minute - middle) ** 2));
  return { slope, isFlat: slope * (points.at(-1)!.minute - points[0]!.minute) <= MOST_GROWTH * level };
}
