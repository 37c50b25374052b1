import { basename, dirname, resolve } from 'node:path';
import { kindOf } from '../../shared/project/paths.ts';

/**
 * The project folder on a command line, wherever Chromium's and Node's flags stand.
 * Unless the app is packaged, the first plain argument is the app itself.
 */
export function folderArgument(argv: readonly string[], packaged: boolean): string | undefined {
  const plain = argv.filter(
    (word, index) => index > 0 && !word.startsWith('-') && !['-r', '--require'].includes(argv[index - 1]!),
  );
  const given = plain[packaged ? 0 : 1];
  return given ? projectFolder(given) : undefined;
}

/** A project may be given by its folder or by its greenroom.json. */
export function projectFolder(path: string): string {
  return resolve(kindOf(basename(path)) === 'manifest' ? dirname(path) : path);
}
