import type { Scope } from '../../shared/contract/channel.ts';
import type { Parser } from '../../shared/story/parser.ts';
import type { FileChange } from '../project/project.ts';
import { visibleHunks } from './diffs.ts';
import { Blocked } from './permissions.ts';

const MEDIA_STATEMENTS = new Set(['background', 'show', 'hide', 'music', 'ambience', 'sound']);

/** What one file's change needs in itself. Deletes within the story are counted over a whole command, in deletes.ts. */
export function scopesOf(change: FileChange, parser: Parser): Scope[] {
  const { kind, action } = change;
  switch (kind) {
    case 'chapter': {
      const lines = visibleHunks(change).flatMap(({ removed, added }) => [...removed, ...added]);
      const scopes = lines.flatMap((line) => scopeOfLine(line, parser) ?? []);
      return action === 'edit' && scopes.length > 0 ? scopes : ['edit', ...scopes];
    }
    case 'manifest':
    case 'note':
    case 'translation':
    case 'theme':
      return [action === 'delete' ? 'delete' : 'edit'];
    case 'background':
    case 'sprite':
    case 'music':
    case 'sound':
    case 'voice':
      return action === 'create' ? ['media'] : action === 'delete' ? ['delete'] : ['media', 'delete'];
    default:
      throw new Blocked(`No permission covers changing ${change.file}. Ask the writer to do it.`);
  }
}

function scopeOfLine(line: string, parser: Parser): Scope | undefined {
  const { kind } = parser.parseLine(line);
  return kind === 'blank' ? undefined : MEDIA_STATEMENTS.has(kind) ? 'media' : 'edit';
}
