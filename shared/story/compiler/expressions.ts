import { inScene, placeName } from '../../runtime/program.ts';
import type * as Program from '../../runtime/program.ts';
import type { Expression, Place, Prose } from '../nodes.ts';

/** The scene that the code stands in. */
export interface Scope {
  name: string;
  parameters: readonly string[];
}

export function compilePlace({ scene, label }: Place, scope: Scope): Program.Place {
  return { scene: scene ?? scope.name, label };
}

export function compileVariable(name: string, scope: Scope): Program.Expression {
  return { op: scope.parameters.includes(name) ? 'local' : 'variable', name };
}

export function compileExpression(node: Expression, scope: Scope): Program.Expression {
  const all = (...nodes: Expression[]) => nodes.map((operand) => compileExpression(operand, scope));
  switch (node.kind) {
    case 'literal':
      return node.value;
    case 'variable':
      return compileVariable(node.name, scope);
    case 'unary':
      return { op: node.operator === '-' ? 'negate' : 'not', operands: all(node.operand) };
    case 'binary':
      return { op: node.operator, operands: all(node.left, node.right) };
    case 'conditional':
      return { op: '?', operands: all(node.condition, node.whenTrue, node.whenFalse) };
    case 'function':
      return { op: node.name, operands: all(...node.arguments) };
    case 'visited':
    case 'visits':
      return { op: node.kind, place: placeName(compilePlace(node.place, scope)) };
  }
}

/** `id` is that of the statement, on which the counters of its sequences hang. */
export function compileProse(prose: Prose, id: string, scope: Scope): Program.Prose {
  let variations = 0;
  const compile = (parts: Prose): Program.Prose =>
    parts.map((part): Program.Part => {
      switch (part.kind) {
        case 'text':
          return part.text;
        case 'br':
          return '\n';
        case 'join':
          return '';
        case 'pause':
          return { op: 'pause' };
        case 'interpolation':
          return { op: 'value', value: compileExpression(part.expression, scope) };
        case 'style':
          return { op: 'style', style: { [part.style]: part.value ?? true }, prose: compile(part.parts) };
        case 'branch': {
          const condition = compileExpression(part.condition, scope);
          return { op: 'if', condition, yes: compile(part.whenTrue), no: compile(part.whenFalse) };
        }
        case 'variation':
          return {
            op: part.order,
            id: inScene(scope.name, `${id}:${variations++}`),
            variants: part.alternatives.map(compile),
          };
      }
    });
  return compile(prose);
}
