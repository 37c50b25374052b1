import type { Diagnostic } from '../answers.ts';
import { inStoryOrder, toDiagnostic, type StoryView } from './check.ts';

export function duplicateId({ index }: StoryView): Diagnostic[] {
  const { repeated } = index.ids;
  if (repeated.size === 0) return [];
  const files = new Set([...repeated.values()].flat());
  const lines = [...index.sections()]
    .filter(({ file }) => files.has(file))
    .flatMap((section) =>
      section.all
        .filter(({ line }) => repeated.has(section.writtenIds[line] ?? ''))
        .map((statement) => ({ section, statement })),
    );
  const seen = new Set<string>();
  return inStoryOrder(lines).flatMap(({ section, statement: { id, line, from, to } }) => {
    if (seen.size < seen.add(id).size) return [];
    const message = `An earlier line has the same id, ^${id}, so saves and translations would mix them up. Give this line a new id.`;
    return toDiagnostic(section, { code: 'duplicate-id', message, line, from, to });
  });
}
