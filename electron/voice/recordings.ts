import { tagKey } from '../../shared/project/asset-tags.ts';
import type { Edit } from '../../shared/project/change.ts';
import { fileKey, stemOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Recorded } from '../../shared/voice/spoken.ts';
import { languageOfVoice, voicesOf } from '../../shared/voice/voices.ts';
import { putting } from '../assets/putting.ts';
import { tagsOf, writingTags } from '../assets/tags.ts';
import type { Project } from '../project/project.ts';

export interface Take {
  id: string;
  extension: string;
  bytes: Uint8Array;
}

/** The words that a file was recorded for. They are kept with its tags. */
export function recordedFor(project: Project, file: string): string | undefined {
  const recorded = tagsOf(project).entries.get(tagKey(file))?.recorded;
  return typeof recorded === 'string' ? recorded : undefined;
}

export function recordedIn(project: Project, language: string): Recorded {
  const recorded = new Map<string, string>();
  for (const [id, { file }] of voicesOf({ assets: project.assets() }, language)) {
    const words = recordedFor(project, file);
    if (words !== undefined) recorded.set(id, words);
  }
  return recorded;
}

function noting(project: Project, files: readonly string[], words: Recorded, version: number): Edit[] {
  const { entries, problem } = tagsOf(project, version);
  if (problem) throw problem;
  const changed = files.flatMap((file) => {
    const [asset, recorded] = [tagKey(file), words.get(fileKey(stemOf(file)))];
    const old = entries.get(asset);
    return recorded === undefined || recorded === old?.recorded ? [] : [[asset, { ...old, asset, recorded }] as const];
  });
  return changed.length > 0 ? writingTags(project, new Map([...entries, ...changed]), version) : [];
}

/** `unknown` are the takes that name no spoken line. They are left out. */
export async function attaching(
  project: Project,
  language: string,
  takes: readonly Take[],
): Promise<{ version: number; edits: Edit[]; unknown: string[] }> {
  const ids = takes.map(({ id }) => id);
  const { version, words, edits } = await project.story.voiceLines(language, ids);
  const voices = voicesOf({ assets: project.assets() }, language);
  const arrivals = takes
    .filter(({ id }) => words.has(id))
    .map(({ id, extension, bytes }) => {
      const stem = voices.get(id)?.file.replace(/\.\w+$/, '') ?? `assets/voice/${language}/${id}`;
      return { file: `${stem}.${extension}`, bytes, replaces: true };
    });
  const files = arrivals.map(({ file }) => file);
  return {
    version,
    edits: [...edits, ...(await putting(project.assets(), arrivals)), ...noting(project, files, words, version)],
    unknown: ids.filter((id) => !words.has(id)),
  };
}

/** What makes recordings count as made for their lines as they stand. */
export async function accepting(
  project: Project,
  language: string,
  files: readonly string[],
): Promise<{ version: number; edits: Edit[] }> {
  const { words } = await project.story.voiceLines(
    language,
    files.map((file) => fileKey(stemOf(file))),
  );
  return { version: project.version, edits: noting(project, files, words, project.version) };
}

/** A file that another program or an agent brings counts as current when it is first seen. */
export function followRecordings(project: Project): void {
  async function note(files: string[]): Promise<void> {
    for (const [language, some] of Map.groupBy(files, languageOfVoice)) {
      try {
        const plan = await accepting(project, language, some);
        if (plan.edits.length > 0)
          project.commit({ ...plan, origin: { kind: 'outside' }, label: 'Found new recordings' });
      } catch (error) {
        // With no such language, or a file that cannot be read, they are noted when the project next opens.
        if (!(error instanceof Refusal)) project.emit('notice', (error as Error).message);
      }
    }
  }
  const isNew = (file: string): boolean => recordedFor(project, file) === undefined;
  void note(project.assets().flatMap(({ kind, file }) => (kind === 'voice' && isNew(file) ? file : [])));
  project.on('commit', ({ origin, files }) => {
    if (origin.kind === 'writer') return;
    const arrived = files.flatMap(({ kind, action, file }) => (kind === 'voice' && action !== 'delete' ? file : []));
    // Files that come with their tags, as from git, keep what those say.
    void note(files.some(({ kind }) => kind === 'tags') ? arrived.filter(isNew) : arrived);
  });
}
