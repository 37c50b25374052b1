import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync, type Zippable } from 'fflate';
import type { Form } from '../../shared/contract/publish.ts';
import type { Edition } from './edition.ts';
import { ENTRIES } from './landing.ts';
import { checkEarlierFolder, checkEarlierPage, checkEarlierZip, CONTENTS, digestOf, type Contents } from './marks.ts';
import { callOf, indexPage, wholePage } from './page.ts';

export interface Size {
  files: number;
  bytes: number;
}

interface Writer {
  /** Refuses unless all that would be replaced is as an earlier edition left it. */
  checkEarlier(place: string): void;
  write(edition: Edition, path: string): Size;
}

// A zip keeps local time, so a local date gives the same bytes in every zone.
const ZIP_TIME = new Date(2000, 0, 1, 12);

export const WRITERS: Record<Form, Writer> = {
  folder: {
    checkEarlier: (place) => checkEarlierFolder(place, ENTRIES),
    write(edition, path) {
      const size = { files: 0, bytes: 0 };
      for (const [file, bytes] of filesOf(edition)) {
        mkdirSync(dirname(join(path, file)), { recursive: true });
        writeFileSync(join(path, file), bytes);
        size.files++;
        size.bytes += bytes.length;
      }
      return size;
    },
  },
  zip: {
    checkEarlier: checkEarlierZip,
    write(edition, path) {
      const files: Zippable = {};
      for (const [file, bytes] of filesOf(edition)) files[file] = [bytes, { level: edition.media.has(file) ? 0 : 6 }];
      return writeOne(path, zipSync(files, { mtime: ZIP_TIME }), Object.keys(files).length);
    },
  },
  page: {
    checkEarlier: checkEarlierPage,
    write: (edition, path) => writeOne(path, Buffer.from(wholePage(edition)), 1),
  },
};

function writeOne(path: string, bytes: Uint8Array, files: number): Size {
  writeFileSync(path, bytes, { flush: true });
  return { files, bytes: bytes.length };
}

function* filesOf(edition: Edition): Generator<[string, Uint8Array]> {
  const contents: Contents = {};
  const listed = (file: string, bytes: Uint8Array): [string, Uint8Array] => {
    contents[file] = digestOf(bytes);
    return [file, bytes];
  };
  const scripts = new Map([...edition.parts, ['index', callOf('start', edition.game)]]);
  // Each edition's story has a folder of its own, so that no page ever loads a part of another's.
  const story = `story/${digestOf([...scripts.values()].join('')).slice(0, 12)}`;
  const texts = {
    'index.html': indexPage(edition, `${story}/index.js`),
    'game.css': edition.style,
    'theme.css': edition.theme,
    'game.js': edition.player,
  };
  for (const [file, text] of Object.entries(texts)) yield listed(file, Buffer.from(text));
  for (const [name, script] of scripts) yield listed(`${story}/${name}.js`, Buffer.from(script));
  for (const [address, path] of edition.media) yield listed(address, readFileSync(path));
  yield [CONTENTS, Buffer.from(`${JSON.stringify(contents, null, 2)}\n`)];
}
