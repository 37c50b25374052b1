import type { Route } from '../route.ts';
import type { Budget, Goal } from '../witness/goal.ts';
import type { Bounds } from './bounds.ts';
import { Focus, type Precision } from './focus.ts';
import type { Input, Risk } from './machine.ts';
import { refine } from './refine.ts';
import { Rehearsal } from './rehearsal.ts';
import { Situations, type Visit } from './situations.ts';

export interface Question extends Goal {
  code?: Risk['code'];
}

/** `later` asks for a larger budget; `never` says that no budget would help. */
export type Open = 'later' | 'never';

/** Counts the situations visited against a budget. */
export function allowance({ work = Infinity, isOver }: Budget): () => boolean {
  let spent = 0;
  return () => ++spent < work && !isOver?.();
}

/** Settles whether a reader can do one thing, by looking ever more closely until a search finds no way or a real one. */
export class Inquiry {
  readonly #bounds: Bounds;
  readonly #question: Question;
  #precision: Precision | undefined;

  constructor(bounds: Bounds, question: Question, cells: number[]) {
    this.#bounds = bounds;
    this.#question = question;
    this.#precision = { cells: [...new Set(cells)], level: 0 };
  }

  pursue(budget: Budget): Route | 'impossible' | Open {
    const { node, option } = this.#question;
    const goesOn = allowance(budget);
    closer: while (this.#precision) {
      const focus = new Focus(this.#bounds, [node], this.#precision);
      for (const visit of new Situations(this.#bounds, focus, [node]).visits()) {
        if (!goesOn()) return 'later';
        const input = visit.situation.node === node && this.#way(visit);
        if (!input) continue;
        const rehearsal = new Rehearsal(this.#bounds.flow, visit.situation);
        if (!rehearsal.broke && this.#comesTrue(rehearsal, input)) return rehearsal.route;
        const broke = rehearsal.broke ?? { node, option };
        this.#precision = refine(this.#bounds, this.#precision, [broke.node], broke.option);
        continue closer;
      }
      return 'impossible';
    }
    return 'never';
  }

  #way({ moves, risks, mayEnd }: Visit): Input | undefined {
    const { option, outcome, code, line } = this.#question;
    if (option !== undefined) return moves.find((move) => move.option === option);
    if (outcome === 'fault') return risks.find((risk) => risk.code === code && risk.line === line);
    return outcome !== 'end' || mayEnd ? {} : undefined;
  }

  #comesTrue(rehearsal: Rehearsal, input: Input): boolean {
    const { option, outcome, code, line } = this.#question;
    if (option === undefined && !outcome) return true;
    const event = rehearsal.attempt(input);
    if (event?.type === 'choice') return event.options.some(({ id }) => id === option);
    if (event?.type === 'fault') return event.code === code && event.line === line;
    return event?.type === 'end';
  }
}
