import { shownLine } from '../project/stored-line.ts';
import type { TextMatches, TextSearch } from './answers.ts';
import { type Run, scriptOf } from './searchable.ts';
import type { Story } from './story.ts';

const ACCENT = '[\\u0300-\\u036f]';
const WORD_LETTER = '[\\p{L}\\p{N}\\p{M}_]';

/** Matches text as it is typed, within one line, with each of its accents composed or not. */
export function patternOf(text: string, matchCase = false, wholeWord = false): RegExp {
  if (text === '' || text.includes('\n')) return /(?!)/g;
  const letters = text.match(/\P{M}\p{M}*|\p{M}+/gu)!.map((letter) => {
    const spellings = [...new Set([letter, letter.normalize('NFC'), letter.normalize('NFD')])];
    return `(?:${spellings.map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|')})`;
  });
  const [before, after] = wholeWord ? [`(?<!${WORD_LETTER})`, WORD_LETTER] : ['', ACCENT];
  return new RegExp(`${before}${letters.join('')}(?!${after})`, matchCase ? 'gu' : 'giu');
}

/** The shown lines that hold some text. */
export function findText(story: Story, { text, file, matchCase, limit = 100 }: TextSearch): TextMatches {
  const found: TextMatches = { matches: [], total: 0 };
  const pattern = patternOf(text, matchCase);
  let last: Run | undefined;
  for (const section of story.sections(file)) {
    scriptOf(section).each(pattern, (run, from, to) => {
      if (run === last) return;
      last = run;
      if (found.total++ >= limit) return;
      found.matches.push({
        file: section.file,
        line: section.line + run.line + 1,
        scene: section.scene?.name,
        text: shownLine(section.lines[run.line]!),
        from,
        to,
      });
    });
  }
  return found;
}
