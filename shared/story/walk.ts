import type { Expression, ParsedLine, Prose, ProsePart, Statement } from './nodes.ts';

/** Statements at every depth, in the order of their lines. */
export function flatten(statements: readonly Statement[], into: Statement[] = []): Statement[] {
  for (const statement of statements) {
    into.push(statement);
    flatten(statement.body, into);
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

/** Visits a line's outermost expressions, those in its prose too. */
export function visitExpressions(
  line: ParsedLine,
  visit: (expression: Expression, isCondition: boolean) => void,
): void {
  switch (line.kind) {
    case 'if':
    case 'elif':
    case 'option':
      if (line.condition) visit(line.condition, true);
      break;
    case 'var':
    case 'set':
      return visit(line.value, false);
    case 'jump':
    case 'call':
      return line.arguments.forEach((argument) => visit(argument, false));
    default:
  }
  const prose = proseOf(line);
  if (!prose || (prose.length === 1 && prose[0]!.kind === 'text')) return;
  visitProse(prose, (part) => {
    if (part.kind === 'interpolation') visit(part.expression, false);
    else if (part.kind === 'branch') visit(part.condition, true);
  });
}
