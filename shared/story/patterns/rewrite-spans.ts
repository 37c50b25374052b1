import { shownLine } from '../../project/stored-line.ts';
import type { Span } from '../nodes.ts';
import type { Parser } from '../parser.ts';
import type { Section } from '../section.ts';
import { textOfCapture } from './captures.ts';
import { holeOf, type Fragment } from './fragment.ts';
import type { Hole } from './holes.ts';
import type { Site } from './match.ts';
import { levelOf, levelsNeeded, TIGHTEST } from './precedence.ts';
import { bracketed, captureFor, fillLine, meanTheSame, type Piece } from './replacement.ts';

/** New text for the lines `line` to `lastLine` of a section, and the sites that it stands for. */
export interface Rewritten {
  line: number;
  lastLine: number;
  lines: string[];
  sites: Set<Site>;
}

/** Rewrites sites that lie within lines. One inside another's capture is rewritten too. */
export function rewriteSpans(parser: Parser, section: Section, all: Site[], replacement: Fragment): Rewritten[] {
  const needed = levelsNeeded(section.expressions);
  const [template] = replacement.lines;
  const whole = replacement.kind === 'expression' ? replacement.expression : undefined;

  return [...Map.groupBy(all, ({ line }) => line)].flatMap(([line, inLine]) => {
    const shown = shownLine(section.lines[line]!);
    const sites = new Set<Site>();

    function replace(site: Site): Piece {
      sites.add(site);
      const inner = inLine.slice(inLine.indexOf(site) + 1);
      const pieceFor = (hole: Hole): Piece => {
        const capture = captureFor(hole, replacement, site.captures)!;
        if (!('span' in capture)) return { text: textOfCapture(capture, section), level: TIGHTEST };
        const { span, expression } = capture;
        const same = inner.find(({ from, to }) => from === span.from && to === span.to);
        if (same) return replace(same);
        return { text: within(span, inner), level: expression ? levelOf(expression, shown) : TIGHTEST };
      };
      const level = whole ? levelOf(whole, template!.filled) : TIGHTEST;
      const only = whole && !template!.typed.startsWith('(') && holeOf(whole, replacement.holes);
      return only ? pieceFor(only) : { text: fillLine(template!, pieceFor), level };
    }

    function within({ from, to }: Span, candidates: Site[]): string {
      let text = '';
      for (const site of candidates) {
        if (site.from < from || site.to > to) continue;
        const needs = site.expression?.from === site.from ? (needed.get(site.expression) ?? 0) : 0;
        const [before, piece] = [text + shown.slice(from, site.from), bracketed(replace(site), needs)];
        text = whole ? apart(before, piece) : before + piece;
        if (whole && wouldFuse(text, shown.slice(site.to, to))) text += ' ';
        from = site.to;
      }
      return text + shown.slice(from, to);
    }

    const rewritten = within({ from: 0, to: shown.length }, inLine);
    const isSame = meanTheSame(parser.parseLine(rewritten), parser.parseLine(shown));
    return isSame ? [] : { line, lastLine: line, lines: [rewritten], sites };
  });
}

/** `not"a"` has no space to keep `not` from a name that takes the string's place. */
function wouldFuse(left: string, right: string): boolean {
  return /^\p{ID_Continue}{2}$/u.test(left.slice(-1) + right.slice(0, 1));
}

function apart(left: string, right: string): string {
  return wouldFuse(left, right) ? `${left} ${right}` : left + right;
}
