import { checkNewPath, fileKey, kindOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { suggestion } from '../../shared/story/near-name.ts';
import type { ProjectView } from './tool.ts';

/** Where each kind of text file lives. */
const SHELVES = {
  chapter: { folder: 'chapters/', extension: '.story' },
  note: { folder: 'notes/', extension: '.md' },
};
type Shelf = keyof typeof SHELVES;

/** The path that an agent means, which may leave out the folder or the extension. */
export function pathOn(shelf: Shelf, given: string): string {
  const { folder, extension } = SHELVES[shelf];
  const path = tidy(given);
  const file = path.includes('/') ? path : folder + path + (/\.[a-z]+$/i.test(path) ? '' : extension);
  if (kindOf(file) !== shelf) throw new Refusal(`"${given}" is not a ${shelf}. Name one as ${folder}NAME${extension}.`);
  return file;
}

export function newPathOn(shelf: Shelf, given: string): string {
  const file = pathOn(shelf, given);
  checkNewPath(file);
  return file;
}

/** The project's own spelling of a path, whatever its case or accents. */
export function spelling(path: string, files: readonly string[]): string | undefined {
  const key = fileKey(tidy(path));
  return files.includes(path) ? path : files.find((file) => fileKey(file) === key);
}

/** A file that exists now or, given `version`, existed then. */
export function existing(shelf: Shelf, given: string, project: ProjectView, version?: number): string {
  const [path, files] = [pathOn(shelf, given), project.files(shelf)];
  const file = spelling(path, files) ?? path;
  if (files.includes(file) || project.text(file, version)) return file;
  throw new Refusal(`There is no ${shelf} ${path}.${suggestion(path, files)} Use get_outline to list them.`);
}

/** A chapter that has this line. */
export function chapterWith(line: number, given: string, project: ProjectView): string {
  const file = existing('chapter', given, project);
  const { lines } = project.text(file)!;
  if (line > lines) throw new Refusal(`${file} has no line ${line}: its last is ${lines}.`);
  return file;
}

export function existingAsset(given: string, project: ProjectView): string {
  const files = project.assets().map(({ file }) => file);
  const file = spelling(given, files);
  if (file) return file;
  throw new Refusal(`There is no asset "${given}".${suggestion(given, files)} Use a file from list_assets.`);
}

export function tidy(path: string): string {
  return path.trim().replaceAll('\\', '/').replace(/^\.\//, '');
}
