import type { TextMatches, TextSearch } from './answers.ts';
import { splitId } from './ids.ts';
import { bareLine } from './lines.ts';
import type { Story } from './story.ts';

/** The shown lines that hold some text, with its accents composed or not. */
export function findText(story: Story, { text, file, matchCase = false, limit = 100 }: TextSearch): TextMatches {
  const found: TextMatches = { matches: [], total: 0 };
  if (text === '') return found;
  const spellings = [...new Set([text, text.normalize('NFC'), text.normalize('NFD')])];
  const escaped = spellings.map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = new RegExp(escaped.join('|'), matchCase ? 'u' : 'iu');
  for (const section of story.sections(file)) {
    section.lines.forEach((stored, index) => {
      if (!pattern.test(stored)) return;
      const { shown } = splitId(bareLine(stored));
      const match = pattern.exec(shown);
      if (!match || found.total++ >= limit) return;
      found.matches.push({
        file: section.file,
        line: section.line + index + 1,
        scene: section.scene?.name,
        text: shown,
        from: match.index,
        to: match.index + match[0].length,
      });
    });
  }
  return found;
}
