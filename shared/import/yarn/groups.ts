import type { Chapter, Inside } from './chapter.ts';
import { say } from './dialogue.ts';
import { isGuarded, type Guard, type Line, type Node, type Term, type Written } from './script.ts';

const UNAVAILABLE = 1_000_000;
const VIEWS_A_LINE = 10;
const STRATEGY =
  "The game's code sets how Yarn picks here, by default at random among equals. The story takes the least seen, then the most specific, then the first";

/** A line or a node that a group may pick. */
interface Candidate {
  origin: Written;
  guard: Guard;
  /** The scene or label whose visits are its views. */
  place: string;
  play: (isCounted: boolean) => void;
}

export function lineGroup(chapter: Chapter, lines: Line[], inside: Inside): void {
  const candidates = lines.map((line): Candidate => {
    const label = chapter.label('line');
    const play = (isCounted: boolean): void => {
      if (isCounted) chapter.write(`label ${label}`);
      chapter.statement(line, () => say(chapter, line));
      inside(line.body);
    };
    return { origin: line, guard: line.guard, place: `.${label}`, play };
  });
  pick(chapter, candidates);
}

/** The body of the scene that has a node group's name. */
export function nodeGroup(chapter: Chapter, nodes: Node[]): void {
  const candidates = nodes.map((node): Candidate => {
    const place = chapter.game.routes.scenes.get(node)!;
    return { origin: node, guard: node.when!, place, play: () => chapter.write(`jump ${place}`) };
  });
  chapter.picking = true;
  pick(chapter, candidates);
  chapter.picking = false;
}

function pick(chapter: Chapter, candidates: Candidate[]): void {
  const [first] = candidates as [Candidate];
  const isPlain = !candidates.some(({ guard }) => isGuarded(guard));
  if (isPlain && candidates.length === 1) return first.play(false);
  const competes = candidates.length > 1 && !areExclusive(candidates);
  const ordered = competes ? candidates.toSorted((a, b) => complexity(b.guard) - complexity(a.guard)) : candidates;

  chapter.statement({ ...first.origin, comments: [] }, () => {
    if (competes) chapter.differs(STRATEGY);
    const available = ordered.map(({ guard, place }) =>
      isGuarded(guard) ? chapter.guard(guard, place, false) : undefined,
    );
    const conditions = !competes ? available : isPlain ? inTurn(ordered) : leastSeen(chapter, ordered, available);
    const passes = ordered.map(({ guard, play }, index) =>
      chapter.branch(index, conditions[index], () => play(competes || guard.once)),
    );
    chapter.runsOn = conditions.at(-1) !== undefined || passes.includes(true);
  });
}

function inTurn(candidates: Candidate[]): (string | undefined)[] {
  const last = candidates.at(-1)!;
  return candidates.map(({ place }) =>
    place === last.place ? undefined : `visits(${place}) == visits(${last.place})`,
  );
}

function leastSeen(chapter: Chapter, candidates: Candidate[], available: (string | undefined)[]): string[] {
  const fewest = chapter.game.use('fewest views');
  const views = candidates.map(({ place }, index) =>
    available[index] ? `${bracketed(available[index])} ? visits(${place}) : ${UNAVAILABLE}` : `visits(${place})`,
  );
  for (let at = 0; at < views.length; at += VIEWS_A_LINE) {
    const some = [...(at > 0 ? [fewest] : []), ...views.slice(at, at + VIEWS_A_LINE)];
    chapter.open(`set ${fewest} = min(${some.join(', ')})`, `set ${fewest} = 0`);
  }
  return candidates.map(({ guard, place }, index) => {
    const condition = available[index];
    // What plays once has no views while it is available.
    if (guard.once) return condition!;
    return `${condition ? `${bracketed(condition)} and ` : ''}visits(${place}) == ${fewest}`;
  });
}

function bracketed(condition: string): string {
  return / or | \? /.test(condition) ? `(${condition})` : condition;
}

/** Yarn's measure of how specific a guard is. */
function complexity({ once, conditions }: Guard): number {
  return conditions.reduce((sum, term) => sum + 1 + connectives(term), Number(once));
}

function connectives(term: Term): number {
  if (!('terms' in term)) return 0;
  const own = term.kind === 'operation' && /^(?:and|x?or|not)$/.test(term.sign);
  return term.terms.reduce((sum, part) => sum + connectives(part), Number(own));
}

/** Whether each candidate asks for a different value of one variable, so that there is never a choice to make. */
function areExclusive(candidates: Candidate[]): boolean {
  const demands = candidates.map(({ guard }) => guard.conditions[0] && demandOf(guard.conditions[0]));
  const values = new Set(demands.map((demand) => demand?.value));
  return values.size === demands.length && demands.every((demand) => demand && demand.name === demands[0]?.name);
}

function demandOf(term: Term): { name: string; value: unknown } | undefined {
  if (term.kind === 'variable') return { name: term.name, value: true };
  if (term.kind !== 'operation') return undefined;
  const [left, right] = term.terms as [Term, Term?];
  if (term.sign === 'and') return demandOf(left);
  if (left.kind !== 'variable') return undefined;
  if (term.sign === 'not') return { name: left.name, value: false };
  const value = right?.kind === 'literal' ? right.value : right?.kind === 'case' ? right.name : undefined;
  return term.sign === '==' && value !== undefined ? { name: left.name, value } : undefined;
}
