import { type ReactNode, useEffect, useRef } from 'react';
import { parser } from '../parser.ts';
import { mountScript } from './script-view.ts';
import './script.css';

export function ScriptEditor(): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => mountScript(parent.current!, parser), []);
  return <div className="script" ref={parent} />;
}
