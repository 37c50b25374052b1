import { countColumn, type Extension, type Line, type Range } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from '@codemirror/view';
import type { Parser } from '../../shared/story/parser.ts';

/** Sets the lines in sight as a manuscript: by kind, with their own direction and a hanging indent. */
export function manuscript(parser: Parser): Extension {
  // Typing changes one line, so the others keep their marks from the pass before.
  let known = new Map<string, Range<Decoration>[]>();

  function decorate(view: EditorView): DecorationSet {
    const seen: typeof known = new Map();
    const ranges: Range<Decoration>[] = [];
    for (let at = view.viewport.from; at <= view.viewport.to;) {
      const line: Line = view.state.doc.lineAt(at);
      const marks = known.get(line.text) ?? marksOf(parser, line.text, view.state.tabSize);
      seen.set(line.text, marks);
      for (const { value, from, to } of marks) ranges.push(value.range(line.from + from, line.from + to));
      at = line.to + 1;
    }
    known = seen;
    return Decoration.set(ranges, true);
  }

  return [
    EditorView.perLineTextDirection.of(true),
    ViewPlugin.define(
      (view) => ({
        marks: decorate(view),
        update({ docChanged, viewportChanged }) {
          if (docChanged || viewportChanged) this.marks = decorate(view);
        },
      }),
      { decorations: ({ marks }) => marks },
    ),
  ];
}

function marksOf(parser: Parser, text: string, tabSize: number): Range<Decoration>[] {
  const indentation = /^[ \t]*/.exec(text)![0];
  const line = parser.parseLine(text);
  // A half-typed direction is set as what it is becoming.
  const kind = (line.kind === 'broken' && line.intent) || line.kind;
  const attributes = { dir: 'auto', style: `--indent: ${countColumn(indentation, tabSize)}` };
  const marks = [Decoration.line({ class: `line-${kind}`, attributes }).range(0)];
  if (indentation) marks.push(Decoration.mark({ class: 'indentation' }).range(0, indentation.length));
  for (const { type, from, to } of parser.highlight(text)) {
    marks.push(Decoration.mark({ class: `token-${type}` }).range(from, to));
  }
  return marks;
}
