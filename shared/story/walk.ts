import type { Expression, ParsedLine, Prose, ProsePart, Statement, StatementWithout } from './nodes.ts';

/** Statements at every depth, in the order of their lines. */
export function flatten(statements: readonly Statement[], into: Statement[] = []): Statement[] {
  for (const statement of statements) {
    into.push(statement);
    if (statement.body.length > 0) flatten(statement.body, into);
  }
  return into;
}

/** Visits an expression and everything in it. */
export function visitExpression(expression: Expression, visit: (part: Expression) => void): void {
  visit(expression);
  for (const operand of operandsOf(expression)) visitExpression(operand, visit);
}

function operandsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'unary':
      return [expression.operand];
    case 'binary':
      return [expression.left, expression.right];
    case 'conditional':
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case 'function':
      return expression.arguments;
    default:
      return [];
  }
}

/** Visits the parts of prose at every depth. */
export function visitProse(prose: Prose, visit: (part: ProsePart) => void): void {
  for (const part of prose) {
    visit(part);
    if (part.kind === 'style') visitProse(part.parts, visit);
    else if (part.kind === 'branch') visitProse([...part.whenTrue, ...part.whenFalse], visit);
    else if (part.kind === 'variation') visitProse(part.alternatives.flat(), visit);
  }
}

export function proseOf(line: ParsedLine): Prose | undefined {
  if (line.kind === 'character') return line.shownName;
  if (line.kind === 'ask') return line.prompt;
  return 'prose' in line ? line.prose : undefined;
}

export interface FoundExpression {
  statement: Statement;
  expression: Expression;
  /** It is the whole condition of a branch or a guard. */
  isCondition: boolean;
}

/** Every expression of some statements, in their prose too, with those inside others. */
export function expressionsIn(statements: readonly Statement[]): FoundExpression[] {
  const found: FoundExpression[] = [];
  let statement: Statement;
  const add = (whole: Expression, isCondition = false): void =>
    visitExpression(whole, (expression) => {
      found.push({ statement, expression, isCondition: isCondition && expression === whole });
    });
  const addFromProse = (part: ProsePart): void => {
    if (part.kind === 'interpolation') add(part.expression);
    else if (part.kind === 'branch') add(part.condition, true);
  };
  for (statement of statements) {
    switch (statement.kind) {
      case 'if':
      case 'elif':
      case 'option':
        if (statement.condition) add(statement.condition, true);
        break;
      case 'var':
      case 'set':
        add(statement.value);
        break;
      case 'jump':
      case 'call':
        for (const argument of statement.arguments) add(argument);
        break;
      default:
        statement satisfies StatementWithout<Expression>;
    }
    const prose = proseOf(statement);
    if (prose) visitProse(prose, addFromProse);
  }
  return found;
}
