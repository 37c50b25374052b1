import { z } from 'zod';
import type { RouteStep } from '../../shared/contract/graph.ts';
import { assetOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { isFile, type Target } from '../../shared/story/references.ts';
import { tagsFollowing } from '../assets/tags.ts';
import { editsOfRevision } from '../project/revisions.ts';
import { storyTests } from '../prover/story-tests.ts';
import { existing, newPathOn, tidy } from './files.ts';
import { clip, fit, pageFrom, ROOM, sizeOf, type Output } from './results.ts';
import { fileName as name, offset, readTool, writeTool, type ProjectView } from './tool.ts';

const A_PAGE = 100;
const SHAPE_ONLY =
  'Conditions are listed, not tested, and a call on the way is taken to come back, its own choices unlisted.';

export const graphTools = [
  readTool({
    name: 'find_references',
    description: 'Definition and uses of target: a name, "KIND NAME" or a file.',
    keywords: 'usage used defined declared declaration callers jumps mentions appears symbol variable character scene',
    input: z.object({ target: name, offset }),
    label: ({ target }) => `Find the uses of ${target}`,
    async read({ target: words, offset = 0 }, project) {
      const target = await resolve(words, project);
      const { version, references, total, files } = await project.story.occurrences(target, offset, A_PAGE);
      const rows = references.map(({ file, line, scene, role, text }) => ({
        file,
        line,
        scene,
        role,
        text: clip(text, 200),
      }));
      return paged(
        { version, target, total, files: isFile(target) ? fit(files, ROOM / 4) : undefined },
        rows,
        offset,
        total,
      );
    },
  }),

  readTool({
    name: 'trace_story',
    description: 'What a change to target affects, by depth. With to: routes from scene target to that scene.',
    keywords:
      'impact analysis break cut depend dependency consequence downstream path between connect graph flow variable',
    input: z.object({ target: name, to: name.optional(), offset }),
    label: ({ target, to }) => (to ? `Find routes from ${target} to ${to}` : `Trace what depends on ${target}`),
    async read({ target: words, to, offset = 0 }, project) {
      if (to) return routes(words, to, offset, project);
      const target = await resolve(words, project);
      const { version, dependents, hasMore, stranded, strandedTotal } = await project.story.impact(
        target,
        offset,
        A_PAGE,
      );
      const unreachableWithout =
        target.kind === 'scene' ? { scenes: fit(stranded, ROOM / 4), total: strandedTotal } : undefined;
      return paged(
        { version, target, unreachableWithout },
        dependents,
        offset,
        offset + dependents.length + Number(hasMore),
      );
    },
  }),

  writeTool({
    name: 'rename',
    description: 'Rename target (name or file) with all its uses.',
    keywords: 'refactor move name call everywhere references identifier symbol character variable scene',
    input: z.object({ target: name, to: name }),
    label: ({ target, to }) => `Rename ${target} to ${to}`,
    async plan({ target: words, to, version }, project) {
      const shelf = /\.story\s*$/i.test(words) ? 'chapter' : /\.md\s*$/i.test(words) ? 'note' : undefined;
      if (shelf) return [{ kind: 'rename', file: existing(shelf, words, project, version), to: newPathOn(shelf, to) }];
      const target = await resolve(words, project);
      const revision = await project.story.renamed(target, newName(target, to), undefined, storyTests(project));
      const edits = editsOfRevision(project, revision, version);
      if (edits.length === 0) throw new Refusal(`It is called "${target.name}" already. Give another name.`);
      return [...edits, ...tagsFollowing(project, edits, version)];
    },
  }),
];

async function resolve(words: string, project: ProjectView): Promise<Target> {
  return (await project.story.targetNamed(tidy(words))).target;
}

/** An asset's new name may come as a file, as its old one did. It keeps its folder and its format. */
function newName(target: Target, to: string): string {
  const path = tidy(to);
  if (!isFile(target) || target.kind === 'sprite') return path;
  const folder =
    target.kind === 'pose' ? `sprites/${target.folder}` : target.kind === 'music' ? 'music' : `${target.kind}s`;
  const file = path.includes('/') ? path : `assets/${folder}/${path}`;
  const asset = file.startsWith(`assets/${folder}/`) ? assetOf(file) : undefined;
  return asset?.pose ?? asset?.name ?? path;
}

async function routes(from: string, to: string, offset: number, project: ProjectView): Promise<Output> {
  const bare = (words: string): string => words.trim().replace(/^scene\s+/i, '');
  const { version, routes: found, isAll } = await project.story.routes(bare(from), bare(to));
  const steps = found.flatMap((route, at) => route.map((step) => ({ route: at + 1, ...brief(step) })));
  const extent = isAll ? 'There are no other routes.' : 'These are the shortest. There may be more.';
  const note = found.length > 0 ? `${extent} ${SHAPE_ONLY}` : 'No route leads there.';
  return paged({ version, routes: found.length, note }, steps.slice(offset), offset, steps.length);
}

function brief({ turns, ...step }: RouteStep): object {
  const kept = fit(turns, ROOM / 2);
  return { ...step, turns: kept, turnsLeftOut: turns.length - kept.length || undefined };
}

/** `rows` begin at `offset`. There are at least `total` in all. */
function paged(head: Output, rows: readonly object[], offset: number, total: number): Output {
  const { items, more } = pageFrom(offset, rows, total, ROOM - sizeOf(head));
  return { ...head, items, ...(more && { more }) };
}
