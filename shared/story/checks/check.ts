import { compareFiles } from '../../project/paths.ts';
import { notChosen } from '../../runtime/unpicked.ts';
import { SEVERITIES, type Diagnostic, type DiagnosticCode } from '../answers.ts';
import type { AssetShelf } from '../assets.ts';
import type { Fact, Namespace, Topic } from '../facts.ts';
import type { NameIndex } from '../name-index.ts';
import { nearest, suggestion } from '../near-name.ts';
import type { Span, Statement, StatementOf } from '../nodes.ts';
import type { Placed, Section } from '../section.ts';

/** What the checks of the whole story see. They run after every edit, so they read the index and never the lines. */
export interface StoryView {
  index: NameIndex;
  assets: AssetShelf;
  start: string | undefined;
}

export type StoryCheck = (story: StoryView) => Diagnostic[];

/** Its findings are kept until the section changes, or something that it looked up. */
export type SectionCheck = (look: Lookup) => void;

/** A diagnostic whose line counts from its section's first, so that it outlives edits above. */
export interface Finding extends Span {
  code: DiagnosticCode;
  message: string;
  line: number;
}

/** One section's view of the others. It notes each question, which is how an edit knows what to check again. */
export class Lookup {
  readonly section: Section;
  readonly assets: AssetShelf;
  readonly findings: Finding[] = [];
  readonly #index: NameIndex;

  constructor(section: Section, { index, assets }: StoryView) {
    this.section = section;
    this.assets = assets;
    this.#index = index;
  }

  has(topic: Topic, name: string): boolean {
    return this.#facts(topic, name).length > 0;
  }

  /** The one sound declaration of a name. A broken or repeated one has its own error, and proves nothing. */
  only(topic: Namespace | 'flow', name: string): Fact | undefined {
    const facts = this.#facts(topic, name);
    return facts.length === 1 && facts[0]!.statement.kind !== 'broken' ? facts[0] : undefined;
  }

  suggest(namespace: Namespace, name: string, others: readonly string[] = []): string {
    const near = nearest(name, this.#index.namesAround(this.section, namespace, name));
    return suggestion(name, near === undefined ? others : [near, ...others]);
  }

  report(code: DiagnosticCode, { line }: Statement, { from, to }: Span, message: string): void {
    this.findings.push({ code, message, line, from, to });
  }

  #facts(topic: Topic, name: string): readonly Fact[] {
    this.#index.depend(this.section, topic, name);
    return this.#index.facts(topic, name);
  }
}

/** What to say of a name that stands for nothing. */
export function noSuch(noun: string, name: string, advice: string): string {
  return notChosen(noun, name) ?? `There is no ${noun} called "${name}".${advice}`;
}

export function toDiagnostic(
  at: { file: string; line: number },
  { code, message, line, from, to }: Finding,
): Diagnostic {
  return { severity: SEVERITIES[code], code, message, file: at.file, line: at.line + line + 1, from, to };
}

/** A diagnostic on the name that a fact's line declares, or else on the whole line. */
export function atFact({ section, statement }: Fact, code: DiagnosticCode, message: string): Diagnostic {
  const { from, to } = ('name' in statement && statement.name) || statement;
  return toDiagnostic(section, { code, message, line: statement.line, from, to });
}

export function atFile(file: string, code: DiagnosticCode, message: string): Diagnostic {
  return toDiagnostic({ file, line: 0 }, { code, message, line: 0, from: 0, to: 0 });
}

/** The order of diagnostics in one file. */
export function byPosition(a: Diagnostic, b: Diagnostic): number {
  return a.line - b.line || a.from - b.from;
}

export function inStoryOrder<Item extends Placed>(facts: readonly Item[]): readonly Item[] {
  if (facts.length < 2) return facts;
  const lineOf = ({ section, statement }: Placed): number => section.line + statement.line;
  return facts.toSorted((a, b) =>
    a.section.file === b.section.file ? lineOf(a) - lineOf(b) : compareFiles(a.section.file, b.section.file),
  );
}

/** The declaration that counts in play: the first that is not broken. */
export function firstFact(index: NameIndex, kind: Namespace, name: string): Fact | undefined {
  return inStoryOrder(index.facts(kind, name)).find(({ statement }) => statement.kind === kind);
}

export function firstDeclaration<Kind extends Namespace>(
  index: NameIndex,
  kind: Kind,
  name: string,
): StatementOf<Kind> | undefined {
  return firstFact(index, kind, name)?.statement as StatementOf<Kind> | undefined;
}
