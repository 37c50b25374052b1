import { identifier } from '../../story/spelling.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import type { Draft } from './draft.ts';
import { pathOf, type Flow, type Node } from './hierarchy.ts';
import { StepWriter } from './step-writer.ts';
import type { Offer, Scene } from './steps.ts';
import { drawsRandom, type Value } from './values.ts';
import { Variable } from './variable.ts';

const SPARES = { string: 'text', list: 'list', boolean: 'test', whole: 'number', fraction: 'fraction' };

/** A flow that is being translated, and what its names mean. */
export class Scope extends StepWriter {
  readonly draft: Draft;
  readonly flow: Flow;
  readonly scene: Scene;
  readonly key: string;
  readonly names = new Map<string, Variable | Value>();
  /** Whether this is a function that is written in place of its call. */
  isInline = false;
  /** Whether alternatives must count their turns in a variable. */
  countsAlternatives = false;
  /** Whether what is printed goes into an option or a string. */
  gathersWords = false;
  /** While a choice is worked out, those that stand before it. */
  earlierOffers: Offer[] = [];

  constructor(draft: Draft, flow: Flow, scene = draft.scene(flow), key = pathOf(flow)) {
    super(scene, flow.isFunction);
    this.draft = draft;
    this.flow = flow;
    this.scene = scene;
    this.key = key;
  }

  write(nodes: Node[]): void {
    this.draft.translators.writeContent(this, nodes);
  }

  /** Translates one node. If that is unsupported, it becomes a TODO. */
  statement<T>(node: Node, translate: () => T): T | undefined {
    if (!this.isInline && node.debugMetadata) this.origin = this.draft.script.originOf(node);
    const result = attempt(translate);
    if (!(result instanceof Unsupported)) return result;
    this.differs(result.message);
    return undefined;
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

  read(name: string): Value {
    const found = this.variable(name);
    return found instanceof Variable ? found.read() : found;
  }

  /** A variable of this flow alone. Where calls can nest, each needs its own, so it is a parameter. */
  temporary(name: string, isLocal = this.#nests): Variable {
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

  get #nests(): boolean {
    const { draft, flow } = this;
    return !this.isInline && !draft.findings.has(flow, 'outlives its scene') && draft.isReentered(flow);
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

  /** A value that can be written more than once, since it draws no random number. */
  settled(value: Value): Value {
    return drawsRandom(value) ? this.keep(value) : value;
  }

  /** A value as it is now, whatever is played before it is used. */
  keep(value: Value): Value {
    if (value.type !== 'list' && value.constant !== undefined) return value;
    const variable = this.spare(value.type);
    this.assign(variable, value);
    return variable.read();
  }
}
