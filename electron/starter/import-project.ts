import { chmod, copyFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { cataloguesOf } from '../../shared/import/catalogues.ts';
import { formatOf } from '../../shared/import/formats.ts';
import type { Imported, Report } from '../../shared/import/imported.ts';
import { withEveryTodo } from '../../shared/import/todo.ts';
import { Refusal } from '../../shared/refusal.ts';
import { stampIds } from '../../shared/story/ids.ts';
import type { Parser } from '../../shared/story/parser.ts';
import { Story } from '../../shared/story/story.ts';
import { loadParser } from '../language/load-parser.ts';
import { realPathOf } from '../project/real-path.ts';
import { fillFreshFolder, placeFor, writeManifest } from './fresh-folder.ts';
import { GameSource } from './game-source.ts';

/** Is told in a few words what an import is doing now. */
export type Progress = (doing: string) => void;

/** Makes a project in a new or empty folder from a game's folder, or from one script. */
export async function importProject(from: string, dir: string, progress: Progress): Promise<Report & { root: string }> {
  const source = new GameSource(from, (file) => progress(`Reading ${file}`));
  if (!source.entry && source.holds(realPathOf(resolve(dir)))) {
    throw new Refusal(`${dir} is inside the game, which an import never changes. Choose a folder outside it.`);
  }
  const [parser, translate] = await Promise.all([loadParser(), formatOf(source).load()]);
  let report!: Report;
  const root = await fillFreshFolder(dir, async (draft) => {
    const imported = translate(parser, source);
    const { title = source.title, start, assets, statements, notes } = imported;
    const { texts, skipped } = textsOf(parser, { ...imported, title }, progress);
    for (const [file, text] of texts) await writeFile(await placeFor(draft, file), text);
    for (const [index, [file, original]] of [...assets].entries()) {
      progress(`Copying pictures and sound, ${index + 1} of ${assets.size}`);
      const path = await placeFor(draft, file);
      await copyFile(join(source.root, original), path);
      // A copy keeps the mode of its source, which may be read-only.
      await chmod(path, 0o644);
    }
    await writeManifest(draft, title, start);
    const links = source.links.map((link) => `${link} is a link, and was not followed.`);
    report = { statements, skipped, notes: [...notes, ...links] };
  });
  return { root, ...report };
}

/** The chapters with their ids, and the translations that hang on those. */
function textsOf(
  parser: Parser,
  imported: Imported,
  progress: Progress,
): Pick<Report, 'skipped'> & { texts: Map<string, string> } {
  const ids = new Set<string>();
  const chapters = [...imported.chapters].map(([file, text], index) => {
    progress(`Writing chapters, ${index + 1} of ${imported.chapters.size}`);
    return { file, text: stampIds(parser, text, ids) };
  });
  const story = new Story(parser);
  story.update({ title: imported.title, chapters: imported.translations.size > 0 ? chapters : [] });
  const catalogues = cataloguesOf(story, imported.translations);
  const skipped = [...imported.skipped, ...catalogues.skipped];
  const stamped = new Map(chapters.map(({ file, text }) => [file, text]));
  return { skipped, texts: new Map([...withEveryTodo(stamped, skipped), ...catalogues.files]) };
}
