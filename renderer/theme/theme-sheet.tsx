import { css } from '@codemirror/lang-css';
import { syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { Palette } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { ask } from '../bridge.ts';
import { mountText } from '../editor/text-view.ts';
import { report } from '../notices.ts';
import { reveal } from '../store.ts';
import { Button, EmptyState } from '../ui/index.ts';
import { useAnswer } from '../use-answer.ts';
import { ThemeControls } from './theme-controls.tsx';
import './theme-sheet.css';

const askTheme = () => ask('storyTheme');

function themeExtensions(): Extension {
  return [EditorView.contentAttributes.of({ 'aria-label': 'Theme CSS' }), css(), syntaxHighlighting(classHighlighter)];
}

/** For while theme.css is the open text. */
export function ThemeSheet(): ReactNode {
  const theme = useAnswer(askTheme);
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => mountText(parent.current!, themeExtensions), []);
  return (
    <div className="note theme">
      <h2>Theme</h2>
      <p className="sheet-hint">The stage shows each change. For a typeface of your own, put it in assets/fonts.</p>
      <ThemeControls fonts={theme?.fonts ?? []} />
      <div className="note-text" ref={parent} />
    </div>
  );
}

/** Opens the theme as soon as there is one. */
export function ThemeDoor(): ReactNode {
  const theme = useAnswer(askTheme);
  const file = theme?.file;
  useEffect(() => {
    if (file) reveal(file, 1, { focus: false });
  }, [file]);
  if (!theme || file) return null;
  return (
    <EmptyState icon={Palette} title="Your game has the usual look">
      <p>A theme gives it colours and a typeface of its own.</p>
      <Button onPress={() => void ask('addTheme').catch(report)}>Make a theme</Button>
    </EmptyState>
  );
}
