import { counted } from '../../shared/counted.ts';
import { importProject } from '../starter/import-project.ts';
import { printable, type Outcome } from './outcome.ts';

export async function importGame(source: string, dir: string): Promise<Outcome> {
  const { root, statements, skipped, notes } = await importProject(source, dir, show).finally(() => show(''));
  const lines = [
    ...skipped.map(({ file, line, reason }) => `${file}:${line}: ${reason}`),
    ...notes,
    `Imported ${counted(statements, 'statement')} into ${root}`,
    skipped.length > 0 ? `${skipped.length} did not come over as they were. Look for "// TODO" in the chapters.` : [],
  ];
  return { json: { statements, skipped, notes }, text: lines.flat().join('\n') };
}

/** Progress takes one line of a terminal, and never reaches a pipe or a log. */
function show(doing: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.write(printable(doing).slice(0, stderr.columns - 1));
  stderr.clearLine(1);
}
