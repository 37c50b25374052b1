import type { Parser } from '../../story/parser.ts';
import { ChapterWriter, type Origin } from '../chapter-writer.ts';
import { not } from '../conditions.ts';
import { SUM } from '../expressions.ts';
import type { Report } from '../imported.ts';
import type { Comments } from './comments.ts';
import type { Declaration } from './draft.ts';
import { spell, trimmed } from './prose.ts';
import { placeName, type If, type Offer, type Scene, type Step, type Travel } from './steps.ts';

/** Writes finished steps as the lines of one chapter. */
export class Chapter extends ChapterWriter {
  readonly #comments: Comments;
  readonly #reported = new Set<string>();
  #scene!: Scene;

  constructor(parser: Parser, report: Report, comments: Comments) {
    super(parser, report);
    this.#comments = comments;
  }

  writeDeclaration({ variable, values = variable.blanks, origin, todos = [] }: Declaration, fallback: Origin): void {
    const comments = origin ? this.#comments.beside(origin) : [];
    if (comments.length > 0) this.comments(['', ...comments]);
    this.#block(todos);
    for (const [at, name] of variable.names.entries()) {
      this.statement(origin ?? fallback, () => this.declare(`var ${name} = ${values[at]!.text}`));
    }
  }

  writeScene(scene: Scene): void {
    [this.#scene, this.scene] = [scene, scene.name];
    const names = scene.parameters.flatMap((parameter) => parameter.names);
    this.comments(['']);
    this.#line(scene.origin, `scene ${scene.name}${listed(names)}`);
    this.nested(() => this.#block(scene.steps));
  }

  #line(origin: Origin, line: string): void {
    this.comments(this.#comments.upTo(origin));
    const own = line.replaceAll(`visited(${this.scene}.`, 'visited(.').replaceAll(`visits(${this.scene}.`, 'visits(.');
    this.statement(origin, () => this.write(own));
  }

  #block(steps: Step[]): void {
    for (const step of steps) this.#step(step);
  }

  #step(step: Step): void {
    switch (step.kind) {
      case 'text': {
        const words = spell(step.prose, 'line').replace(/^ /, '\\ ');
        return this.#line(
          step.origin,
          `${step.continues ? '+' : '>'}${words && ' '}${words}${step.joins ? '[join]' : ''}`,
        );
      }
      case 'label':
        if (step.isNeeded && step !== step.scene.top) this.write(`label ${placeName(step).split('.')[1]}`);
        return;
      case 'set': {
        const { name, value } = step;
        const [, sign, rest] =
          (value.rank === SUM &&
            value.text.startsWith(`${name} `) &&
            /^ ([+-]) (.*)/.exec(value.text.slice(name.length))) ||
          [];
        const isShort = sign === '+' || (sign === '-' && !/ [+-] /.test(rest!));
        return this.#line(step.origin, isShort ? `set ${name} ${sign}= ${rest}` : `set ${name} = ${value.text}`);
      }
      case 'jump':
      case 'call':
        return this.#travel(step);
      case 'return':
      case 'end':
        return this.#line(step.origin, step.kind);
      case 'if':
        return this.#if(step, 'if');
      case 'choice':
        this.#line(step.origin, 'choice');
        this.nested(() => step.options.forEach((option) => this.#option(option)));
        return;
      case 'comment':
        return this.comments([step.text]);
      case 'todo': {
        const key = `${step.origin.file}:${step.origin.line} ${step.reason}`;
        if (!this.#reported.has(key)) this.statement(step.origin, () => this.differs(step.reason));
        this.#reported.add(key);
        return;
      }
      default:
    }
  }

  #travel({ kind, to, values, origin }: Travel): void {
    const isNear = to.scene === this.#scene && to !== to.scene.top;
    const blanks = isNear && kind === 'jump' ? [] : to.scene.parameters.flatMap((parameter) => parameter.blanks);
    const given = blanks.map((blank, at) => (values[at] ?? blank).text);
    this.#line(origin, `${kind} ${placeName(to).slice(isNear ? to.scene.name.length : 0)}${listed(given)}`);
  }

  #if({ condition, yes, no, origin }: If, keyword: 'if' | 'elif'): void {
    const [first, ...others] = no.filter(isWritten);
    if (!yes.some(isWritten)) {
      if (first) this.#if({ kind: 'if', condition: not(condition), yes: no, no: [], origin }, keyword);
      return;
    }
    this.#branch(origin, `${keyword} ${condition.text}`, yes);
    if (first?.kind === 'if' && others.length === 0) this.#if(first, 'elif');
    else if (first) this.#branch(origin, 'else', no);
  }

  #branch(origin: Origin, line: string, steps: Step[]): void {
    this.#line(origin, line);
    this.filled(() => this.#block(steps));
  }

  #option({ prose, once, condition, body, origin }: Offer): void {
    const guard = [once && 'once', condition.text !== 'true' && `if ${condition.text}`].filter(Boolean).join(' ');
    const words = prose && (spell(trimmed(trimmed(prose, 'start'), 'end'), 'option') || '{""}');
    this.#line(origin, words ? `* ${guard && `{${guard}} `}${words}` : '* {else}');
    this.nested(() => this.#block(body));
  }
}

function listed(items: string[]): string {
  return items.length > 0 ? `(${items.join(', ')})` : '';
}

function isWritten(step: Step): boolean {
  if (step.kind === 'if') return step.yes.some(isWritten) || step.no.some(isWritten);
  return step.kind === 'label' ? step.isNeeded : !['newline', 'space', 'glue', 'pass'].includes(step.kind);
}
