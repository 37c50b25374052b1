import type { Origin } from '../chapter-writer.ts';
import { literal, type Expression } from '../expressions.ts';
import { Names } from '../names.ts';
import { reach } from '../reach.ts';
import type { Findings } from './findings.ts';
import { flowsAround, is, isFlow, pathOf, type Flow, type Node } from './hierarchy.ts';
import type { Scope } from './scope.ts';
import type { Script } from './script.ts';
import type { Label, Scene, Step } from './steps.ts';
import type { Survey } from './survey.ts';
import type { Value } from './values.ts';
import { Variable } from './variable.ts';

export interface Declaration {
  variable: Variable;
  values?: Expression[];
  /** Absent unless the author declared it. */
  origin?: Origin;
  todos?: Step[];
}

/** Content holds expressions, which call functions, which hold content: the parts reach the whole through these. */
interface Translators {
  writeContent: (scope: Scope, nodes: Node[]) => void;
  valueOf: (scope: Scope, node: Node) => Value;
}

/** One translation of the whole story. */
export class Draft {
  readonly script: Script;
  readonly survey: Survey;
  readonly findings: Findings;
  readonly translators: Translators;
  /** By the path of a flow. A function has one for each way in which it is called. */
  readonly scenes = new Map<string, Scene>();
  readonly declarations = new Map<string, Declaration>();
  readonly variableNames = new Names();
  /** The keys of variables that were read before anything was known of them. */
  readonly untyped = new Set<string>();
  /** The keys of the variables that something reads. */
  readonly read = new Set<string>();
  readonly notes = new Set<string>();
  /** The alternatives and functions that have been translated. */
  readonly written = new Set<Node>();
  /** Functions that cannot be, or are just now being, written in place of their call. */
  readonly notInline = new Set<Flow>();
  readonly #sceneNames = new Names();
  readonly #labels = new Map<Node, Label>();
  #serial = 0;

  constructor(script: Script, survey: Survey, findings: Findings, translators: Translators) {
    this.translators = translators;
    this.script = script;
    this.survey = survey;
    this.findings = findings;
    // The author's names are given out first.
    for (const flow of survey.flows) if (flow.name && !flow.isFunction) this.scene(flow);
    for (const node of survey.nodes) if (is(node, 'Choice', 'Gather') && node.name) this.label(node);
  }

  scene(flow: Flow, key = pathOf(flow), wish = flow.name ? this.survey.sceneName(flow) : undefined): Scene {
    let scene = this.scenes.get(key);
    if (!scene) {
      const name = this.#sceneNames.of(key, wish ?? (this.scenes.has('start') ? 'opening' : 'start'));
      const origin = flow.name ? this.script.originOf(flow) : { file: this.script.main, line: 0, source: '' };
      const top = { kind: 'label', key: '', wish: '', isNeeded: false } as Label;
      scene = { name, origin, top, steps: [top], parameters: [], labels: new Names(), isFunction: flow.isFunction };
      this.scenes.set(key, (top.scene = scene));
    }
    return scene;
  }

  /** Where a flow, a choice or a gather begins. */
  label(place: Node): Label {
    if (isFlow(place)) return this.scene(place).top;
    let label = this.#labels.get(place);
    if (!label) {
      const name = is(place, 'Choice', 'Gather') ? place.name : null;
      label = this.newLabel(this.scene(flowsAround(place)[0]!), name ?? (is(place, 'Choice') ? 'option' : 'gather'));
      label.isNeeded = name !== null;
      if (name) label.scene.labels.of(label.key, name);
      this.#labels.set(place, label);
    }
    return label;
  }

  newLabel(scene: Scene, wish: string): Label {
    return { kind: 'label', scene, key: String(this.#serial++), wish, isNeeded: false };
  }

  global(key: string, wish: string): Variable {
    if (!this.declarations.has(key)) {
      this.declarations.set(key, { variable: new Variable(this, key, this.variableNames.of(key, wish)) });
    }
    return this.declarations.get(key)!.variable;
  }

  /** The name of a variable that keeps what ink keeps by itself. */
  bookkeeping(key: string, wish: string, start: number | string): string {
    const { name } = this.global(`#${key}`, wish);
    this.read.add(`#${key}`);
    this.declarations.get(`#${key}`)!.values = [literal(start)];
    return name;
  }

  /** Whether a flow can be entered again while a call from it is under way. */
  isReentered(flow: Flow): boolean {
    const { findings } = this;
    const next = (from: Flow): Flow[] => [...findings.of('calls', from), ...findings.of('diverts', from)];
    return reach(findings.of('calls', flow), next).has(flow);
  }
}
