import { ChangeSet, type Text } from '@codemirror/state';
import { Refusal } from '../../shared/refusal.ts';
import { clip } from './results.ts';

export interface Replacement {
  find: string;
  replace: string;
  line?: number;
}

const MAX_NAMED_LINES = 10;

/** Every `find` is looked up in the same text, so that none depends on another. */
export function changesFor(file: string, text: Text, replacements: readonly Replacement[]): ChangeSet {
  const whole = text.toString();
  const specs = replacements
    .map((replacement) => {
      const from = locate(file, text, whole, replacement);
      return { from, to: from + replacement.find.length, insert: replacement.replace };
    })
    .sort((a, b) => a.from - b.from);
  const clash = specs.find(({ from }, index) => index > 0 && from < specs[index - 1]!.to);
  if (clash) {
    throw new Refusal(`Two edits overlap at line ${text.lineAt(clash.from).number} of ${file}. Make them one edit.`);
  }
  return ChangeSet.of(specs, text.length);
}

function locate(file: string, text: Text, whole: string, { find, line }: Replacement): number {
  if (find === '') {
    if (whole === '') return 0;
    throw new Refusal('An empty find says nothing of where. To insert, find a line and repeat it in replace.');
  }
  const quoted = JSON.stringify(clip(find, 80));
  const matches = matchesIn(whole, find, 0, whole.length);
  if (matches.length === 1) return matches[0]!;
  if (matches.length === 0) throw new Refusal(`${quoted} is not in ${file} at that version. ${hint(text, find)}`);

  const lines = [...new Set(matches.map((at) => text.lineAt(at).number))];
  const where = `lines ${lines.join(', ')}${matches.length > MAX_NAMED_LINES ? ' and more' : ''}`;
  if (line === undefined) {
    throw new Refusal(`${quoted} is in ${file} more than once, at ${where}. Pick one with line, or find more text.`);
  }
  const picked = line <= text.lines ? matchesIn(whole, find, text.line(line).from, text.line(line).to) : [];
  if (picked.length === 1) return picked[0]!;
  throw new Refusal(
    picked.length === 0
      ? `${quoted} does not start on line ${line} of ${file}. It starts at ${where}.`
      : `${quoted} is on line ${line} of ${file} more than once. Find more of the line.`,
  );
}

/** The first few matches that start between `from` and `to`. */
function matchesIn(whole: string, find: string, from: number, to: number): number[] {
  const matches: number[] = [];
  for (let at = whole.indexOf(find, from); at >= 0 && at <= to; at = whole.indexOf(find, at + 1)) {
    if (matches.push(at) > MAX_NAMED_LINES) break;
  }
  return matches;
}

/** Most misses are a slip of spacing, case, accents or quotes, so the line that was probably meant is shown. */
function hint(text: Text, find: string): string {
  const wanted = loosely(find.trim().split('\n', 1)[0]!);
  let number = 0;
  for (const line of text.iterLines()) {
    number++;
    if (wanted && loosely(line).includes(wanted)) {
      return `Line ${number} is close: ${JSON.stringify(clip(line, 300))}. Copy the text exactly, indentation too.`;
    }
  }
  return 'Read the text again and copy it exactly.';
}

function loosely(line: string): string {
  return line
    .normalize()
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, '');
}
