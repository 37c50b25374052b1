import type { ParsedLine, Prose, Span } from './nodes.ts';

/** Where a line's plain words stand: its prose without names, markup and interpolation. */
export function proseText(line: ParsedLine): Span[] {
  return 'prose' in line ? textIn(line.prose) : [];
}

function textIn(prose: Prose): Span[] {
  return prose.flatMap((part) => {
    if (part.kind === 'text') return part;
    if (part.kind === 'style') return textIn(part.parts);
    if (part.kind === 'branch') return textIn([...part.whenTrue, ...part.whenFalse]);
    return part.kind === 'variation' ? textIn(part.alternatives.flat()) : [];
  });
}
