/** How much two texts share at their start and at their end, short of splitting a character in two. */
export function commonEnds(a: string, b: string): { head: number; tail: number } {
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  while (head < shorter && a.charCodeAt(head) === b.charCodeAt(head)) head++;
  if (head > 0 && /[\uD800-\uDBFF]/.test(a[head - 1]!)) head--;
  let tail = 0;
  while (tail < shorter - head && a.charCodeAt(a.length - 1 - tail) === b.charCodeAt(b.length - 1 - tail)) tail++;
  if (tail > 0 && /[\uDC00-\uDFFF]/.test(a.at(-tail)!)) tail--;
  return { head, tail };
}
