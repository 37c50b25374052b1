import type { Statement } from './nodes.ts';
import type { Section } from './section.ts';

/** Where each written id stands. Nearly every line has one, so this keeps no more than a section for it. */
export class WrittenIds {
  /** The ids that stand more than once, with a section for each time. */
  readonly repeated = new Map<string, Section[]>();
  readonly #holders = new Map<string, Section>();

  add(section: Section): void {
    for (const { id } of withWrittenIds(section)) {
      const holder = this.#holders.get(id);
      if (!holder) this.#holders.set(id, section);
      else if (!this.repeated.get(id)?.push(section)) this.repeated.set(id, [holder, section]);
    }
  }

  remove(section: Section): void {
    for (const { id } of withWrittenIds(section)) {
      const holders = this.repeated.get(id);
      if (!holders) {
        this.#holders.delete(id);
        continue;
      }
      holders.splice(holders.lastIndexOf(section), 1);
      this.#holders.set(id, holders[0]!);
      if (holders.length === 1) this.repeated.delete(id);
    }
  }
}

export function withWrittenIds({ all, lines }: Section): Statement[] {
  return all.filter(({ id, line }) => id !== '' && lines[line]!.lastIndexOf(id) > 0);
}
