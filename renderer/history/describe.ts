import { type Sitting, TYPING } from '../../shared/contract/history.ts';
import { stemOf } from '../../shared/project/paths.ts';
import { useWorkspace } from '../store.ts';

export const DAY = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });
export const TIME = new Intl.DateTimeFormat('en', { timeStyle: 'short' });

export function authorOf({ origin, first }: Sitting): string {
  if (origin.kind === 'agent') return origin.agent;
  return origin.kind === 'writer' || first === 1 ? 'You' : 'Another program';
}

export function labelOf({ label, file, first, origin }: Sitting): string {
  if (first === 1 && origin.kind === 'outside') return 'First opened';
  return label === TYPING ? `Typing in ${useWorkspace.getState().outline[file]?.title ?? stemOf(file)}` : label;
}
