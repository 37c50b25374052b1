import { counted } from '../../shared/counted.ts';
import { importProject } from '../starter/import-project.ts';
import type { Outcome } from './outcome.ts';

export async function importGame(source: string, dir: string): Promise<Outcome> {
  const { root, statements, skipped, notes } = await importProject(source, dir);
  const lines = [
    ...skipped.map(({ file, line, reason }) => `${file}:${line}: ${reason}`),
    ...notes,
    `Imported ${counted(statements, 'statement')} into ${root}`,
    skipped.length > 0 ? `${skipped.length} did not come over as they were. Look for "// TODO" in the chapters.` : [],
  ];
  return { json: { statements, skipped, notes }, text: lines.flat().join('\n') };
}
