import { FileText, TextSelect } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Context } from '../../shared/contract/channel.ts';

/** What goes to the agent along with a command. */
export function ContextChip({ context: { page, file, scene, line, selection } }: { context: Context }): ReactNode {
  const parts = [page, file?.split('/').at(-1), scene, selection ? selected(selection) : line && `line ${line}`];
  const label = parts.filter(Boolean).join(' · ');
  if (!label) return null;
  return (
    <span className="context-chip" title={selection?.text.slice(0, 500) ?? label}>
      {selection ? <TextSelect /> : <FileText />}
      <span className="truncated">{label}</span>
    </span>
  );
}

function selected({ fromLine, toLine }: NonNullable<Context['selection']>): string {
  return fromLine === toLine ? `line ${fromLine} selected` : `lines ${fromLine}–${toLine} selected`;
}
