import { countColumn, type Extension, type Line, type Range } from '@codemirror/state';
import { Decoration, type DecorationSet, Direction, EditorView, ViewPlugin } from '@codemirror/view';
import type { Parser } from '../../shared/story/parser.ts';
import { storyDirection } from '../story-language.ts';
import { type Dir, lineDirection } from './line-direction.ts';

type Layer = 'marks' | 'isolates';
type Setting = Record<Layer, Range<Decoration>[]>;

const ISOLATE = {
  ltr: Decoration.mark({ attributes: { dir: 'ltr' }, bidiIsolate: Direction.LTR }),
  rtl: Decoration.mark({ attributes: { dir: 'rtl' }, bidiIsolate: Direction.RTL }),
};

/** Sets the lines in sight as a manuscript: by kind, with their own direction and a hanging indent. */
export function manuscript(parser: Parser): Extension {
  const story = storyDirection();
  // Typing changes one line, so the others keep their marks from the pass before.
  let known = new Map<string, Setting>();

  function decorate(view: EditorView): Record<Layer, DecorationSet> {
    const seen: typeof known = new Map();
    const all: Setting = { marks: [], isolates: [] };
    for (let at = view.viewport.from; at <= view.viewport.to;) {
      const line: Line = view.state.doc.lineAt(at);
      const setting = known.get(line.text) ?? settingOf(parser, line.text, view.state.tabSize, story);
      seen.set(line.text, setting);
      for (const layer of ['marks', 'isolates'] as const) {
        for (const { value, from, to } of setting[layer])
          all[layer].push(value.range(line.from + from, line.from + to));
      }
      at = line.to + 1;
    }
    known = seen;
    return { marks: Decoration.set(all.marks, true), isolates: Decoration.set(all.isolates, true) };
  }

  const plugin = ViewPlugin.define(
    (view) => ({
      layers: decorate(view),
      update({ docChanged, viewportChanged }) {
        if (docChanged || viewportChanged) this.layers = decorate(view);
      },
    }),
    { decorations: ({ layers }) => layers.marks },
  );
  const isolates = (view: EditorView) => view.plugin(plugin)?.layers.isolates ?? Decoration.none;
  return [
    EditorView.perLineTextDirection.of(true),
    plugin,
    // Outermost, so that no other mark cuts an isolate in two.
    EditorView.outerDecorations.of(isolates),
    EditorView.bidiIsolatedRanges.of(isolates),
  ];
}

function settingOf(parser: Parser, text: string, tabSize: number, story: Dir): Setting {
  const indentation = /^[ \t]*/.exec(text)![0];
  const line = parser.parseLine(text);
  const tokens = parser.highlight(text);
  const { dir, isolates } = lineDirection(text, line, tokens, story);
  // A half-typed direction is set as what it is becoming.
  const kind = (line.kind === 'broken' && line.intent) || line.kind;
  const attributes = { dir, style: `--indent: ${countColumn(indentation, tabSize)}` };
  const marks = [Decoration.line({ class: `line-${kind}`, attributes }).range(0)];
  if (indentation) marks.push(Decoration.mark({ class: 'indentation' }).range(0, indentation.length));
  for (const { type, from, to } of tokens) marks.push(Decoration.mark({ class: `token-${type}` }).range(from, to));
  return { marks, isolates: isolates.map(({ from, to, dir }) => ISOLATE[dir].range(from, to)) };
}
