import type { Prose } from '../runtime/program.ts';

/** The words of a line or an option as they are written, whatever the state of play. */
export function wording(prose: Prose): string {
  return spelled(prose).replace(/\s+/g, ' ').trim();
}

function spelled(prose: Prose): string {
  const texts = prose.map((part) => {
    if (typeof part === 'string') return part;
    if (part.op === 'style') return spelled(part.prose);
    if (part.op === 'pause') return '';
    if (part.op === 'value')
      return typeof part.value === 'object' && 'name' in part.value ? `{${part.value.name}}` : '{…}';
    return `{${(part.op === 'if' ? [part.yes, part.no] : part.variants).map(spelled).join('|')}}`;
  });
  return texts.join('');
}
