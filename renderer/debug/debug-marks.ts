import { type Extension, RangeSet } from '@codemirror/state';
import { Decoration, EditorView, gutter, GutterMarker, ViewPlugin } from '@codemirror/view';
import { useWorkspace } from '../store.ts';
import { pausedPlace, toggleBreakpoint, useDebugger } from './debugger.ts';
import './marks.css';

class Dot extends GutterMarker {
  constructor(className: string) {
    super();
    this.elementClass = className;
  }
}

const PLAIN = new Dot('breakpoint');
const CONDITIONAL = new Dot('breakpoint breakpoint-conditional');
const PAUSED = Decoration.line({ class: 'line-paused' });

/** A margin for breakpoints, and a tint on the line at which the story is paused. */
export const debugMarks: Extension = [
  gutter({
    class: 'breakpoint-margin',
    renderEmptyElements: true,
    markers({ state: { doc } }) {
      const open = useWorkspace.getState().file;
      const here = useDebugger.getState().breakpoints.filter(({ file, line }) => file === open && line <= doc.lines);
      return RangeSet.of(
        here.map(({ line, condition }) => (condition ? CONDITIONAL : PLAIN).range(doc.line(line).from)),
        true,
      );
    },
    domEventHandlers: {
      mousedown({ state }, { from }, event) {
        if ((event as MouseEvent).button === 0) toggleBreakpoint(state.doc.lineAt(from).number);
        return true;
      },
    },
  }),
  EditorView.decorations.of(({ state: { doc } }) => {
    const place = pausedPlace(useDebugger.getState());
    const isHere = place && place.file === useWorkspace.getState().file && place.line <= doc.lines;
    return isHere ? Decoration.set(PAUSED.range(doc.line(place.line).from)) : Decoration.none;
  }),
  ViewPlugin.define((view) => ({ destroy: useDebugger.subscribe(() => view.dispatch({})) })),
];
