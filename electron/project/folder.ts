import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
} from 'node:fs';
import { join } from 'node:path';
import { compareFiles, fileKey, kindOf, MANIFEST } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';

export const MAX_TEXT_BYTES = 32 * 2 ** 20;

const FORMAT_FOLDER =
  /^(?:chapters|notes|tests|translations|assets(?:\/(?:backgrounds|fonts|music|sounds|(?:sprites|voice)(?:\/[^./][^/]*)?))?)$/i;
const ADDED_EXTENSION = /\.txt$/i;
const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

interface Listing {
  stamp: string;
  files: string[];
  folders: string[];
}

/** Reads a project's folder. It sees only the paths that the format defines, and follows no link. */
export class Folder {
  readonly root: string;
  readonly #listings = new Map<string, Listing>();

  constructor(dir: string) {
    try {
      this.root = realpathSync.native(dir);
      readdirSync(this.root);
    } catch (cause) {
      const absent = ['ENOENT', 'ENOTDIR'].includes((cause as NodeJS.ErrnoException).code!);
      throw new Refusal(absent ? `There is no folder at ${dir}.` : `You may not read the folder ${dir}.`, { cause });
    }
  }

  /** A folder that was moved or unplugged must not pass for one whose files were all removed. */
  checkIsThere(): void {
    if (!existsSync(this.root)) throw new Refusal(`The folder ${this.root} is gone. Put it back to go on saving.`);
  }

  /** Every file. A misnamed one is listed too, as is a folder that is a link or closed to us, so that reading it says why. */
  list(folder = ''): string[] {
    const stats = lstatSync(join(this.root, folder), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats?.isSymbolicLink() ? [folder] : [];
    let listing = this.#listings.get(folder);
    if (listing?.stamp !== stampOf(stats)) {
      let paths: string[];
      try {
        paths = readdirSync(join(this.root, folder)).map((name) => within(folder, name));
      } catch {
        return [folder];
      }
      const folders = paths.filter((path) => FORMAT_FOLDER.test(path));
      listing = { stamp: stampOf(stats), files: [...paths.filter(kindOf), ...misnamed(paths)], folders };
      this.#listings.set(folder, listing);
    }
    return listing.files.concat(...listing.folders.map((inner) => this.list(inner)));
  }

  /** For a folder that may have changed too quickly for its time to show it. */
  forgetListing(folder: string): void {
    this.#listings.delete(folder);
  }

  /** Each file by its `fileKey`. Of two with one key, the first in order counts. */
  byKey(): Map<string, string> {
    return new Map(
      this.list()
        .toSorted(compareFiles)
        .reverse()
        .map((file) => [fileKey(file), file]),
    );
  }

  manifestFile(): string {
    const file = this.list().find((path) => kindOf(path) === 'manifest');
    if (file) return file;
    const near = this.byKey().get(`${MANIFEST}.txt`);
    if (near) throw new Refusal(`${this.root} holds ${near}. Take the .txt off its name.`);
    throw new Refusal(
      `${this.root} is not a Greenroom project: it has no ${MANIFEST}. Choose the folder that holds one.`,
    );
  }

  /** The full path of a file, whether it exists or not, once it is clear that no link lies on the way. */
  locate(file: string): string {
    let path = this.root;
    for (const name of file.split('/')) {
      path = join(path, name);
      if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
        throw new Refusal(
          `${file} is reached through a link, which Greenroom does not follow. Put a copy in its place.`,
        );
      }
    }
    return path;
  }

  /** A new file's path, with its folders spelt as they are on disk, where macOS and Windows would put it anyway. */
  spell(file: string): string {
    const names = file.split('/');
    const folder = names.slice(0, -1).reduce((parent, name) => {
      const wanted = within(parent, name);
      const there = this.#listings.get(parent)?.folders ?? [];
      return there.includes(wanted) ? wanted : (there.find((path) => fileKey(path) === fileKey(wanted)) ?? wanted);
    }, '');
    return within(folder, names.at(-1)!);
  }

  /** Changes when the file does. Undefined if there is none. */
  stamp(file: string): string | undefined {
    const stats = lstatSync(join(this.root, file), { throwIfNoEntry: false });
    return stats && stampOf(stats);
  }

  readBytes(file: string, limit = Infinity): Buffer {
    const path = this.locate(file);
    accessSync(path, constants.R_OK);
    const stats = lstatSync(path);
    if (!stats.isFile()) throw new Refusal(`${file} is not a plain file. Rename it, or move it out of the project.`);
    if (stats.size > limit)
      throw new Refusal(`${file} is larger than ${limit / 2 ** 20} MB. Split it into smaller files.`);
    return readFileSync(path);
  }

  readText(file: string, bytes = this.readBytes(file, MAX_TEXT_BYTES)): string {
    if (ADDED_EXTENSION.test(file)) {
      throw new Refusal(`${file} is left out of the story. Take the .txt off its name to bring it in.`);
    }
    try {
      return utf8.decode(bytes);
    } catch (cause) {
      throw new Refusal(`${file} is not UTF-8 text. Save it as UTF-8 in a text editor.`, { cause });
    }
  }
}

function within(folder: string, name: string): string {
  return folder ? `${folder}/${name}` : name;
}

/** Notepad and TextEdit add .txt to a name, and the system then hides it. */
function misnamed(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return paths.filter((path) => {
    const meant = path.replace(ADDED_EXTENSION, '');
    return !all.has(meant) && kindOf(meant);
  });
}

function stampOf({ size, mtimeMs }: Stats): string {
  return `${size} ${mtimeMs}`;
}
