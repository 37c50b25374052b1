import { identifier } from '../../story/spelling.ts';
import type { Origin } from '../chapter-writer.ts';
import type { Expression } from '../expressions.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import type { Draft } from './draft.ts';
import { pathOf, type Flow, type Node } from './hierarchy.ts';
import { alwaysShows, append, type Prose } from './prose.ts';
import type { Offer, Scene, Step } from './steps.ts';
import type { Value } from './values.ts';
import { Variable } from './variable.ts';

const SPARES = { string: 'text', list: 'list', boolean: 'test', whole: 'number', fraction: 'fraction' };

/** A flow that is being translated: what its names mean, and the block that its steps go to. */
export class Scope {
  readonly draft: Draft;
  readonly flow: Flow;
  readonly scene: Scene;
  readonly key: string;
  readonly names = new Map<string, Variable | Value>();
  steps: Step[];
  origin: Origin;
  /** Whether this is a function that is written in place of its call. */
  isInline = false;
  /** Whether alternatives must count their turns in a variable. */
  countsAlternatives = false;
  /** Whether what is printed goes into an option or a string. */
  gathersWords = false;
  /** While a choice is worked out, those that stand before it. */
  earlierOffers: Offer[] = [];

  constructor(draft: Draft, flow: Flow, scene = draft.scene(flow), key = pathOf(flow)) {
    this.draft = draft;
    this.flow = flow;
    this.scene = scene;
    this.key = key;
    this.steps = scene.steps;
    this.origin = scene.origin;
  }

  /** Translates one node. If that is unsupported, it becomes a TODO. */
  statement<T>(node: Node, translate: () => T): T | undefined {
    if (!this.isInline && node.debugMetadata) this.origin = this.draft.script.originOf(node);
    const result = attempt(translate);
    if (!(result instanceof Unsupported)) return result;
    this.differs(result.message);
    return undefined;
  }

  readonly differs = (reason: string): void => {
    // Above the line that is being put together, so as not to split it.
    const at = this.steps.length - Number(this.steps.at(-1)?.kind === 'text');
    this.steps.splice(at, 0, { kind: 'todo', reason, origin: this.origin });
  };

  /** The steps that `write` adds, which are kept apart. */
  block(write: () => void): Step[] {
    const { steps: outer, origin } = this;
    const steps: Step[] = (this.steps = []);
    try {
      write();
    } finally {
      [this.steps, this.origin] = [outer, origin];
    }
    return steps;
  }

  add(steps: Step[]): void {
    for (const step of steps) {
      if (step.kind === 'text') this.say(step.prose);
      else this.steps.push(step);
    }
  }

  say(prose: Prose): void {
    const { steps } = this;
    if (prose.length === 0) return;
    // ink drops a lone space from the end of a function, so it stays apart until words are sure to follow.
    if (this.flow.isFunction && prose.every((part) => typeof part === 'string' && !part.trim())) {
      steps.push({ kind: 'space' });
      return;
    }
    const spaced = steps.at(-1)?.kind === 'space' && alwaysShows(prose) && steps.pop();
    const last = steps.at(-1);
    const added = append(spaced ? [' '] : [], prose);
    if (last?.kind === 'text') append(last.prose, added);
    else steps.push({ kind: 'text', prose: added, origin: this.origin });
  }

  set(name: string, value: Expression): void {
    this.steps.push({ kind: 'set', name, value, origin: this.origin });
  }

  branch(condition: Expression, yes: Step[], no: Step[] = []): void {
    this.steps.push({ kind: 'if', condition, yes, no, origin: this.origin });
  }

  assign(variable: Variable, value: Value): void {
    const values = variable.fit(value, this.differs);
    const { names } = variable;
    const changes = names.map((name, at) => ({ name, to: values[at]! })).filter(({ name, to }) => name !== to.text);
    // The flags of a list are set one by one, so none may depend on one that is set before it.
    const set = new Set<string>();
    const isTangled = changes.some(({ name, to }) => {
      const reads = to.text.split(/[ ()]/).some((word) => set.has(word));
      set.add(name);
      return reads;
    });
    if (isTangled) this.assign(variable, this.keep(value));
    else for (const { name, to } of changes) this.set(name, to);
  }

  variable(name: string): Variable | Value {
    if (!this.names.has(name) && this.flow.name && this.flow.variableDeclarations.has(name)) {
      this.names.set(name, this.temporary(name));
    }
    const found = this.names.get(name) ?? this.draft.declarations.get(name)?.variable;
    if (!found) throw new Unsupported(`There is no variable ${name}`);
    return found;
  }

  /** A variable of this flow alone. Where calls can nest, each needs its own, so it is a parameter. */
  temporary(name: string, isLocal = !this.isInline && this.draft.isReentered(this.flow)): Variable {
    const { draft, scene } = this;
    const [key, long] = [`${this.key}/${name}`, `${scene.name}_${name}`];
    if (!isLocal) return draft.global(key, draft.survey.isOnlyVariable(name) ? name : long);
    let variable = scene.parameters.find((parameter) => parameter.key === key);
    if (!variable) {
      const isFree = !draft.declarations.has(name) && identifier(name) === name;
      variable = new Variable(draft, key, isFree ? name : draft.variableNames.of(key, long), true);
      scene.parameters.push(variable);
    }
    return variable;
  }

  /** A variable that nothing else in this flow uses. */
  spare(type: Value['type']): Variable {
    const wish = SPARES[type];
    let count = 1;
    while (this.names.has(`#${wish}${count}`)) count++;
    const variable = this.temporary(`${wish}_${count}`);
    this.names.set(`#${wish}${count}`, variable);
    return variable;
  }

  /** A value as it is now, whatever is played before it is used. */
  keep(value: Value): Value {
    if (value.type !== 'list' && value.constant !== undefined) return value;
    const variable = this.spare(value.type);
    this.assign(variable, value);
    return variable.read();
  }
}
