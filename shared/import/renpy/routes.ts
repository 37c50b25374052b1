import { reach } from '../reach.ts';
import type { Located, Places } from './places.ts';

/** Which scenes lead to which. */
export class Routes {
  readonly #ways = new Map<string, { to: string; calls: boolean }[]>();
  readonly #sources = new Map<string, string[]>();

  constructor(places: Places) {
    const add = (from: string, to: string, calls = false): void => {
      if (from === to) return;
      (this.#ways.get(from) ?? this.#ways.set(from, []).get(from)!).push({ to, calls });
      (this.#sources.get(to) ?? this.#sources.set(to, []).get(to)!).push(from);
    };
    let open: Located | undefined;
    for (const located of places.statements.values()) {
      const { block, scene, outermost } = located;
      if (scene === undefined) continue;
      const target = places.target(block);
      if (target) add(scene, target.place.scene, target.keyword === 'call');

      if (open?.block.file === block.file) add(open.scene!, scene);
      open = open || places.marks.has(block) ? located : undefined;
      if (outermost && /^(?:jump|return)\b/.test(block.text)) open = undefined;
    }
  }

  /** These scenes and all that may lead to one. */
  leadingTo(scenes: string[]): Set<string> {
    return reach(scenes, (scene) => this.#sources.get(scene) ?? []);
  }

  leadsOut(scene: string): boolean {
    return this.#ways.has(scene);
  }

  /** A scene and all that it may jump or run on into, which return for it. */
  onwardFrom(start: string): Set<string> {
    return reach([start], (scene) => (this.#ways.get(scene) ?? []).flatMap(({ to, calls }) => (calls ? [] : to)));
  }
}
