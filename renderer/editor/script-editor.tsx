import { type ReactNode, useEffect, useRef } from 'react';
import { scriptExtensions } from './extensions.ts';
import { mountText } from './text-view.ts';
import './script.css';

export function ScriptEditor(): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => mountText(parent.current!, scriptExtensions), []);
  return <div className="script" ref={parent} />;
}
