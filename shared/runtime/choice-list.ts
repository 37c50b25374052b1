import { Refusal } from '../refusal.ts';

/** Reads "1,3,2". `subject` is what the list is called where it was given. */
export function parseChoices(list: string, subject: string): number[] {
  const picks = list
    .normalize('NFKC')
    .split(/[\s,]+/)
    .filter(Boolean);
  const wrong = picks.find((pick) => !/^0*[1-9]\d*$/.test(pick));
  if (wrong) throw new Refusal(`${subject} takes numbers from 1, such as 1,3,2. "${wrong}" is not one.`);
  return picks.map(Number);
}

export function numbered(options: string[]): string {
  return options.map((option, index) => `  ${index + 1}. ${option}`).join('\n');
}
