import { printable, type Outcome } from './outcome.ts';

const STORY_PROBLEM = 1;
const WRONG_USE = 2;

// Read ahead of parsing, since a failure to parse must be JSON too.
const json = process.argv.includes('--json');

// The exit code is set, never forced, so that a slow pipe still gets every byte.
export function print(outcome: Outcome): void {
  const printed = json ? JSON.stringify(outcome.json) : printable(outcome.text ?? '');
  if (printed) console.log(printed);
  if (outcome.problem) process.exitCode = STORY_PROBLEM;
}

export function fail(message: string): void {
  if (json) print({ json: { error: message } });
  else console.error(printable(`greenroom: ${message}`));
  process.exitCode = WRONG_USE;
}
