import type { PatternMatch, PatternMatches, PatternRewrite } from '../patterns/answers.ts';
import { shownLine } from '../../project/stored-line.ts';
import { Refusal } from '../../refusal.ts';
import { bareLine } from '../lines.ts';
import { textOfCapture, textOfStatements } from '../patterns/captures.ts';
import { UNSPOKEN_BLOCK } from '../patterns/fragment.ts';
import { Matcher, type Site } from '../patterns/match.ts';
import { parseReplacement } from '../patterns/replacement.ts';
import { editOf, rewriteSection } from '../patterns/rewrite.ts';
import { parsePattern } from '../patterns/shape.ts';
import type { Script } from '../script.ts';
import type { Section } from '../section.ts';

const MAX_REWRITTEN = 100_000;

export const patternQueries = {
  /** In one chapter, or in all. */
  findPattern(story: Script, text: string, limit: number, file?: string): PatternMatches {
    const pattern = parsePattern(story.parser, text);
    const matcher = new Matcher(pattern);
    const isOneLine =
      pattern.fragment.lines.filter(({ whole }) => !whole?.name.startsWith(UNSPOKEN_BLOCK)).length === 1;
    const found: PatternMatches = { matches: [], total: 0 };
    for (const section of story.sections(file)) {
      for (const site of matcher.sitesIn(section)) {
        if (found.total++ < limit) found.matches.push(matchOf(site, section, isOneLine));
      }
    }
    return found;
  },

  /** A site that would say the same afterwards is left as it is written, and is not counted. */
  rewritePattern(story: Script, text: string, replacementText: string, file?: string): PatternRewrite {
    const pattern = parsePattern(story.parser, text);
    const replacement = parseReplacement(story.parser, replacementText, pattern);
    const matcher = new Matcher(pattern);
    const rewrite: PatternRewrite = { sites: 0, changes: [] };
    // A replacement's prose is written as it is spaced, which would even out the spacing that a pattern overlooks.
    if (replacementText === text) return rewrite;
    for (const section of story.sections(file)) {
      const sites = matcher.sitesIn(section);
      if (sites.length === 0) continue;
      const isLast = story.sections(section.file).at(-1) === section;
      for (const rewritten of rewriteSection(story.parser, section, sites, replacement)) {
        const removed = section.lines.slice(rewritten.line, rewritten.lastLine + 1).map((line) => shownLine(line));
        rewrite.changes.push({ edit: editOf(section, rewritten, isLast), removed, added: rewritten.lines });
        rewrite.sites += rewritten.sites.size;
      }
      if (rewrite.sites > MAX_REWRITTEN) {
        throw new Refusal(`That would rewrite over ${MAX_REWRITTEN.toLocaleString('en')} places. Narrow the pattern.`);
      }
    }
    return rewrite;
  },

  /** Counts every site, and lists only the first. */
  previewRewrite(story: Script, text: string, replacementText: string, limit: number): PatternRewrite {
    const { sites, changes } = patternQueries.rewritePattern(story, text, replacementText);
    return { sites, changes: changes.slice(0, limit) };
  },
};

function matchOf({ line, from, to, statements, captures }: Site, section: Section, isOneLine: boolean): PatternMatch {
  const named: Record<string, string> = {};
  for (const capture of captures) {
    const { name } = capture.hole;
    if (name && !name.startsWith(UNSPOKEN_BLOCK) && !Object.hasOwn(named, name))
      named[name] = textOfCapture(capture, section);
  }
  const text =
    statements && !isOneLine ? textOfStatements(statements, section) : bareLine(section.lines[line]!).slice(from, to);
  return { file: section.file, line: section.line + line + 1, column: from, text, captures: named };
}
