import { derivedIds, randomId, splitId, takesId } from '../story/ids.ts';
import { PROSE } from '../story/kinds.ts';
import type { Parser } from '../story/parser.ts';
import type { Hunk } from './hunks.ts';
import { pairLines } from './pair-lines.ts';
import type { Rewrite } from './rewrite.ts';
import { readLine, type StoredLine } from './stored-line.ts';

/** Enough to cut the longest chapter and paste it back. */
const MAX_RETIRED = 100_000;
const DECLARATIONS = new Set(['var', 'character', 'scene', 'label']);

/** Lines that went and still have an id to hand on, and lines that came and still lack one. */
interface Exchange {
  givers: StoredLine[];
  takers: StoredLine[];
}

/** Keeps each line's id through edits and moves, though no editor or agent ever sees one. */
export class IdKeeper {
  readonly #parser: Parser;
  /** The ids of lines that were removed lately, oldest first, with their text. A paste takes them back. */
  readonly #retired = new Map<string, string>();

  constructor(parser: Parser) {
    this.#parser = parser;
  }

  /** Gives ids to the lines that one change adds, in whichever chapters. */
  assign(rewrites: readonly Rewrite[]): void {
    const parse = once(({ shown }) => this.#parser.parseLine(shown));
    // A half-typed line holds on to its id, for when it is whole again.
    const holdsId = (line: StoredLine): boolean => takesId(parse(line)) || parse(line).kind === 'broken';
    const family = (line: StoredLine): string => (PROSE.has(parse(line).kind) ? 'prose' : parse(line).kind);

    const exchanges = rewrites.flatMap(({ lines, replacements }): Exchange[] => {
      const unwritten = replacements.flatMap(({ line, removed }) =>
        removed.flatMap((gone, i) => (!gone.id && takesId(parse(gone)) ? { gone, index: line + i } : [])),
      );
      if (unwritten.length > 0) {
        const indexes = unwritten.map(({ index }) => index);
        for (const [i, id] of derivedIds(this.#parser, lines, indexes).entries()) unwritten[i]!.gone.id = id;
      }
      return replacements.map(({ removed, added }) => ({ givers: removed.filter(({ id }) => id), takers: added }));
    });

    const handOn = (giver: StoredLine | undefined, taker: StoredLine): void => {
      if (giver?.id && !taker.id) [taker.id, giver.id] = [giver.id, undefined];
    };
    const handOnIfAkin = (giver: StoredLine, taker: StoredLine): void => {
      const families = [family(giver), family(taker)];
      if (families[0] === families[1] || families.includes('broken')) handOn(giver, taker);
    };
    let unfinished = exchanges.map(({ givers, takers }) => ({ givers, takers: takers.filter(holdsId) }));
    const open = (): Exchange[] =>
      (unfinished = unfinished
        .map(({ givers, takers }) => ({
          givers: givers.filter(({ id }) => id),
          takers: takers.filter(({ id }) => !id),
        }))
        .filter(({ givers, takers }) => givers.length + takers.length > 0));
    // A declaration is the same one for as long as it keeps its name, whichever other line looks more like it.
    const identity = once((line): string => {
      const node = parse(line);
      return DECLARATIONS.has(node.kind) && 'name' in node ? `${node.kind} ${node.name?.text}` : wording(line.shown);
    });
    const handOnToSame = (givers: StoredLine[], takers: StoredLine[]): void => {
      if (givers.length === 0 || takers.length === 0) return;
      const byIdentity = Map.groupBy(givers.toReversed(), identity);
      for (const taker of takers) handOn(byIdentity.get(identity(taker))?.pop(), taker);
    };

    // Lines that were only indented, then lines that moved, then lines that were reworded.
    for (const { givers, takers } of open()) {
      if (givers.length !== 1 || takers.length !== 1) handOnToSame(givers, takers);
      else if (identity(givers[0]!) === identity(takers[0]!)) handOn(givers[0], takers[0]!);
    }
    const rest = open();
    handOnToSame(
      rest.flatMap(({ givers }) => givers),
      rest.flatMap(({ takers }) => takers),
    );
    for (const { givers, takers } of open()) {
      const pairs = pairLines(givers.map(textOf), takers.map(textOf));
      for (const [from, to] of pairs) handOnIfAkin(givers[from]!, takers[to]!);
    }

    // Then lines that were pasted back, and lines that were rewritten outright.
    const waiting = open().flatMap(({ takers }) => takers);
    handOnToSame(this.#retiredLike(waiting), waiting);
    for (const { givers, takers } of open()) {
      for (const [i, taker] of takers.slice(0, givers.length).entries()) handOnIfAkin(givers[i]!, taker);
    }

    for (const line of exchanges.flatMap(({ takers }) => takers)) {
      // Text that happens to end like an id needs a real one behind it, or it would be hidden.
      if (!line.id && (takesId(parse(line)) || splitId(line.shown).id)) line.id = randomId();
    }
  }

  /** Call with the stored hunks of every commit to a chapter. */
  remember(hunks: readonly Hunk[]): void {
    for (const { id, shown } of hunks.flatMap(({ removed }) => removed).map((line) => readLine(line))) {
      if (id) this.#retired.set(id, wording(shown));
    }
    if (this.#retired.size === 0) return;
    for (const { added } of hunks) for (const line of added) this.#retired.delete(readLine(line).id ?? '');
    for (const id of this.#retired.keys()) {
      if (this.#retired.size <= MAX_RETIRED) break;
      this.#retired.delete(id);
    }
  }

  #retiredLike(lines: readonly StoredLine[]): StoredLine[] {
    if (lines.length === 0 || this.#retired.size === 0) return [];
    const wanted = new Set(lines.map(({ shown }) => wording(shown)));
    const found: StoredLine[] = [];
    for (const [id, shown] of this.#retired) if (wanted.has(shown)) found.push({ bom: false, shown, id, end: '' });
    return found;
  }
}

function once<Result>(work: (line: StoredLine) => Result): (line: StoredLine) => Result {
  const known = new Map<StoredLine, Result>();
  return (line) => {
    let result = known.get(line);
    if (result === undefined) known.set(line, (result = work(line)));
    return result;
  };
}

function textOf({ shown }: StoredLine): string {
  return shown;
}

/** The same at any depth, and on its way into or out of a comment. */
function wording(shown: string): string {
  return shown.replace(/^[\s/]+/, '').trimEnd();
}
