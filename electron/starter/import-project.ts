import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { chmod, copyFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { cataloguesOf } from '../../shared/import/catalogues.ts';
import type { Report } from '../../shared/import/imported.ts';
import { importRenpy } from '../../shared/import/renpy/import-renpy.ts';
import { Refusal } from '../../shared/refusal.ts';
import { stampIds } from '../../shared/story/ids.ts';
import { Story } from '../../shared/story/story.ts';
import { loadParser } from '../language/load-parser.ts';
import { filesIn } from './files-in.ts';
import { fillFreshFolder, placeFor, writeManifest } from './fresh-folder.ts';

const MAX_SCRIPT_MEGABYTES = 50;

/** Makes a project in a new or empty folder from a Ren'Py game: its folder, its `game` folder or one script. */
export async function importProject(source: string, dir: string): Promise<Report & { root: string }> {
  const { game, script } = locate(source);
  if ((realPathToBe(resolve(dir)) + sep).startsWith(game + sep) && !script) {
    throw new Refusal(`${dir} is inside the game, which an import never changes. Choose a folder outside it.`);
  }
  const parser = await loadParser();
  let report!: Report;
  const root = await fillFreshFolder(dir, async (draft) => {
    const { files, links } = await filesIn(game);
    const {
      title = titleOf(game),
      start,
      chapters,
      assets,
      translations,
      ...rest
    } = importRenpy(parser, {
      files: files.filter((file) => !script || file === script || !/\.rpy$/i.test(file)),
      read: (file) => readScript(join(game, file)),
    });
    const ids = new Set<string>();
    const stamped = [...chapters].map(([file, text]) => ({ file, text: stampIds(parser, text, ids) }));
    const story = new Story(parser);
    story.update({ title, chapters: translations.size > 0 ? stamped : [] });
    const catalogues = cataloguesOf(story, translations);
    for (const { file, text } of stamped) await writeFile(await placeFor(draft, file), text);
    for (const [file, text] of catalogues.files) await writeFile(await placeFor(draft, file), text);
    for (const [file, from] of assets) {
      const path = await placeFor(draft, file);
      await copyFile(join(game, from), path);
      // A copy keeps the mode of its source, which may be read-only.
      await chmod(path, 0o644);
    }
    await writeManifest(draft, title, start);
    report = {
      ...rest,
      skipped: [...rest.skipped, ...catalogues.skipped],
      notes: [...rest.notes, ...links.map((link) => `${link} is a link, and was not followed.`)],
    };
  });
  return { root, ...report };
}

function locate(source: string): { game: string; script?: string } {
  if (!existsSync(source)) throw new Refusal(`There is nothing at ${source}. Give the folder of a Ren'Py game.`);
  const path = realpathSync(source);
  if (statSync(path).isFile()) return { game: dirname(path), script: basename(path) };
  const game = join(path, 'game');
  return { game: lstatSync(game, { throwIfNoEntry: false })?.isDirectory() ? game : path };
}

function realPathToBe(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPathToBe(dirname(path)), basename(path));
}

function readScript(path: string): string {
  if (statSync(path).size > MAX_SCRIPT_MEGABYTES * 1e6) {
    throw new Refusal(`${path} is over ${MAX_SCRIPT_MEGABYTES} MB. Split it into smaller scripts.`);
  }
  const bytes = readFileSync(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`${path} is not UTF-8 text, which Ren'Py asks for too. Save it as UTF-8 and import again.`);
  }
}

function titleOf(game: string): string {
  const name = basename(basename(game) === 'game' ? dirname(game) : game);
  return name.replace(/[-_]+/g, ' ').replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
}
