import type { Lookup } from './check.ts';

export function syntax(look: Lookup): void {
  for (const statement of look.section.all) {
    if (statement.kind === 'broken') look.report('syntax', statement, statement, statement.message);
  }
}
