import { Conflict, type Edit } from '../../shared/project/change.ts';
import { editsOf } from '../../shared/project/text-edit.ts';
import type { TranslationWrite } from '../../shared/story/queries/translation.ts';
import { languageOfFile, languageTag } from '../../shared/translation/language.ts';
import type { ProjectView } from '../tools/tool.ts';

/**
 * The edits of one Change against `version`, which write translations or bring a file up to date. A language that has
 * no file is started.
 */
export async function translationEdits(
  project: Pick<ProjectView, 'story' | 'text' | 'files' | 'version'>,
  version: number,
  write: Omit<TranslationWrite, 'base'>,
): Promise<Edit[]> {
  const language = languageTag(write.language);
  const existing = project.files('translation').find((file) => languageOfFile(file) === language);
  const before = existing ? project.text(existing, version) : undefined;
  if (existing && !before) throw new Conflict(`${existing} was made after version ${version}.`, existing);
  const base = before && !project.text(existing!)?.eq(before) ? before.toString() : undefined;
  const plan = await project.story.translationPlan({ ...write, base });

  // The translation of a line as it was must not pass for that of the line as it is.
  for (const [file, originals] of plan.version === version ? [] : Map.groupBy(plan.originals, (each) => each.file)) {
    const read = project.text(file, version)?.toString();
    const changed = originals.find(({ text }) => !read?.includes(text));
    if (changed) throw new Conflict(`Line ${changed.id} has changed, and now reads: ${changed.text}`, file);
  }
  if (plan.text !== undefined) return [{ kind: 'create', file: plan.file, text: plan.text }];
  return editsOf(plan.edits, () => before);
}
