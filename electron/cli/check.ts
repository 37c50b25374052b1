import { counted } from '../../shared/counted.ts';
import { splitLines } from '../../shared/project/hunks.ts';
import { shownLine } from '../../shared/project/stored-line.ts';
import type { Diagnostic } from '../../shared/story/answers.ts';
import { Script } from '../../shared/story/script.ts';
import { fileProblems, unreadableProblem } from '../project/file-problems.ts';
import { Folder } from '../project/folder.ts';
import { readProject } from '../project/read-project.ts';
import { briefParser } from './brief-parser.ts';
import type { Outcome } from './outcome.ts';

const EXCERPT_WIDTH = 100;

export async function check(dir: string): Promise<Outcome> {
  const { manifest, chapters, translations, assets, unreadable } = readProject(dir);
  // What reads PO files takes longer to load than a short story does to check.
  const Model = translations.length > 0 ? (await import('../../shared/story/story.ts')).Story : Script;
  const story = new Model(await briefParser());
  const contents = { ...manifest, assets, chapters, translations };
  story.update(contents);
  const diagnostics: Diagnostic[] = [
    ...unreadable.map(unreadableProblem),
    ...story.diagnostics(),
    ...fileProblems(new Folder(dir)),
  ];

  return {
    json: { diagnostics },
    get text() {
      if (diagnostics.length === 0) return `No problems in ${counted(chapters.length, 'chapter')}.`;
      return report(diagnostics, [...chapters, ...translations]);
    },
    problem: diagnostics.some(isError),
  };
}

function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}

function report(diagnostics: Diagnostic[], texts: { file: string; text: string }[]): string {
  const troubled = new Set(diagnostics.map(({ file }) => file));
  const lines = new Map(
    texts.filter(({ file }) => troubled.has(file)).map(({ file, text }) => [file, splitLines(text)]),
  );
  const errors = diagnostics.filter(isError).length;
  return [
    ...diagnostics.map((diagnostic) => described(diagnostic, lines.get(diagnostic.file)?.[diagnostic.line - 1])),
    `${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}`,
  ].join('\n\n');
}

function described({ file, line, from, to, severity, code, message }: Diagnostic, stored: string | undefined): string {
  if (stored === undefined) return `${file}${line > 1 ? `:${line}` : ''}: ${severity}: ${message} [${code}]`;
  const start = Math.max(0, from - EXCERPT_WIDTH / 2);
  const excerpt = shownLine(stored)
    .slice(start, start + EXCERPT_WIDTH)
    .replaceAll('\t', ' ');
  const marks = '^'.repeat(Math.max(1, Math.min(to - start, excerpt.length) - (from - start)));
  return [
    `${file}:${line}:${from + 1}: ${severity}: ${message} [${code}]`,
    `  ${line} | ${excerpt}`,
    `  ${' '.repeat(String(line).length)} | ${' '.repeat(from - start)}${marks}`,
  ].join('\n');
}
