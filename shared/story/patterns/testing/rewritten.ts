import { Text } from '@codemirror/state';
import { editsOf } from '../../../project/text-edit.ts';
import { patternQueries } from '../../queries/pattern.ts';
import { storyOf } from '../../testing/stories.ts';

/** A chapter without ids, after a rewrite. */
export function rewritten(script, pattern, replacement) {
  const { changes } = patternQueries.rewritePattern(storyOf(script), pattern, replacement);
  const text = Text.of(script.split('\n'));
  const [edit] = editsOf(
    changes.map((change) => change.edit),
    () => text,
  );
  return edit?.kind === 'edit' ? edit.changes.apply(text).toString() : script;
}
