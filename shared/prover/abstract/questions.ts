import type { Fault } from '../../runtime/events.ts';
import { follow, type Route } from '../route.ts';
import type { Coverage } from '../witness/coverage.ts';
import type { Budget } from '../witness/goal.ts';
import type { Bounds } from './bounds.ts';
import { Inquiry, type Question } from './inquiry.ts';
import { cellsOfOption } from './refine.ts';

const keyOf = ({ node, option, outcome, code, line }: Question): string => [node, option, outcome, code, line].join();

/** Keeps account of what lies between that which readers were seen to do and that which is ruled out. */
export class Questions {
  readonly #bounds: Bounds;
  readonly #coverage: Coverage;
  readonly #inquiries = new Map<string, Inquiry>();
  readonly #denied = new Set<string>();
  readonly #routes = new Map<string, { question: Question; route: Route }>();
  readonly #shut = new Set<number>();
  #possible = new Uint8Array();

  constructor(bounds: Bounds, coverage: Coverage) {
    this.#bounds = bounds;
    this.#coverage = coverage;
    this.#spread();
  }

  readonly isPossible = (node: number): boolean => this.#possible[node] === 1;

  mayOffer(node: number, option: string): boolean {
    return this.#bounds.offers.has(option) && !this.#denied.has(keyOf({ node, option }));
  }

  /** Those at the edge of what has been reached. */
  open(): Question[] {
    const { flow, risks, calls } = this.#bounds;
    const { reached, offered, endings, allFaults } = this.#coverage;
    const met = new Set(
      allFaults.map(({ goal, fault }) => fault.code !== 'endless-loop' && keyOf(faultQuestion(goal.node, fault))),
    );
    const open = new Map<string, Question>();
    const ask = (question: Question): void => {
      const key = keyOf(question);
      if (!met.has(key) && !this.#denied.has(key) && !this.#routes.has(key)) open.set(key, question);
    };
    for (const [node, instruction] of flow.instructions.entries()) {
      if (!this.isPossible(node)) continue;
      if (!reached[node]) {
        const follows = (before: number): boolean => reached[before] === 1 && !this.#awaitsOption(before, node);
        if (node === flow.start || calls.backward[node]!.some(follows)) ask({ node });
        continue;
      }
      for (const risk of risks.get(node) ?? []) ask(faultQuestion(node, risk));
      if (instruction.op === 'choice') {
        for (const { id } of instruction.options)
          if (!offered.has(id) && this.mayOffer(node, id)) ask({ node, option: id });
      }
      const mayEnd = instruction.op === 'end' || (instruction.op === 'return' && calls.isOutermost(node));
      if (mayEnd && !endings.has(node)) ask({ node, outcome: 'end' });
    }
    return [...open.values()];
  }

  /** The faults and endings that an inquiry has found a route to. */
  found(): { question: Question; route: Route }[] {
    return [...this.#routes.values()].filter(({ question }) => question.outcome);
  }

  /** True if it is settled now. */
  pursue(question: Question, budget: Budget): boolean {
    const key = keyOf(question);
    const { node, option, outcome } = question;
    const { reached, offered } = this.#coverage;
    if (!this.isPossible(node) || (!outcome && (option === undefined ? reached[node] : offered.has(option))))
      return true;
    if (!this.#inquiries.has(key))
      this.#inquiries.set(key, new Inquiry(this.#bounds, question, this.#suspects(question)));
    const answer = this.#inquiries.get(key)!.pursue(budget);
    if (answer === 'later') return false;
    if (answer === 'impossible') {
      this.#denied.add(key);
      if (!outcome && option === undefined) this.#shut.add(node);
      if (!outcome) this.#spread();
    } else if (answer !== 'never' && follow(this.#bounds.flow.program, answer)) {
      this.#coverage.learn(answer);
      if (outcome) this.#routes.set(key, { question, route: answer });
      else if (option === undefined) reached[node] = 1;
      else offered.add(option);
    } else return false;
    return true;
  }

  /** The cells to track at first: those of the condition that stands in the way. */
  #suspects({ node, option, outcome }: Question): number[] {
    const { cells, calls } = this.#bounds;
    if (option !== undefined) return cellsOfOption(this.#bounds, node, option);
    const nodes = outcome ? [node] : calls.backward[node]!.filter((before) => this.#coverage.reached[before]);
    return nodes.flatMap((one) => cells.reads[one]!).filter((cell) => cell < cells.firstOption);
  }

  #optionTo(choice: number, body: number): string | undefined {
    const { instructions, onward } = this.#bounds.flow;
    const instruction = instructions[choice]!;
    return instruction.op === 'choice' ? instruction.options[onward[choice]!.indexOf(body)]?.id : undefined;
  }

  #awaitsOption(choice: number, body: number): boolean {
    const option = this.#optionTo(choice, body);
    return option !== undefined && !this.#coverage.offered.has(option);
  }

  #spread(): void {
    const { flow, calls } = this.#bounds;
    const possible = (this.#possible = new Uint8Array(flow.size));
    const queue = [flow.start!];
    possible[flow.start!] = 1;
    for (const node of queue) {
      for (const next of calls.inward[node]!) {
        if (possible[next] || !this.#bounds.reaches(next) || this.#shut.has(next)) continue;
        const option = this.#optionTo(node, next);
        if (option !== undefined && !this.mayOffer(node, option)) continue;
        possible[next] = 1;
        queue.push(next);
      }
    }
    for (let node = 0; node < flow.size; node++) if (!possible[node]) this.#bounds.exclude(node);
  }
}

function faultQuestion(node: number, { code, line }: Pick<Fault, 'code' | 'line'>): Question {
  return { node, outcome: 'fault', code: code === 'no-options' ? code : 'runtime-error', line };
}
