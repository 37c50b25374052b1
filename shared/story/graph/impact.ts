import type { Dependent, Reason } from '../../contract/graph.ts';
import type { Edge, Fact } from '../facts.ts';
import { referencesTo, USED, type Target } from '../references.ts';
import type { Placed } from '../section.ts';
import type { Story } from '../story.ts';
import { effectsOf, type Source } from './influence.ts';

const REASONS = { jump: 'jumps to', call: 'calls', read: 'reads', write: 'writes', use: 'uses' } as const;
const DECLARED = { scene: 'scene', variable: 'var', character: 'character' } as const;

type Kind = Dependent['kind'];
type Use = Placed & { role: Edge['kind'] };

interface Node {
  kind: Kind;
  name: string;
  dependent?: Dependent;
  declarations: readonly Fact[];
  /** The least depth at which it is touched, and the least at which a change spreads on from it. */
  depth: number;
  spreadsAt: number;
}

/**
 * What may depend on something, nearest first, and worked out no further than it is read. A scene that merely mentions
 * it passes on only the jumps and writes that it decides. A scene behind such a jump passes on all of its own.
 */
export function* dependentsOf(story: Story, target: Target): Generator<Dependent> {
  const { index } = story.view;
  const ranks = new Map(story.files().map((file, rank) => [file, rank]));
  const inOrder = ({ section: a }: Placed, { section: b }: Placed): number =>
    a.file === b.file ? a.line - b.line : ranks.get(a.file)! - ranks.get(b.file)!;
  const nodes: Record<Kind, Map<string, Node>> = { scene: new Map(), variable: new Map(), character: new Map() };
  const levels: Node[][] = [];
  const waiting: Node[][] = [];

  function nodeOf(kind: Kind, name: string): Node {
    let node = nodes[kind].get(name);
    if (node) return node;
    node = {
      kind,
      name,
      declarations: index.facts(DECLARED[kind], name),
      depth: Infinity,
      spreadsAt: Infinity,
    };
    nodes[kind].set(name, node);
    return node;
  }

  function touch(kind: Kind, name: string, depth: number, reason: Reason, via: string, at: Placed): Node {
    const node = nodeOf(kind, name);
    if (depth < node.depth && node.declarations.length > 0) {
      node.depth = depth;
      const line = at.section.line + at.statement.line + 1;
      node.dependent = { kind, name, depth, reason, via, file: at.section.file, line };
      (levels[depth] ??= []).push(node);
    }
    return node;
  }

  function spreadAt(depth: number, node: Node): void {
    if (depth >= node.spreadsAt) return;
    node.spreadsAt = depth;
    (waiting[depth] ??= []).push(node);
  }

  function touchUser(use: Use, depth: number, via: string): void {
    const { section, statement, role } = use;
    if (statement.kind === 'character') {
      const character = touch('character', statement.name.text, depth, REASONS[role], via, use);
      // A shown name is on all of their lines. A sprite is only on those that show it, which are uses themselves.
      if (role === 'read') spreadAt(depth, character);
    } else if (section.scene) touch('scene', section.scene.name, depth, REASONS[role], via, use);
  }

  function spreadFromScene({ name, declarations }: Node, depth: number): void {
    for (const { section } of declarations.length > 1 ? declarations.toSorted(inOrder) : declarations) {
      for (const effect of effectsOf(section)) {
        const reason = effect.kind === 'scene' ? 'follows' : 'set in';
        spreadAt(depth + 1, touch(effect.kind, effect.name, depth + 1, reason, name, effect));
      }
    }
  }

  function spreadToUsers({ kind, name }: Node, depth: number): void {
    const facts = index.facts(kind === 'scene' && depth > 0 ? 'used-visits' : USED[kind], name);
    if (facts.length === 0) return;
    const uses: Use[] = [];
    for (const { section, edges = [] } of facts) {
      for (const { kind: role, statement } of edges) {
        // Past the first step its name stays, so those who only lead to it or write it are not concerned.
        if (depth === 0 || role === 'read' || role === 'use') uses.push({ section, statement, role });
        if (kind === 'character') break;
      }
    }
    const source = `${kind} ${name}` as Source;
    for (const [at, use] of uses.sort(inOrder).entries()) {
      touchUser(use, depth + 1, name);
      if (kind === 'character' || uses[at - 1]?.section === use.section) continue;
      for (const effect of effectsOf(use.section)) {
        if (!effect.sources.includes(source)) continue;
        const reason = effect.kind === 'scene' ? 'guarded by' : 'set from';
        spreadAt(depth + 2, touch(effect.kind, effect.name, depth + 2, reason, name, effect));
      }
    }
  }

  function* takeLevel(depth: number): Generator<Dependent> {
    for (const node of levels[depth]?.splice(0) ?? []) if (node.depth === depth) yield node.dependent!;
  }

  if (target.kind in nodes) spreadAt(0, Object.assign(nodeOf(target.kind as Kind, target.name), { depth: 0 }));
  else
    for (const use of referencesTo(story, target))
      if (use.role !== 'declaration') touchUser(use as Use, 1, target.name);
  for (let depth = 0; depth < Math.max(waiting.length, levels.length); depth++) {
    yield* takeLevel(depth);
    for (const node of waiting[depth] ?? []) {
      if (node.spreadsAt !== depth) continue;
      if (node.kind === 'scene') spreadFromScene(node, depth);
      spreadToUsers(node, depth);
      // Nothing nearer is left to find, so a page need not wait for the rest of this depth.
      yield* takeLevel(depth + 1);
    }
  }
}

/** The scenes that a reader can get to only through this one, in story order. */
export function strandedWithout(story: Story, name: string): string[] {
  const { index, start } = story.view;
  if (start === undefined) return [];
  const stranded = index.remember('stranded scenes', `${start} ${name}`, () => {
    const lost = new Set(index.unreachedFrom(start, name));
    for (const already of [name, ...index.unreachedFrom(start)]) lost.delete(already);
    return lost;
  });
  const names = stranded.size > 0 ? story.scenes().map((scene) => scene.name) : [];
  return [...new Set(names.filter((each) => stranded.has(each)))];
}
