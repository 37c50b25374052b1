import { EditorView } from '@codemirror/view';
import { type ReactNode, useEffect, useRef } from 'react';
import { type Action, useAction } from '../actions.ts';
import { CaretPopup } from './assist/caret-popup.tsx';
import { SCRIPT_COMMANDS } from './assist/commands.ts';
import { scriptExtensions } from './extensions.ts';
import { mountText } from './text-view.ts';
import './script.css';
import './assist/assist.css';

export function ScriptEditor(): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => mountText(parent.current!, scriptExtensions), []);

  function inEditor(run: (view: EditorView) => unknown): unknown {
    const view = EditorView.findFromDOM(parent.current!);
    view?.focus();
    return view && run(view);
  }

  return (
    <>
      <div className="script" ref={parent} />
      <CaretPopup />
      {SCRIPT_COMMANDS.map(({ label, run }) => (
        <Offered key={label} label={label} run={() => inEditor(run)} />
      ))}
    </>
  );
}

function Offered(action: Action): ReactNode {
  useAction(action);
  return null;
}
