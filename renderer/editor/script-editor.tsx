import { type ReactNode, useEffect, useRef, useState } from 'react';
import runtime from 'web-tree-sitter/web-tree-sitter.wasm?url';
import grammar from '../../grammars/story/story.wasm?url';
import { Parser } from '../../shared/story/parser.ts';
import { report } from '../notices.ts';
import { mountScript } from './script-view.ts';
import './script.css';

const loading = Parser.load({ runtime, grammar });

export function ScriptEditor(): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const [parser, setParser] = useState<Parser>();
  useEffect(() => void loading.then(setParser, report), []);
  useEffect(() => parser && mountScript(parent.current!, parser), [parser]);
  return <div className="script" ref={parent} />;
}
