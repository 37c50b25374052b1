import { existsSync, realpathSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join, relative, sep } from 'node:path';
import which from 'which';
import type { Checker } from '../../shared/contract/checkers.ts';
import { searchPath } from './search-path.ts';

export interface Launch {
  program: string;
  args: string[];
  /** The PATH that it gets, by which a script finds its interpreter. */
  path: string;
}

/** How to start a checker for the project at `root`, or why it is not offered there. */
export function offer({ program, args, markers }: Checker, root: string | undefined): Launch | { lack: string } {
  if (root && !markers.some((marker) => existsSync(join(root, marker))))
    return { lack: `This project has no ${markers[0]}.` };
  const isInside = (path: string): boolean =>
    root !== undefined && existsSync(path) && (holds(root, path) || holds(root, realpathSync.native(path)));
  const folders = searchPath()
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !isInside(folder));
  const places = basename(program) === program ? folders.map((folder) => join(folder, program)) : [program];
  // Windows would need a shell for any other ending.
  const found = firstProgram(places, '.EXE;.COM');
  if (!found && firstProgram(places, '.CMD;.BAT'))
    return {
      lack: `${program} is a batch file, which is never run. Add node, with its script, as a checker of your own.`,
    };
  if (!found) return { lack: `${program} is not installed.` };
  if ([found, ...args].some((word) => isAbsolute(word) && isInside(word)))
    return { lack: 'Nothing inside the project’s folder is ever run.' };
  return { program: found, args, path: folders.join(delimiter) };
}

/** Only Windows heeds the endings. */
function firstProgram(places: readonly string[], endings: string): string | undefined {
  return places.flatMap(
    (place) => (isAbsolute(place) && which.sync(place, { nothrow: true, pathExt: endings })) || [],
  )[0];
}

function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
