import { checkLength, StoryError } from './limits.ts';
import type { Expression, Prose, Style, Value, Variable, Variation } from './program.ts';
import { append, plainText, type Span } from './spans.ts';
import type { State } from './state.ts';
import { notChosen } from './unpicked.ts';
import { asNumber, contains, formatValue, operate, reworded, rounded } from './values.ts';

/** Thrown when an instruction needs one more random number. It is no Error, since a stack trace would be wasted. */
export class Draw {
  readonly type = 'random';
  readonly low: number;
  readonly high: number;
  readonly isShuffle?: true;

  constructor(low: number, high: number, isShuffle?: true) {
    this.low = low;
    this.high = high;
    this.isShuffle = isShuffle;
  }
}

/**
 * Works out the expressions and prose of one instruction. It changes nothing until `commit`, so an instruction that
 * stops for a random number simply runs again with one more answer in `state.draws`.
 */
export class Evaluation {
  readonly #state: State;
  readonly #declared: ReadonlyMap<string, Variable>;
  #drawn = 0;
  #length = 0;
  #turns: (() => void)[] = [];

  constructor(state: State, variables: readonly Variable[]) {
    this.#state = state;
    this.#declared = new Map(variables.map((variable) => [variable.name, variable]));
  }

  begin(): void {
    this.#drawn = this.#length = 0;
    if (this.#turns.length > 0) this.#turns = [];
  }

  commit(): void {
    for (const turn of this.#turns) turn();
    if (this.#drawn > 0) this.#state.draws = [];
  }

  read(name: string, local?: boolean): Value {
    if (local) {
      const value = this.#state.frames.at(-1)!.locals.get(name);
      if (value !== undefined) return value;
      throw new StoryError(`"${name}" has no value, because this scene was entered without one. Pass it in the call.`);
    }
    const value = this.#state.variables.get(name) ?? this.#declared.get(name)?.value;
    if (value === undefined)
      throw new StoryError(notChosen('variable', name) ?? `There is no variable "${name}". Declare it with "var".`);
    return this.value(value);
  }

  value(expression: Expression): Value {
    if (typeof expression !== 'object') return expression;
    if ('name' in expression) return this.read(expression.name, expression.op === 'local');
    if ('place' in expression) {
      const visits = this.#state.visits.get(expression.place) ?? 0;
      return expression.op === 'visits' ? visits : visits > 0;
    }
    const { op, operands } = expression;
    const first = this.value(operands[0]!);
    switch (op) {
      case 'and':
        return Boolean(first && this.value(operands[1]!));
      case 'or':
        return Boolean(first || this.value(operands[1]!));
      case '?':
        return this.value(operands[first ? 1 : 2]!);
      case 'not':
        return !first;
      case 'negate':
        return -asNumber(first);
      case 'floor':
      case 'ceil':
      case 'round':
      case 'truncate':
        return rounded(op, asNumber(first));
      case 'abs':
        return Math.abs(asNumber(first));
      case 'text':
      case 'lower':
      case 'upper':
        return reworded(op, first);
      case 'contains':
        return contains(first, this.value(operands[1]!));
      case 'min':
      case 'max':
        return operands
          .slice(1)
          .reduce<number>((best, next) => Math[op](best, asNumber(this.value(next))), asNumber(first));
      case 'random':
        return this.#draw(asNumber(first), asNumber(this.value(operands[1]!)));
      default:
        return operate(op, first, this.value(operands[1]!));
    }
  }

  spans(prose: Prose, style?: Style, spans?: Span[]): Span[] {
    // Most lines are plain text, and a list that is made whole costs far less than one that grows.
    if (!spans && prose.length === 1 && typeof prose[0] === 'string') return [this.#span(prose[0], style)];
    spans ??= [];
    for (const part of prose) {
      if (typeof part === 'string') append(spans, this.#span(part, style));
      else if (part.op === 'value') append(spans, this.#span(formatValue(this.value(part.value)), style));
      else if (part.op === 'pause') spans.push({ text: '', pause: true });
      else if (part.op === 'if') this.spans(this.value(part.condition) ? part.yes : part.no, style, spans);
      else if (part.op !== 'style') this.spans(this.#variant(part), style, spans);
      else if (part.style.ruby === undefined) this.spans(part.prose, { ...style, ...part.style }, spans);
      // A reading stands over its whole base, so the base stays in one span.
      else spans.push({ ...style, ...part.style, text: plainText(this.spans(part.prose)) });
    }
    return spans;
  }

  #span(text: string, style?: Style): Span {
    checkLength((this.#length += text.length));
    return style ? { ...style, text } : { text };
  }

  #draw(from: number, to: number, isShuffle?: true): number {
    const [low, high] = [Math.ceil(from), Math.floor(to)];
    if (low > high) throw new StoryError(`There is no whole number from ${from} to ${to}. Put the lower number first.`);
    const answer = this.#state.draws[this.#drawn++];
    if (answer === undefined) throw new Draw(low, high, isShuffle);
    return answer;
  }

  #variant({ op, id, variants }: Variation): Prose {
    const { turns, decks } = this.#state;
    if (op === 'shuffle') {
      const left = decks.get(id);
      const deck = left?.length ? left : [...variants.keys()];
      const card = deck[deck.length > 1 ? this.#draw(0, deck.length - 1, true) : 0]!;
      const rest = deck.filter((other) => other !== card);
      this.#turns.push(() => decks.set(id, rest));
      return variants[card] ?? [];
    }
    const last = variants.length - 1;
    const turn = Math.min(turns.get(id) ?? 0, last);
    this.#turns.push(() => turns.set(id, turn < last ? turn + 1 : op === 'cycle' ? 0 : last));
    return variants[turn] ?? [];
  }
}
