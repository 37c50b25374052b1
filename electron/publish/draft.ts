import { existsSync, rmSync } from 'node:fs';
import type { Published, Step, Stopped } from '../../shared/contract/publish.ts';
import { kindOf } from '../../shared/project/paths.ts';
import { Story } from '../../shared/story/story.ts';
import { tagOf } from '../../shared/translation/language.ts';
import { loadParser } from '../language/load-parser.ts';
import { fileProblems } from '../project/file-problems.ts';
import { Folder } from '../project/folder.ts';
import { readProject } from '../project/read-project.ts';
import { whyNot } from '../project/why-not.ts';
import { editionOf } from './edition.ts';
import { WRITERS } from './forms.ts';
import { draftOf, newLanding, type Landing } from './landing.ts';
import { formOf, placeOutside } from './place.ts';

const ITCH = { files: 1000, megabytes: 500 };

/** A whole game, ready to land. */
export interface Draft extends Landing {
  published: Published;
}

/** All the long work of publishing. It changes nothing that a reader or the writer sees. */
export async function draftGame(dir: string, out: string, onStep?: (step: Step) => void): Promise<Draft | Stopped> {
  let landing: Landing | undefined;
  try {
    const folder = new Folder(dir);
    const { manifest, chapters, translations, assets, unreadable } = readProject(dir);
    const place = placeOutside(folder.root, out);
    const form = formOf(out);

    onStep?.('checking');
    const story = new Story(await loadParser());
    story.update({ ...manifest, language: tagOf(manifest.language), chapters, translations, assets });
    const errors: string[] = [];
    const warnings: string[] = [];
    for (const { file, message, holdsScript } of unreadable)
      (holdsScript ? errors : warnings).push(`${file}: ${message}`);
    for (const { file, line, message } of fileProblems(folder)) {
      if (kindOf(file) === 'theme') errors.push(`${file}:${line}: ${message}`);
    }
    for (const { severity, code, file, line, message } of story.diagnostics()) {
      if (severity === 'error') errors.push(`${file}:${line}: ${message}`);
      else if (code === 'missing-asset' || kindOf(file) === 'translation') warnings.push(`${file}:${line}: ${message}`);
    }
    if (errors.length > 0) return { errors };

    onStep?.('compiling');
    const edition = editionOf(folder, manifest, story, form);

    onStep?.('writing');
    if (existsSync(place)) WRITERS[form].checkEarlier(place);
    landing = newLanding(place);
    const size = WRITERS[form].write(edition, draftOf(landing));
    if (form === 'zip' && (size.files > ITCH.files || size.bytes > ITCH.megabytes * 1e6)) {
      warnings.push(
        `itch.io takes ${ITCH.files} files and ${ITCH.megabytes} MB. Trim the game, or host it as a folder.`,
      );
    }
    const { languages } = edition.game;
    return {
      ...landing,
      published: { form, path: place, ...size, languages, warnings: [...warnings, ...edition.warnings] },
    };
  } catch (error) {
    if (landing) rmSync(landing.hidden, { recursive: true, force: true });
    throw error instanceof Error && 'code' in error ? whyNot(`publish to ${out}`, error) : error;
  }
}
