import { Unsupported } from '../unsupported.ts';
import type { Chapter, Inside } from './chapter.ts';
import { valueOf } from './expression.ts';
import type { Place } from './routes.ts';
import { isGuarded, type Branch, type Guard, type Term } from './script.ts';
import { equals, raw, steady } from './values.ts';

/** The end of a node. */
export function leave(chapter: Chapter): void {
  chapter.write(chapter.game.routes.isDetour(chapter.node) ? 'return' : 'end');
}

export function branches(chapter: Chapter, chain: Branch[], inside: Inside): void {
  let runsOn = isGuarded(chain.at(-1)!.guard);
  for (const [index, branch] of chain.entries()) {
    chapter.statement(index === 0 ? branch : { ...branch, comments: branch.comments.filter(Boolean) }, () => {
      runsOn = guarded(chapter, index, branch.guard, () => inside(branch.body)) || runsOn;
    });
  }
  chapter.runsOn = runsOn;
}

/** One branch. A label inside it remembers that `once` has played. */
export function guarded(chapter: Chapter, index: number, guard: Guard, body: () => void): boolean {
  const label = guard.once ? chapter.label('once') : undefined;
  return chapter.branch(index, isGuarded(guard) ? chapter.guard(guard, `.${label}`, false) : undefined, () => {
    if (label) chapter.write(`label ${label}`);
    body();
  });
}

/** A jump or a detour. One to a computed name becomes a branch for each node that it may be. */
export function travel(chapter: Chapter, kind: 'jump' | 'detour', term: Term): void {
  const { routes } = chapter.game;
  const go = kind === 'jump' ? jump : detour;
  const name = raw(valueOf(term, chapter));
  if (name.type !== 'string') throw new Unsupported('The name of a node must be text');
  if (name.constant !== undefined) {
    const place = routes.places.get(String(name.constant));
    if (place) return go(chapter, place);
    chapter.differs(`The imported scripts have no node "${name.constant}", so the story ends here`);
    return chapter.write('end');
  }
  const titles = routes.titlesFor(term);
  if (!titles?.length) throw new Unsupported('The node that it goes to is not known before play');
  for (const [index, title] of titles.entries()) {
    chapter.branch(index, equals(steady(name), title).text, () => go(chapter, routes.places.get(title)!));
  }
  // Yarn stops at a name that no node has.
  chapter.runsOn = chapter.branch(titles.length, undefined, () => chapter.write('end')) || kind === 'detour';
}

function jump(chapter: Chapter, { scene, nodes }: Place): void {
  const { game, node } = chapter;
  const { routes } = game;
  for (const place of game.watched) if (routes.waitsFor(place, node)) chapter.write(`set ${game.waiting(place)} = 0`);
  if (routes.isDetour(node))
    game.note('A jump out of a detour leaves its call open, and a playthrough can have 1,000 open calls.');
  if (!routes.abandonsDetours || !routes.isDetour(nodes[0]!)) return chapter.write(`jump ${scene}`);
  // That scene ends in `return`, which must not go back to a detour that Yarn has forgotten.
  chapter.write(`call ${scene}`);
  chapter.write('end');
}

function detour(chapter: Chapter, { scene }: Place): void {
  const { game, node } = chapter;
  const counts = [...game.watched].filter(({ nodes }) => nodes.includes(node)).map((place) => game.waiting(place));
  for (const count of counts) chapter.write(`set ${count} += 1`);
  chapter.write(`call ${scene}`);
  for (const count of counts) chapter.write(`set ${count} -= 1`);
}
