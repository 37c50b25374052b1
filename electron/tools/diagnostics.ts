import { z } from 'zod';
import type { Diagnostic } from '../../shared/story/answers.ts';
import { existing, spelling } from './files.ts';
import { clip, fit, page, type Output } from './results.ts';
import { fileName, offset, readTool } from './tool.ts';

export const diagnosticTools = [
  readTool({
    name: 'check_story',
    description: 'List all errors and warnings, in the whole story or one file.',
    keywords: 'lint validate compile diagnostics problems issues mistakes syntax broken undefined',
    input: z.object({ file: fileName.optional(), offset }),
    label: () => 'Check the story',
    async read({ file, offset }, project) {
      const only = file && (spelling(file, project.files()) ?? existing('chapter', file, project));
      const { version, problems } = await project.problems();
      const diagnostics = only ? (problems.get(only) ?? []) : [...problems.values()].flat();
      const { items, ...rest } = page(errorsFirst(diagnostics), offset);
      return { version, diagnostics: items, ...rest };
    },
  }),
];

/** For the result of a write. */
export function listDiagnostics(all: readonly Diagnostic[]): Output {
  const diagnostics = fit(errorsFirst(all), 7000);
  const rest = all.length - diagnostics.length;
  return { diagnostics, ...(rest > 0 && { more: `${rest} more are new. Use check_story to list them all.` }) };
}

function errorsFirst(diagnostics: readonly Diagnostic[]): Output[] {
  return diagnostics
    .map(({ severity, code, message, file, line, source }) => ({
      severity,
      code,
      message: clip(message, 600),
      file,
      line,
      ...(source && { source }),
    }))
    .sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}
