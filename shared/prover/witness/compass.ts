import type { Frame } from '../../runtime/state.ts';
import { FAR } from '../flow.ts';
import type { Reader } from './reader.ts';
import type { Stop } from './stop.ts';

/** Control distances to one node at a time, measured only as far back as a search starts. */
export class Compass {
  readonly distance: Int32Array;
  readonly #reader: Reader;
  #measured: number[] = [];

  constructor(reader: Reader) {
    this.#reader = reader;
    this.distance = new Int32Array(reader.flow.size).fill(FAR);
  }

  aim(goal: number, from: Stop): void {
    const { distance } = this;
    const { flow, survey } = this.#reader;
    const { rank, sources } = survey;
    const origins = from.frames.map(({ scene, at }) => flow.node(scene, at));
    const floor = Math.min(...origins.map((node) => rank[node]!));
    for (const node of this.#measured) distance[node] = FAR;
    const measured = (this.#measured = [goal]);
    distance[goal] = 0;
    // Well past the origin, to leave room for detours.
    for (let index = 0, enough = Infinity; index < measured.length && index < enough; index++) {
      const node = measured[index]!;
      if (node === origins[0] && from.parent) enough = index * 3 + 1000;
      for (const source of sources[node]!) {
        if (distance[source] !== FAR || rank[source]! < floor) continue;
        distance[source] = distance[node]! + 1;
        measured.push(source);
      }
    }
    this.#reader.work += measured.length >> 3;
  }

  /** From the current frame or, after returning, from one of its callers. */
  from(frames: Frame[]): number {
    const { flow, survey } = this.#reader;
    let [nearest, returning] = [FAR, 0];
    for (let depth = frames.length - 1; depth >= 0 && returning < nearest; depth--) {
      const { scene, at } = frames[depth]!;
      const node = flow.node(scene, depth === frames.length - 1 ? at : at + 1);
      nearest = Math.min(nearest, returning + this.distance[node]!);
      returning += survey.toReturn[node]! + 1;
    }
    return nearest;
  }
}
