import { components, type Flow } from '../flow.ts';
import type { Situation, Visit } from './situations.ts';

/** Situations that lead to each other, and from which the reader is not sure of a way out. */
export interface Snare {
  situations: Situation[];
  /** There is no way out at all, whatever the untracked cells hold. */
  closed: boolean;
}

/**
 * Plays the reader, who has the picks, the draws and the answers, against all that is unknown. To leave a cycle of
 * situations counts as a way out, since a reader who is trapped ends up within just one.
 */
export function snaresAmong(flow: Flow, visits: Visit[], excused: ReadonlySet<number>): Snare[] {
  const { parts, partOf } = components(visits.map(({ nexts }) => nexts));
  const opOf = (id: number): string => flow.instructions[visits[id]!.situation.node]!.op;
  return parts.flatMap((part, index) => {
    if (part.length === 1 && !visits[part[0]!]!.nexts.includes(part[0]!)) return [];
    const inside = (id: number): boolean => partOf[id] === index;
    // Calls that never return end in a fault.
    const deepens = !part.some((id) => opOf(id) === 'return');
    const free = new Set<number>();
    const waiting = new Map<number, { id: number; needs: number }[]>(part.map((id) => [id, []]));
    for (const id of part) {
      const { situation, plans } = visits[id]!;
      if (excused.has(situation.node) || (deepens && opOf(id) === 'call')) free.add(id);
      for (const plan of plans) {
        const nexts = plan.filter(inside);
        const hope = { id, needs: nexts.length };
        if (nexts.length === 0) free.add(id);
        for (const next of nexts) waiting.get(next)!.push(hope);
      }
    }
    for (const id of free) for (const hope of waiting.get(id)!) if (--hope.needs === 0) free.add(hope.id);
    const caught = part.filter((id) => !free.has(id)).sort((a, b) => a - b);
    if (caught.length === 0) return [];
    const closed = part.every((id) => {
      const { situation, mayEnd, strays, risks, nexts } = visits[id]!;
      return !mayEnd && !strays && risks.length === 0 && nexts.every(inside) && !excused.has(situation.node);
    });
    return [{ situations: caught.map((id) => visits[id]!.situation), closed }];
  });
}
