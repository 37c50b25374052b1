import { EFFECTS, POSITIONS, TRANSITIONS } from '../nodes.ts';
import type { Expression, LineContent, Name, ParsedLine, Position, Transition } from '../nodes.ts';
import { visitExpression } from '../walk.ts';
import { readExpression, readPlace } from './read-expression.ts';
import { readParts, readProse } from './read-prose.ts';
import { checkColor, readName, readNumber, readOneOf, readString, textOf, unescape } from './read-token.ts';
import { field, fields, Mistake, type Syntax } from './tree.ts';

/** Turns the syntax of a well-formed line into plain nodes. Throws a Mistake for what a grammar cannot rule out. */
export function readLine(node: Syntax, line: string): ParsedLine {
  const parsed = readContent(node, line) as ParsedLine;
  parsed.from = node.from;
  parsed.to = node.to;
  return parsed;
}

function readContent(node: Syntax, line: string): LineContent {
  const maybe = <Result>(name: string, read: (child: Syntax, line: string) => Result): Result | undefined => {
    const child = field(node, name);
    return child && read(child, line);
  };
  const name = (key: string): Name => maybe(key, readName)!;
  const expression = (key: string): Expression => maybe(key, readExpression)!;
  const prose = readProse(field(node, 'prose'), line);
  const kind = node.type as Exclude<LineContent['kind'], 'blank' | 'broken'>;

  switch (kind) {
    case 'comment':
      return { kind, text: line.slice(node.from + 2).trim() };
    case 'chapter':
      return { kind, title: unescape(line.slice(node.children[0]!.from).split(/\s\/\//)[0]!).trim() };
    case 'character': {
      const [shownName, color] = [maybe('shown', readParts), maybe('color', readColor)];
      return { kind, name: name('name'), shownName, color, sprites: maybe('sprites', readName) };
    }
    case 'var':
      return { kind, name: name('name'), persistent: !!field(node, 'persistent'), value: fixed(expression('value')) };
    case 'scene':
      return { kind, name: name('name'), parameters: fields(node, 'parameter').map((each) => readName(each, line)) };
    case 'dialogue':
      return { kind, speaker: name('speaker'), pose: maybe('pose', readName), prose };
    case 'narration':
    case 'title':
    case 'continuation':
      return { kind, prose };
    case 'option': {
      const [once, fallback] = [!!field(node, 'once'), !!field(node, 'fallback')];
      return { kind, once, fallback, condition: maybe('condition', readExpression), prose };
    }
    case 'choice':
    case 'else':
    case 'return':
      return { kind };
    case 'if':
    case 'elif':
      return { kind, condition: expression('condition') };
    case 'label':
      return { kind, name: name('name') };
    case 'jump':
    case 'call': {
      const given = fields(node, 'argument').map((each) => readExpression(each, line));
      return { kind, place: maybe('place', readPlace)!, arguments: given };
    }
    case 'end':
      return { kind, name: maybe('name', readName), title: maybe('title', readString) };
    case 'set': {
      const operator = field(node, 'operator')!.type as '=' | '+=' | '-=';
      return { kind, variable: name('variable'), operator, value: expression('value') };
    }
    case 'ask':
      return { kind, variable: name('variable'), prompt: maybe('prompt', readParts)! };
    case 'background': {
      const [asset, transition] = [name('asset'), readTransition(node, line)];
      if (!asset.text.startsWith('#')) return { kind, asset, transition };
      return { kind, color: checkColor(asset.text, asset), transition };
    }
    case 'show': {
      const [pose, position] = [maybe('pose', readName), maybe('position', readPosition)];
      return { kind, name: name('name'), pose, position, transition: readTransition(node, line) };
    }
    case 'hide':
      return { kind, name: name('name'), transition: readTransition(node, line) };
    case 'music':
    case 'ambience':
      return { kind, asset: maybe('asset', readName), fade: maybe('fade', readNumber) };
    case 'sound':
      return { kind, asset: name('asset') };
    case 'effect':
      return { kind, effect: readOneOf(EFFECTS, 'an effect', field(node, 'effect')!, line) };
    case 'wait':
      return { kind, seconds: maybe('seconds', readNumber) };
  }
}

function readColor(node: Syntax, line: string): string {
  return checkColor(readString(node, line), node);
}

function readPosition(node: Syntax, line: string): Position {
  if (node.type === 'identifier') return readOneOf(POSITIONS, 'a position', node, line);
  return Number(textOf(node, line).replace(/[\s%]/g, ''));
}

function readTransition(node: Syntax, line: string): Transition | undefined {
  const [name, seconds] = [field(node, 'transition'), field(node, 'seconds')];
  if (!name) return undefined;
  return { name: readOneOf(TRANSITIONS, 'a transition', name, line), seconds: seconds && readNumber(seconds, line) };
}

function fixed(value: Expression): Expression {
  visitExpression(value, (part) => {
    if (part.kind === 'variable' || part.kind === 'function' || 'place' in part) {
      throw new Mistake(
        'A variable starts as a number, true, false or "text in quotes". Use "set" for the rest.',
        part,
      );
    }
  });
  return value;
}
