import type { Scope } from '../../shared/contract/channel.ts';
import type { Parser } from '../../shared/story/parser.ts';
import type { FileChange } from '../project/project.ts';
import { changesCues, isStaging } from './cues.ts';
import { visibleHunks } from './diffs.ts';
import { Blocked } from './permissions.ts';

/** What a change needs in itself. Deletes within the story are counted over a whole command, in deletes.ts. */
export function scopesOf(files: readonly FileChange[], parser: Parser): Scope[] {
  const { chapters = [], others = [] } = Object.groupBy(files, ({ kind }) =>
    kind === 'chapter' ? 'chapters' : 'others',
  );
  return [...(chapters.length > 0 ? scopesOfChapters(chapters, parser) : []), ...others.flatMap(scopesOfFile)];
}

function scopesOfChapters(chapters: readonly FileChange[], parser: Parser): Scope[] {
  if (!changesCues(chapters, parser)) return ['edit'];
  const isOnlyStaging = (change: FileChange): boolean =>
    change.action === 'edit' &&
    visibleHunks(change)
      .flatMap(({ removed, added }) => [...removed, ...added])
      .every((line) => line.trim() === '' || isStaging(parser.parseLine(line)));
  return chapters.every(isOnlyStaging) ? ['media'] : ['edit', 'media'];
}

function scopesOfFile({ file, kind, action }: FileChange): Scope[] {
  switch (kind) {
    case 'manifest':
    case 'note':
    case 'translation':
    case 'theme':
    case 'test':
      return [action === 'delete' ? 'delete' : 'edit'];
    case 'tags':
      return [action === 'delete' ? 'delete' : 'media'];
    case 'background':
    case 'sprite':
    case 'music':
    case 'sound':
    case 'voice':
      return action === 'delete' ? ['delete'] : action === 'edit' ? ['media', 'delete'] : ['media'];
    default:
      throw new Blocked(`No permission covers changing ${file}. Ask the writer to do it.`);
  }
}
