import type { Health } from '../contract/health.ts';
import { counted } from '../counted.ts';
import { PROOF_SEVERITIES, type ProofCode } from './proof.ts';

export const isFault = ({ code }: { code: ProofCode }): boolean => PROOF_SEVERITIES[code] === 'error';

/** What is still open about a place that is undecided. */
export const QUESTIONS: Record<ProofCode, string> = {
  'no-options': 'Can this choice run out of options?',
  'endless-loop': 'Can a reader be trapped here?',
  'runtime-error': 'Can this line fail?',
  'unreachable-line': 'Can a reader get here?',
  'impossible-option': 'Is this option ever on offer?',
  'unreachable-ending': 'Can a reader reach this ending?',
};

/** In a sentence, and claiming no more than was proved. */
export function verdictOf({ complete, findings }: Health): string {
  const faults = findings.filter(isFault).length;
  const shut = findings.length - faults;
  if (faults > 0) return `A reader can get stuck in ${complete ? '' : 'at least '}${counted(faults, 'place')}.`;
  if (!complete) return 'No reader was seen to get stuck, but the proof is not complete.';
  if (shut > 0) return `No reader gets stuck, but ${counted(shut, 'part')} of the story cannot be reached.`;
  return 'Every line and ending can be reached, and no reader gets stuck.';
}
