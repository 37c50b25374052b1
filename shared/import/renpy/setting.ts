import { not } from '../conditions.ts';
import { sameType } from '../expressions.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import { inputIn, pathOf, sourceOf, type Assignment } from './assignments.ts';
import type { Block } from './blocks.ts';
import type { Chapter } from './chapter.ts';
import { valueOf } from './expression.ts';
import { stringIn } from './literals.ts';
import { quotedProseOf } from './prose.ts';
import { isNone, literal, NONE, zeroOf, type Scope, type Value } from './values.ts';
import type { Variable } from './variables.ts';

/** How many other variables one starting value may draw on. */
const MAX_STARTING_VALUES = 20;

/** Writes the `var`s, `set`s and `ask`s of one statement. Of several, those that can come over do. */
export function assign(chapter: Chapter, block: Block, assignments: Assignment[], declaring = false): void {
  for (const assignment of assignments) {
    const failure = attempt(() => {
      const variable = chapter.game.variables.get(assignment.target, declaring ? undefined : chapter.scene);
      if (!variable) {
        throw new Unsupported(`${assignment.target} is not a number, a string or a boolean that a story can keep`);
      }
      if (declaring) return start(chapter, block, variable, assignment);
      // Python fails on reading a variable before it is first set, so this starting value is seen only if it is None.
      if (variable.declaredAt === block)
        declare(chapter, variable, assignment, variable.nullable ? NONE : zeroOf(variable));
      if (inputIn(assignment)) ask(chapter, variable, assignment);
      else set(chapter, variable, assignment);
    });
    if (!(failure instanceof Unsupported)) continue;
    if (assignments.length === 1 && !block.text.startsWith('return')) throw failure;
    chapter.differs(failure.message);
  }
}

/** The story's value for a variable or parameter that is given this one. */
export function fitted(variable: Variable, value: Value, name: string): string {
  if (value === NONE) return zeroOf(variable).text;
  if (!sameType(variable.type, value.type)) throw new Unsupported(`${name} would change its type`);
  return value.text;
}

/** The story's variables that stand for one of Python's, each with what it is given. */
function parts(variable: Variable, value: Value, name: string): [string, string][] {
  const main: [string, string] = [variable.text, fitted(variable, value, name)];
  if (!variable.given) return [main];
  return [main, [variable.given.text, value === NONE ? 'false' : value.nullable ? not(isNone(value)).text : 'true']];
}

function declare(chapter: Chapter, variable: Variable, { target }: Assignment, value: Value): void {
  const keyword = target.startsWith('persistent.') ? 'var persistent' : 'var';
  for (const [name, text] of parts(variable, value, target)) chapter.declare(`${keyword} ${name} = ${text}`);
}

function start(chapter: Chapter, block: Block, variable: Variable, assignment: Assignment): void {
  if (variable.declaredAt !== block) throw new Unsupported(`${assignment.target} already has a starting value`);
  const value = attempt(() => startingValue(chapter, assignment.source, { left: MAX_STARTING_VALUES }));
  if (!(value instanceof Unsupported)) return declare(chapter, variable, assignment, value);
  chapter.differs(`A starting value cannot be worked out, so ${assignment.target} starts as ${zeroOf(variable).text}`);
  declare(chapter, variable, assignment, zeroOf(variable));
}

/** A starting value is made of literals and operators alone, so those of other variables are written out in it. */
function startingValue(chapter: Chapter, source: string, lookups: { left: number }): Value {
  const { variables } = chapter.game;
  const scope: Scope = {
    members: (name) => variables.scope().members(name),
    value(name) {
      const block = variables.get(name)?.declaredAt;
      const given = block && variables.assignmentsIn(block)?.find(({ target }) => target === name);
      if (!given || --lookups.left < 0) return undefined;
      return startingValue(chapter, given.source, lookups);
    },
  };
  const value = valueOf(source, scope);
  if (/[\p{L}_]/u.test(value.text.replace(/"(?:[^"\\]|\\.)*"|\b(?:true|false|and|or|not)\b/g, ''))) {
    throw new Unsupported('It is not a constant');
  }
  return value;
}

function set(chapter: Chapter, variable: Variable, assignment: Assignment): void {
  const { target, sign, source } = assignment;
  if ((sign === '&' || sign === '|') && variable.type !== 'boolean') throw new Unsupported(`A story has no "${sign}="`);
  const value = valueOf(sourceOf(assignment), chapter.scope);
  const looks = [...(chapter.game.characters.get(source)?.options.keys() ?? [])];
  if (looks.some((option) => /color|^what_/.test(option)))
    chapter.differs(`${target} takes only the name of ${source}`);
  const lines = parts(variable, value, target);
  const step = (sign === '+' || sign === '-') && value.type !== 'string' ? valueOf(source, chapter.scope) : undefined;
  if (step && step.type !== 'boolean') return chapter.write(`set ${variable.text} ${sign}= ${step.text}`);
  for (const [name, text] of lines) if (name !== text) chapter.write(`set ${name} = ${text}`);
}

function ask(chapter: Chapter, variable: Variable, assignment: Assignment): void {
  const { positional, named, after } = inputIn(assignment)!;
  const { target } = assignment;
  const {
    prompt = positional[0] ?? '""',
    default: offered = positional[1] ?? '""',
    ...limits
  } = Object.fromEntries(named);
  const question = quotedProseOf(stringIn(prompt) ?? `[${prompt}]`, chapter.scope, chapter.differs);
  const first = fitted(variable, valueOf(offered, chapter.scope), target);
  const then = { target, source: `${pathOf(target)} ${after}` };
  fitted(variable, literal(''), target);
  if (after) fitted(variable, valueOf(then.source, chapter.scope), target);
  if (positional.length > 2 || Object.keys(limits).length > 0)
    chapter.differs('The reader may type any text, of any length');
  // A question offers the value that its variable has, and may also show it.
  if (question.includes(`{${variable.text}}`) && first !== variable.text) chapter.differs('It offers the last answer');
  else if (first !== variable.text) chapter.write(`set ${variable.text} = ${first}`);
  chapter.write(`ask ${variable.text} ${question}`);
  if (after) set(chapter, variable, then);
}
