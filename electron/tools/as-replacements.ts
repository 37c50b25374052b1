import type { Text } from '@codemirror/state';
import { editsOf, type TextEdit } from '../../shared/project/text-edit.ts';
import type { Replacement } from './replacements.ts';

/** Edits as `edit_script` takes them. Each finds whole lines, with some words in them. */
export function asReplacements(
  edits: readonly TextEdit[],
  textOf: (file: string) => Text | undefined,
): (Replacement & { file: string })[] {
  return editsOf(edits, textOf).flatMap((edit) => {
    if (edit.kind !== 'edit') return [];
    const { file, changes } = edit;
    const text = textOf(file)!;
    const spans: { from: number; to: number }[] = [];
    changes.iterChangedRanges((start, end) => {
      const span = withWords(text, start, end);
      const last = spans.at(-1);
      if (last && span.from <= last.to) last.to = Math.max(last.to, span.to);
      else spans.push(span);
    });
    const after = changes.apply(text);
    return spans.map(({ from, to }) => ({
      file,
      line: text.lineAt(from).number,
      find: text.sliceString(from, to),
      replace: after.sliceString(changes.mapPos(from, -1), changes.mapPos(to, 1)),
    }));
  });
}

function withWords(text: Text, start: number, end: number): { from: number; to: number } {
  let [{ from }, { to }] = [text.lineAt(start), text.lineAt(end)];
  while (from > 0 && !text.sliceString(from, to).trim()) from = text.lineAt(from - 1).from;
  while (to < text.length && !text.sliceString(from, to).trim()) to = text.lineAt(to + 1).to;
  return { from, to };
}
