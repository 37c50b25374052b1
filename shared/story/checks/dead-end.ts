import type { Place, Statement } from '../nodes.ts';
import type { Scene } from '../section.ts';
import type { Lookup } from './check.ts';

const BOTTOM = 'the bottom of the scene';
type Step = Statement | typeof BOTTOM;

const always = (): boolean => true;

export function deadEnd(look: Lookup): void {
  const { scene, all, statements } = look.section;
  // A broken line may be the very jump that is missing.
  if (!scene || all.some(({ kind }) => kind === 'broken')) return;
  const last = scene.body.at(-1);
  if (last?.kind === 'jump' || last?.kind === 'end' || last?.kind === 'return') return;

  const entered = [...scene.labels].filter((label) => look.has('used-label', `${scene.name}.${label}`));
  const runsOff = (comesBack: (place: Place) => boolean): boolean =>
    reach(scene, [undefined, ...entered], comesBack).has(BOTTOM);
  // Following calls into other scenes is the dear part, and seldom needed.
  if (!runsOff(always) || !runsOff((place) => mayReturn(look, scene, place))) return;
  const [head] = statements;
  const message = `A reader can run off the bottom of scene "${scene.name}". Finish every path with "jump", "return" or "end".`;
  if (head?.kind === 'scene') look.report('dead-end', head, head.name, message);
}

/** Whether a call can come back. One to a place that does not exist has its own error. */
function mayReturn(look: Lookup, caller: Scene, { scene = caller.name, label }: Place): boolean {
  const places = new Map([[`${scene}.${label}`, { name: scene, label }]]);
  for (const { name, label } of places.values()) {
    const callee = look.only('flow', name)?.section.scene;
    for (const step of callee ? reach(callee, [label], always) : []) {
      if (step === BOTTOM) continue;
      if (step.kind === 'return') return true;
      if (step.kind !== 'jump') continue;
      const next = { name: step.place.scene ?? name, label: step.place.label };
      places.set(`${next.name}.${next.label}`, next);
    }
  }
  return false;
}

/** All that can be played in a scene from some of its labels, where undefined stands for its top. */
function reach(scene: Scene, entries: (string | undefined)[], comesBack: (place: Place) => boolean): Set<Step> {
  const nexts = new Map<Statement, Step[]>();
  const starts = new Map<string | undefined, Step>();

  /** Links a block's statements from the last to the first, and returns where it begins. */
  function link(block: readonly Statement[], after: Step): Step {
    let next = after;
    let afterBranches = after;
    for (const statement of block.toReversed()) {
      nexts.set(statement, stepsAfter(statement, next, afterBranches));
      if (statement.kind === 'label') starts.set(statement.name.text, statement);
      next = statement;
      if (statement.kind !== 'elif' && statement.kind !== 'else') afterBranches = statement;
    }
    return next;
  }

  function stepsAfter(statement: Statement, next: Step, afterBranches: Step): Step[] {
    switch (statement.kind) {
      case 'end':
      case 'return':
      case 'jump':
        return [];
      case 'choice':
        return statement.body.filter(({ kind }) => kind === 'option').map(({ body }) => link(body, next));
      case 'else':
        return [link(statement.body, afterBranches)];
      case 'if':
      case 'elif': {
        const taken = link(statement.body, afterBranches);
        const { condition } = statement;
        return condition.kind === 'literal' ? [condition.value ? taken : next] : [taken, next];
      }
      default:
        return [next];
    }
  }

  starts.set(undefined, link(scene.body, BOTTOM));
  const reached = new Set<Step>(entries.flatMap((label) => starts.get(label) ?? []));
  for (const step of reached) {
    if (step === BOTTOM || (step.kind === 'call' && !comesBack(step.place))) continue;
    const staysInScene = step.kind === 'jump' && (step.place.scene ?? scene.name) === scene.name;
    for (const next of staysInScene ? [starts.get(step.place.label)] : nexts.get(step)!) if (next) reached.add(next);
  }
  return reached;
}
