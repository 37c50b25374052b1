// A published game carries the digest of all that it holds, so a later edition knows what it may replace.
import { hash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { Refusal } from '../../shared/refusal.ts';

export const CONTENTS = 'greenroom-game.json';

/** The digest of each file, by its path. While an edition lands a file may have several, a space apart. */
export type Contents = Record<string, string>;

const LITTER = /(?:^|\/)(?:\.DS_Store|Thumbs\.db|desktop\.ini)$/;

export function digestOf(data: string | Uint8Array): string {
  return hash('sha256', data);
}

export function pageMark(page: string | Uint8Array): string {
  return `<!-- Published with Greenroom: ${digestOf(page)} -->\n`;
}

function notOurs(what: string): Refusal {
  return new Refusal(`${what} was made or changed outside Greenroom, so it stays. Move it, or publish somewhere else.`);
}

function readOwn<T>(path: string, read: (bytes: Buffer) => T): T {
  if (!lstatSync(path).isFile()) throw notOurs(path);
  const bytes = readFileSync(path);
  try {
    return read(bytes);
  } catch {
    throw notOurs(path);
  }
}

function contentsIn(bytes: Uint8Array): Map<string, string> {
  return new Map(Object.entries(JSON.parse(strFromU8(bytes)) as Contents));
}

export function contentsOf(folder: string): Map<string, string> {
  const path = join(folder, CONTENTS);
  return existsSync(path) ? readOwn(path, contentsIn) : new Map();
}

/** The record of a folder in which each file may be of either edition. */
export function bothContents(earlier: Map<string, string>, later: Map<string, string>): string {
  const both = new Map(earlier);
  for (const [file, digest] of later) both.set(file, `${digest} ${earlier.get(file) ?? ''}`.trim());
  return JSON.stringify(Object.fromEntries(both));
}

export function checkEarlierPage(place: string): void {
  const bytes = readOwn(place, (read) => read);
  const end = -pageMark('').length;
  if (bytes.subarray(end).toString() !== pageMark(bytes.subarray(0, end))) throw notOurs(place);
}

export function checkEarlierZip(place: string): void {
  const contents = readOwn(place, (zip) =>
    contentsIn(unzipSync(zip, { filter: ({ name }) => name === CONTENTS })[CONTENTS]!),
  );
  const files = readOwn(place, (zip) => unzipSync(zip, { filter: ({ name }) => name !== CONTENTS }));
  for (const [file, bytes] of Object.entries(files)) {
    if (contents.get(file) !== digestOf(bytes)) throw notOurs(`${file} in ${place}`);
  }
}

/** Only the `entries` that a game has are looked into. What stands beside them, such as .git, is never touched. */
export function checkEarlierFolder(place: string, entries: readonly string[]): void {
  if (!lstatSync(place).isDirectory()) throw notOurs(place);
  const held = readdirSync(place).filter((name) => !name.startsWith('.') && !LITTER.test(name));
  if (held.length === 0) return;
  if (!held.includes(CONTENTS)) {
    throw new Refusal(`${place} already holds "${held[0]}". Choose a new or empty folder, or an earlier edition's.`);
  }
  const contents = contentsOf(place);
  const files = entries.filter((entry) => entry !== CONTENTS);
  for (const file of files) {
    const path = join(place, file);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats || LITTER.test(file)) continue;
    if (stats.isDirectory()) files.push(...readdirSync(path).map((name) => `${file}/${name}`));
    else if (!String(contents.get(file)).includes(readOwn(path, digestOf))) throw notOurs(path);
  }
}
