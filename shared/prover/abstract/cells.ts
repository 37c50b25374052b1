import { accessOf, type Cell } from '../../runtime/access.ts';
import type { Expression, Instruction, Value, Variable } from '../../runtime/program.ts';
import type { State } from '../../runtime/state.ts';
import type { Flow } from '../flow.ts';
import { exactly, UNSET, type Range } from './range.ts';

/** Numbers the pieces of state that a story can depend on, and knows which nodes touch each. */
export class Cells {
  readonly names: Cell[] = [];
  /** The cells before this one are variables, parameters and visit counts; the rest are `once` options. */
  readonly firstOption: number;
  readonly reads: number[][];
  readonly writes: number[][];
  readonly readers: number[][];
  readonly writers: number[][];
  /** The numbers and texts that stand in the same instruction as each cell. */
  readonly constants: Set<Value>[];
  readonly variables: ReadonlyMap<string, Variable>;
  readonly persistent = new Set<number>();
  readonly #numbers = new Map<string, number>();

  constructor(flow: Flow) {
    const { header, scenes } = flow.program;
    this.variables = new Map(header.variables.map((variable) => [variable.name, variable]));
    const accesses = flow.instructions.map((instruction, node) => this.#access(flow, instruction, node));
    for (const { name, persistent } of header.variables) {
      const cell = this.#add(`variable:${name}`);
      if (persistent) this.persistent.add(cell);
    }
    for (const { parameters } of scenes.values()) for (const name of parameters) this.#add(`local:${name}`);
    const addRead = (kind: string): void => {
      for (const { reads } of accesses) for (const name of reads) if (name.startsWith(kind)) this.#add(name);
    };
    addRead('visits:');
    this.firstOption = this.names.length;
    addRead('used:');

    const none: number[] = [];
    const numbered = (names: Set<Cell>): number[] =>
      names.size === 0 ? none : [...names].flatMap((name) => this.#numbers.get(name) ?? []).slice();
    this.reads = accesses.map(({ reads }) => numbered(reads));
    this.writes = accesses.map(({ writes }) => numbered(writes));
    this.readers = this.names.map(() => []);
    this.writers = this.names.map(() => []);
    this.constants = this.names.map(() => new Set());
    for (const [node, instruction] of flow.instructions.entries()) {
      for (const cell of this.reads[node]!) this.readers[cell]!.push(node);
      for (const cell of this.writes[node]!) this.writers[cell]!.push(node);
      if (this.reads[node]!.length > 0) this.#noteConstants(instruction, node);
    }
  }

  find(name: Cell): number | undefined {
    return this.#numbers.get(name);
  }

  readBy(expression: Expression): number[] {
    return [...readsOf(expression)].flatMap((name) => this.#numbers.get(name) ?? []);
  }

  isLocal(cell: number): boolean {
    return this.names[cell]!.startsWith('local:');
  }

  /** What a cell holds for a new reader. */
  initial(cell: number): Range {
    const [kind, name] = this.#parts(cell);
    if (kind !== 'variable') return kind === 'local' ? UNSET : exactly(kind === 'visits' ? 0 : false);
    const value = literal(this.variables.get(name)!.value);
    return value === undefined ? UNSET : exactly(value);
  }

  /** What a cell holds in real play; for a parameter, in the frame that is `depth` calls out. */
  actual(cell: number, { frames, variables, visits, used }: State, depth = 0): Range {
    const [kind, name] = this.#parts(cell);
    if (kind === 'used') return exactly(used.has(name));
    const value = (kind === 'local' ? frames.at(-1 - depth)!.locals : kind === 'visits' ? visits : variables).get(name);
    return value === undefined ? this.initial(cell) : exactly(value);
  }

  #parts(cell: number): [string, string] {
    const name = this.names[cell]!;
    const colon = name.indexOf(':');
    return [name.slice(0, colon), name.slice(colon + 1)];
  }

  #add(name: Cell): number {
    if (!this.#numbers.has(name)) this.#numbers.set(name, this.names.push(name) - 1);
    return this.#numbers.get(name)!;
  }

  #access(flow: Flow, instruction: Instruction, node: number): ReturnType<typeof accessOf> {
    const { header, scenes } = flow.program;
    const scene = flow.scenes[node]!;
    const { reads, writes } = accessOf(instruction, scene.name, header);
    // A count matters only where something else reads it.
    if (instruction.op === 'enter') reads.clear();
    if (instruction.op === 'jump' || instruction.op === 'call') {
      for (const name of scenes.get(instruction.place.scene)?.parameters ?? []) writes.add(`local:${name}`);
    }
    // Until it is set, a variable is worked out afresh from its declaration.
    for (const name of reads) {
      const value = name.startsWith('variable:') && this.variables.get(name.slice('variable:'.length))?.value;
      if (typeof value === 'object') for (const read of readsOf(value)) reads.add(read);
    }
    return { reads, writes };
  }

  #noteConstants(instruction: Instruction, node: number): void {
    for (const expression of expressionsOf(instruction)) {
      const cells = this.readBy(expression);
      if (instruction.op === 'set') cells.push(...this.writes[node]!);
      for (const constant of constantsIn(expression)) for (const cell of cells) this.constants[cell]!.add(constant);
    }
  }
}

function readsOf(condition: Expression): Set<Cell> {
  const header = { start: '', characters: [], variables: [] };
  return accessOf({ op: 'branch', condition, otherwise: 0, line: 0 }, '', header).reads;
}

function expressionsOf(instruction: Instruction): Expression[] {
  if (instruction.op === 'choice') return instruction.options.flatMap(({ condition }) => condition ?? []);
  if (instruction.op === 'branch') return [instruction.condition];
  if (instruction.op === 'set') return [instruction.value];
  return 'arguments' in instruction ? instruction.arguments : [];
}

function literal(expression: Expression): Value | undefined {
  if (typeof expression !== 'object') return expression;
  return expression.op === 'negate' && typeof expression.operands[0] === 'number' ? -expression.operands[0] : undefined;
}

function constantsIn(expression: Expression): Value[] {
  const value = literal(expression);
  if (value !== undefined) return [value];
  return typeof expression === 'object' && 'operands' in expression ? expression.operands.flatMap(constantsIn) : [];
}
