import type { Text } from '@codemirror/state';
import { type About, parseTags, printTags, type TagEntry, tagKey } from '../../shared/project/asset-tags.ts';
import type { Edit } from '../../shared/project/change.ts';
import { diffLines } from '../../shared/project/diff-lines.ts';
import { assetOf, TAGS } from '../../shared/project/paths.ts';
import { changesOf } from '../../shared/project/shown-changes.ts';
import type { Project } from '../project/project.ts';

type Texts = Pick<Project, 'files' | 'text' | 'version'>;

export interface Tags {
  entries: ReadonlyMap<string, TagEntry>;
  /** Why the file cannot be read. It then counts as empty, and is never written. */
  problem?: Error;
}

const NONE: Tags = { entries: new Map() };
const parsed = new WeakMap<Text, Tags>();

const fileOfTags = (project: Texts): string => project.files('tags')[0] ?? TAGS;

/** Keeps its identity until the file changes. */
export function tagsOf(project: Texts, version = project.version): Tags {
  const text = project.text(fileOfTags(project), version);
  if (!text) return NONE;
  if (!parsed.has(text)) {
    try {
      parsed.set(text, { entries: parseTags(text.toJSON()) });
    } catch (error) {
      parsed.set(text, { ...NONE, problem: error as Error });
    }
  }
  return parsed.get(text)!;
}

/** What is left out of `about` stays as it was. */
export function describing(project: Texts, file: string, about: About, version: number): Edit[] {
  const { entries, problem } = tagsOf(project, version);
  if (problem) throw problem;
  const asset = tagKey(file);
  const old = entries.get(asset);
  const tags = [...new Set((about.tags ?? old?.tags ?? []).map((tag) => tag.trim()).filter(Boolean))];
  const description = (about.description ?? old?.description ?? '').trim();
  const next = new Map(entries).set(asset, { asset, ...old, tags, description });
  if (tags.length === 0 && !description) next.delete(asset);
  return writingTags(project, next, version);
}

/** What keeps the tags with the assets that `edits` rename or delete. */
export function tagsFollowing(project: Texts, edits: readonly Edit[], version: number): Edit[] {
  const { entries } = tagsOf(project, version);
  const refilled = new Set(edits.filter(({ kind }) => kind === 'put-asset').map(({ file }) => tagKey(file)));
  const leaving = edits.filter(
    ({ kind, file }) =>
      (kind === 'rename' || kind === 'delete') &&
      assetOf(file) &&
      entries.has(tagKey(file)) &&
      !refilled.has(tagKey(file)),
  );
  if (leaving.length === 0) return [];
  const next = new Map(entries);
  for (const { file } of leaving) next.delete(tagKey(file));
  for (const edit of leaving) {
    if (edit.kind === 'rename')
      next.set(tagKey(edit.to), { ...entries.get(tagKey(edit.file)), asset: tagKey(edit.to) });
  }
  return writingTags(project, next, version);
}

export function writingTags(project: Texts, entries: Tags['entries'], version: number): Edit[] {
  const file = fileOfTags(project);
  const [before, text] = [project.text(file, version), printTags(entries)];
  if (!before) return text ? [{ kind: 'create', file, text }] : [];
  return [{ kind: 'edit', file, changes: changesOf(diffLines(before.toJSON(), text.split('\n')), before) }];
}
