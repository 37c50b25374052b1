import type { Diagnostic } from '../../shared/story/answers.ts';

/** The diagnostics of each file that has any. A file's list is the same object for as long as it does not change. */
export type Problems = ReadonlyMap<string, Diagnostic[]>;

/** Null for a file that has none any more. */
export type ProblemChanges = [file: string, diagnostics: Diagnostic[] | null][];

export function problemChanges(before: Problems, after: Problems): ProblemChanges {
  const changes: ProblemChanges = [...after].filter(([file, found]) => !areSame(before.get(file), found));
  for (const file of before.keys()) if (!after.has(file)) changes.push([file, null]);
  return changes;
}

export function withChanges(before: Problems, changes: ProblemChanges): Problems {
  if (changes.length === 0) return before;
  const after = new Map(before);
  for (const [file, found] of changes) {
    if (found) after.set(file, found);
    else after.delete(file);
  }
  return after;
}

export function joined(problems: Problems, more: Problems): Problems {
  return withChanges(
    problems,
    [...more].map(([file, found]) => [file, [...(problems.get(file) ?? []), ...found]]),
  );
}

function areSame(a: Diagnostic[] | undefined, b: Diagnostic[]): boolean {
  return a === b || (a?.length === b.length && a.every((found, at) => isSame(found, b[at]!)));
}

function isSame(a: Diagnostic, b: Diagnostic): boolean {
  return (
    a.line === b.line &&
    a.from === b.from &&
    a.to === b.to &&
    a.severity === b.severity &&
    a.code === b.code &&
    a.message === b.message
  );
}
