import type { Found, Search } from '../../contract/search.ts';
import { shownLine } from '../../project/stored-line.ts';
import { patternOf } from '../find-text.ts';
import { columnOf, scriptOf, type Searchable, type Setting, storyTextOf, wholeLines } from '../searchable.ts';
import { escapeProse, quotedProse } from '../spelling.ts';
import type { Story } from '../story.ts';

const LETTERS_AROUND = 60;

const SPELLINGS: Record<Setting, (text: string) => string> = {
  raw: (text) => text.replace(/\p{Cc}/gu, ' '),
  prose: escapeProse,
  alternative: (text) => escapeProse(text).replaceAll('|', '\\|'),
  quotes: (text) => quotedProse(text).slice(1, -1),
};

export const searchQueries = {
  /** Every match in the chapters, and then in the notes, which the model does not hold. */
  search(story: Story, search: Search, notes: readonly { file: string; lines: string[] }[], limit: number): Found {
    const found: Found = { matches: [], total: 0 };
    const pattern = patternOf(search.text, search.matchCase, search.wholeWord);
    const look = (within: Searchable, file: string, firstLine: number, lineAt: (index: number) => string): void =>
      within.each(pattern, (run, start, end) => {
        if (found.total++ >= limit) return;
        const line = lineAt(run.line);
        const [from, to] = [columnOf(run, start, line), columnOf(run, end, line)];
        const insert = SPELLINGS[run.setting](search.replacement);
        found.matches.push({
          edit: { file, line: firstLine + run.line + 1, from, to, insert },
          text: line.slice(from, to),
          before: lastWords(line.slice(Math.max(0, from - LETTERS_AROUND), from)),
          after: line.slice(to, to + LETTERS_AROUND),
        });
      });
    for (const section of story.sections()) {
      const within = search.storyTextOnly ? storyTextOf(section) : scriptOf(section);
      look(within, section.file, section.line, (index) => shownLine(section.lines[index]!));
    }
    for (const { file, lines } of notes) look(wholeLines(lines), file, 0, (index) => lines[index]!);
    return found;
  },
};

/** Few enough to leave the match in sight in a narrow pane, and whole where the script has spaces. */
function lastWords(text: string): string {
  return (/(?<=^|\s)(?:\S.{0,13})?$/u.exec(text) ?? /.{0,8}$/u.exec(text))![0];
}
