import { MAX_TEXT_LENGTH } from '../../runtime/limits.ts';
import { placeName, type Choice, type Expression, type Instruction, type Prose } from '../../runtime/program.ts';
import type { Flow } from '../flow.ts';
import { calculate } from './arithmetic.ts';
import type { Cells } from './cells.ts';
import { Estimate, fewer, Undealt, type Dealt, type Known } from './estimate.ts';
import { anyText, exactly, hasNumbers, hasTexts, hasTruths, isEmpty, meet, numbers, only } from './range.ts';
import { truths, UNSET, type Range } from './range.ts';

/** What a reader does, and is dealt, at one instruction. */
export interface Input {
  option?: string;
  answer?: string;
  draws?: Dealt[];
}

export interface Move extends Input {
  /** The node that runs next. For a `call`, that is its place. */
  to: number;
  known: Known;
}

export interface Risk extends Input {
  code: 'no-options' | 'runtime-error';
  line: number;
}

/** All that may come of an instruction, but for what depends on the calls that are under way. */
export interface Prospect {
  moves: Move[];
  /** The reader can make sure of making one of a plan's moves, or else of a fault or of spending a `once` option. */
  plans: Move[][];
  risks: Risk[];
}

/** The proof takes it that nobody types more than this at an `ask`. */
export const MAX_ANSWER_LENGTH = 1000;
/** How many draws of one instruction are tried one by one. */
const MAX_DEALS = 400;
const ANY_NUMBER = numbers(-Number.MAX_VALUE, Number.MAX_VALUE, false);

/** Runs one instruction as `Interpreter` does, but for ranges of values. */
export class Machine {
  readonly #flow: Flow;
  readonly #cells: Cells;
  readonly #estimate: Estimate;
  readonly #shown: Map<string, Prose>;
  #prospect!: Prospect;
  #draws: Dealt[] | undefined;
  #length = 0;

  constructor(flow: Flow, cells: Cells) {
    this.#flow = flow;
    this.#cells = cells;
    this.#estimate = new Estimate(cells);
    this.#shown = new Map(flow.program.header.characters.map(({ name, shown }) => [name, shown]));
  }

  /** Given `answers`, it tries those at an `ask`, and each draw of a `random`, as a move of its own. */
  run(node: number, read: (cell: number) => Range, answers?: readonly string[]): Prospect {
    this.#estimate.read = read;
    this.#prospect = { moves: [], plans: [], risks: [] };
    this.#deal(node, answers && new Map(), MAX_DEALS, answers ?? []);
    return this.#prospect;
  }

  #deal(node: number, dealt: Map<Expression, Dealt> | undefined, room: number, answers: readonly string[]): void {
    const { moves, plans, risks } = this.#prospect;
    const before = [moves.length, plans.length, risks.length] as const;
    const instruction = this.#flow.instructions[node]!;
    this.#estimate.dealt = dealt;
    this.#length = 0;
    this.#estimate.faulty = false;
    this.#draws = dealt?.size ? [...dealt.values()] : undefined;
    try {
      if (instruction.op === 'choice') this.#offer(instruction, node);
      else this.#execute(instruction, node, answers);
      this.#noteRisk(instruction.line);
    } catch (thrown) {
      if (!(thrown instanceof Undealt)) throw thrown;
      [moves.length, plans.length, risks.length] = before;
      const { low, high } = thrown.range;
      const each = high - low < room && Math.max(-low, high) < Number.MAX_SAFE_INTEGER;
      const draws = each
        ? Array.from({ length: high - low + 1 }, (_, index) => exactly(low + index))
        : [...(room >= 3 ? [exactly(low), exactly(high)] : []), thrown.range];
      for (const range of draws) {
        this.#deal(node, new Map(dealt).set(thrown.expression, { low, high, range }), room / draws.length, answers);
      }
    }
  }

  #execute(instruction: Instruction, node: number, answers: readonly string[]): void {
    const estimate = this.#estimate;
    const { plans } = this.#prospect;
    const onward = (known?: Known, to = node + 1): void => void plans.push([this.#move(to, known)]);
    const before = plans.length;
    switch (instruction.op) {
      case 'say': {
        const shown = instruction.character === undefined ? [] : this.#shown.get(instruction.character);
        if (!shown) estimate.warn();
        else if (this.#fits(estimate.length(instruction.prose, undefined) + estimate.length(shown, undefined)))
          onward();
        break;
      }
      case 'ask': {
        const { cell, held } = this.#target(instruction);
        if (hasNumbers(held) || hasTruths(held)) estimate.warn();
        if (!hasTexts(held) || !this.#fits(estimate.length(instruction.prose, undefined))) break;
        let other = 'Sam';
        while (answers.includes(other)) other += 'a';
        plans.push([this.#move(node + 1, undefined, { answer: '' })]);
        for (const answer of [...answers, other]) {
          const range = answer === other ? anyText(MAX_ANSWER_LENGTH, ['', ...answers]) : exactly(answer);
          plans.push([this.#move(node + 1, { cell: cell!, range, earlier: undefined }, { answer })]);
        }
        break;
      }
      case 'enter': {
        const place = placeName({ scene: this.#flow.scenes[node]!.name, label: instruction.label });
        const cell = this.#cells.find(`visits:${place}`);
        if (cell === undefined) onward();
        else onward({ cell, range: calculate('+', estimate.read(cell), exactly(1), () => {}), earlier: undefined });
        break;
      }
      case 'set': {
        let range = estimate.value(instruction.value, undefined);
        if (!instruction.local) range = this.#ofSameType(range, this.#target(instruction).held);
        const cell = this.#cells.find(`${instruction.local ? 'local' : 'variable'}:${instruction.name}`);
        if (!isEmpty(range)) onward({ cell: cell!, range, earlier: undefined });
        break;
      }
      case 'branch': {
        const sides = estimate.split(instruction.condition, undefined);
        plans.push(sides.flatMap((cases, side) => cases.map((so) => this.#move(this.#flow.onward[node]![side]!, so))));
        break;
      }
      case 'jump':
      case 'call': {
        const to = this.#flow.destination(node);
        const values = instruction.arguments.map((argument) => estimate.value(argument, undefined));
        if (to === undefined) estimate.warn();
        else if (!values.some(isEmpty)) onward(this.#parameters(node, to, values, instruction.place.label), to);
        break;
      }
      case 'fail':
        estimate.warn();
        break;
      case 'return':
      case 'end':
        return;
      default:
        onward(undefined, this.#flow.onward[node]![0]);
    }
    if (plans.length === before) plans.push([]);
  }

  #offer({ options, otherwise, line }: Choice & { line: number }, node: number): void {
    const estimate = this.#estimate;
    const { moves, plans, risks } = this.#prospect;
    const bodies = this.#flow.onward[node]!;
    const before = moves.length;
    const doubtful: Move[] = [];
    let noneOffered: Known[] = [undefined];
    let anySure = false;
    for (const [index, { id, once, condition = true, prose, line }] of options.entries()) {
      const cell = once ? this.#cells.find(`used:${once}`) : undefined;
      const used = cell === undefined ? false : only(estimate.read(cell));
      if (used === true) continue;
      const [yes, no] = estimate.split(condition, undefined);
      const shown = yes.filter((so) => this.#fits(estimate.length(prose, so)));
      this.#noteRisk(line);
      const sure = used === false && no.length === 0;
      if (sure && shown.length === 0) {
        moves.length = before;
        plans.push([]);
        return;
      }
      const picks = shown.map((so) => {
        const known = cell === undefined ? so : { cell, range: exactly(true), earlier: so };
        return this.#move(bodies[index]!, known, { option: id });
      });
      if (sure) plans.push(once ? [] : picks);
      else if (!once) doubtful.push(...picks);
      anySure ||= sure;
      if (used === false) {
        const cases = noneOffered.flatMap((so) => (so ? estimate.split(condition, so)[1] : no));
        noneOffered = fewer(cases, undefined);
        estimate.faulty = false;
      }
    }
    if (anySure) return;
    if (otherwise !== undefined) doubtful.push(...noneOffered.map((so) => this.#move(bodies.at(-1)!, so)));
    else if (noneOffered.length > 0) risks.push({ code: 'no-options', line, draws: this.#draws });
    plans.push(doubtful);
  }

  #move(to: number, known: Known, input?: Input): Move {
    const move = { to, known, option: input?.option, answer: input?.answer, draws: this.#draws };
    this.#prospect.moves.push(move);
    return move;
  }

  #noteRisk(line: number): void {
    if (this.#estimate.faulty) this.#prospect.risks.push({ code: 'runtime-error', line, draws: this.#draws });
    this.#estimate.faulty = false;
  }

  /** False for prose that must fault. All that one instruction shows shares one limit of length. */
  #fits(length: number): boolean {
    if (length < 0) return false;
    if ((this.#length += length) > MAX_TEXT_LENGTH) this.#estimate.warn();
    return true;
  }

  #target({ name, local }: { name: string; local?: true }): { cell: number | undefined; held: Range } {
    const op = local ? 'local' : 'variable';
    return { cell: this.#cells.find(`${op}:${name}`), held: this.#estimate.value({ op, name }, undefined) };
  }

  #ofSameType(given: Range, held: Range): Range {
    const kinds = [hasNumbers, hasTexts, hasTruths];
    if (kinds.filter((has) => has(given) || has(held)).length === 1) return isEmpty(held) ? held : given;
    if (!isEmpty(given)) this.#estimate.warn();
    const { low, high } = hasNumbers(held) ? ANY_NUMBER : held;
    const { flags } = truths(hasTruths(held), hasTruths(held));
    return meet(given, { low, high, whole: false, flags, texts: [], open: hasTexts(held), length: MAX_TEXT_LENGTH });
  }

  #parameters(from: number, to: number, values: Range[], label: string | undefined): Known {
    const [left, entered] = [this.#flow.scenes[from]!, this.#flow.scenes[to]!];
    let known: Known;
    const pass = (name: string, range: Range): void => {
      known = { cell: this.#cells.find(`local:${name}`)!, range, earlier: known };
    };
    if (left !== entered || label === undefined) for (const name of entered.parameters) pass(name, UNSET);
    for (const [index, name] of entered.parameters.slice(0, values.length).entries()) pass(name, values[index]!);
    return known;
  }
}
