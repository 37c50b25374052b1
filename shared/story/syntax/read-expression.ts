import { FUNCTIONS, type FunctionName } from '../functions.ts';
import type { BinaryOperator, Expression, Place } from '../nodes.ts';
import { readName, readNumber, readOneOf, readString, textOf } from './read-token.ts';
import { field, fields, Mistake, type Syntax } from './tree.ts';

const NAMES = ['visited', 'visits', ...(Object.keys(FUNCTIONS) as FunctionName[])] as const;

export function readExpression(node: Syntax, line: string): Expression {
  const { from, to } = node;
  const part = (name: string): Expression => readExpression(field(node, name)!, line);
  switch (node.type) {
    case 'number':
      return { kind: 'literal', value: readNumber(node, line), from, to };
    case 'string':
      return { kind: 'literal', value: readString(node, line), from, to };
    case 'boolean':
      return { kind: 'literal', value: line[from] === 't', from, to };
    case 'identifier':
      return { kind: 'variable', name: readName(node, line).text, from, to };
    case 'group':
      return { ...part('value'), from, to };
    case 'unary':
      return { kind: 'unary', operator: line[from] === '-' ? '-' : 'not', operand: part('operand'), from, to };
    case 'binary': {
      const operator = field(node, 'operator')!.type as BinaryOperator;
      return { kind: 'binary', operator, left: part('left'), right: part('right'), from, to };
    }
    case 'conditional': {
      const [whenTrue, whenFalse] = [part('when_true'), part('when_false')];
      return { kind: 'conditional', condition: part('condition'), whenTrue, whenFalse, from, to };
    }
    case 'function':
      return readFunction(node, line);
    default:
      throw new Mistake(`"${textOf(node, line)}" is a place, which only visited() and visits() take.`, node);
  }
}

function readFunction(node: Syntax, line: string): Expression {
  const { from, to } = node;
  const name = readOneOf(NAMES, 'a function', field(node, 'name')!, line);
  const given = fields(node, 'argument');
  if (name !== 'visited' && name !== 'visits') {
    return { kind: 'function', name, arguments: given.map((argument) => readExpression(argument, line)), from, to };
  }
  const [place] = given;
  if (given.length !== 1 || (place?.type !== 'identifier' && place?.type !== 'place')) {
    throw new Mistake(`${name}() takes one scene or label, without quotes, as in ${name}(harbour).`, node);
  }
  return { kind: name, place: readPlace(place, line), from, to };
}

export function readPlace(node: Syntax, line: string): Place {
  const scene = node.type === 'identifier' ? node : field(node, 'scene');
  const label = field(node, 'label');
  return {
    kind: 'place',
    scene: scene && readName(scene, line).text,
    label: label && readName(label, line).text,
    from: node.from,
    to: node.to,
  };
}
