// While the app holds a project's history, the command line can only write to its folder. It says so beforehand, and
// the app then takes what it finds for a change of the writer's, which Undo takes back.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Text } from '@codemirror/state';
import writeFileAtomic from 'write-file-atomic';
import type { Sighting } from './outside-edits.ts';
import { shownText } from './project-file.ts';

interface Announcement {
  /** Tells one from the next, since its files may be seen to change a few at a time. */
  at: number;
  label: string;
  marks: string[];
}

interface Rewritten {
  file: string;
  before?: Text;
  after?: Text;
}

export function announce(home: string, root: string, label: string, files: readonly Rewritten[]): void {
  const announcement: Announcement = { at: Date.now(), label, marks: files.map(markOf) };
  writeFileAtomic.sync(pathOf(home, root), JSON.stringify(announcement));
}

/** Reads what the command line has announced for one project. */
export class Announcements {
  readonly #path: string;
  #burst?: { at: number; version: number };

  constructor(home: string, root: string) {
    this.#path = pathOf(home, root);
  }

  /** The sightings that were announced. All of one announcement share the `burst` of the first, which is `version`. */
  among(
    sightings: readonly Sighting[],
    version: number,
  ): { label: string; burst: number; sightings: Sighting[] } | undefined {
    const edited = sightings.filter(({ seen, found }) => seen?.lines && found?.lines);
    const announcement = edited.length > 0 && this.#read();
    if (!announcement) return undefined;
    const { at, label, marks } = announcement;
    const announced = edited.filter(({ path, seen, found }) => {
      const [before, after] = [shownText({ ...seen, path }), shownText({ ...found, path })];
      return marks.includes(markOf({ file: path, before, after }));
    });
    if (announced.length === 0) return undefined;
    if (this.#burst?.at !== at) this.#burst = { at, version };
    return { label, burst: this.#burst.version, sightings: announced };
  }

  #read(): Announcement | undefined {
    try {
      return JSON.parse(readFileSync(this.#path, 'utf8')) as Announcement;
    } catch {
      return undefined;
    }
  }
}

function markOf({ file, before, after }: Rewritten): string {
  return hash('sha256', JSON.stringify([file, before, after]));
}

function pathOf(home: string, root: string): string {
  return join(home, `announced-${hash('sha256', root).slice(0, 16)}.json`);
}
