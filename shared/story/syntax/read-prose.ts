import type { Prose, ProsePart, Style, Variation } from '../nodes.ts';
import { readExpression } from './read-expression.ts';
import { checkColor, textOf, unescape } from './read-token.ts';
import { field, Mistake, type Syntax } from './tree.ts';

/** The prose of a whole line, without the spaces that set it off from what opens the line. */
export function readProse(node: Syntax | undefined, line: string): Prose {
  if (!node) return [];
  const { children } = node;
  const first = children[0]!;
  while (first.from < first.to && (line[first.from] === ' ' || line[first.from] === '\t')) first.from++;
  if (first.from === first.to) children.shift();
  return readParts(node, line);
}

export function readParts(node: Syntax | undefined, line: string): Prose {
  const parts: Prose = [];
  for (const child of node?.children ?? []) {
    const part = readPart(child, line);
    const last = parts.at(-1);
    if (part.kind === 'text' && last?.kind === 'text') {
      last.text += part.text;
      last.to = part.to;
    } else {
      parts.push(part);
    }
  }
  // An array that has grown keeps room for more, which adds up over a long story.
  return parts.slice();
}

function readPart(node: Syntax, line: string): ProsePart {
  const { from, to } = node;
  const parts = (name: string): Prose => readParts(field(node, name), line);
  switch (node.type) {
    case 'text':
      return { kind: 'text', text: textOf(node, line), from, to };
    case 'escape':
      return { kind: 'text', text: line.slice(from + 1, to), from, to };
    case 'interpolation':
      return { kind: 'interpolation', expression: readExpression(field(node, 'value')!, line), from, to };
    case 'mark': {
      const kind = tagOf(node, line) as 'br' | 'pause' | 'join';
      if (kind === 'join' && to < line.length) throw new Mistake('[join] can only close a line.', node);
      return { kind, from, to };
    }
    case 'style': {
      const style = tagOf(node, line) as Style;
      const written = field(node, 'value');
      const value = written && unescape(textOf(written, line)).trim();
      if (style === 'color') checkColor(value!, written!);
      return { kind: 'style', style, value, parts: parts('prose'), from, to };
    }
    case 'branch': {
      const condition = readExpression(field(node, 'condition')!, line);
      return { kind: 'branch', condition, whenTrue: parts('when_true'), whenFalse: parts('when_false'), from, to };
    }
    default: {
      const alternatives: Prose[] = [[]];
      for (const child of node.children) {
        if (child.type === '|') alternatives.push([]);
        else alternatives[alternatives.length - 1] = readParts(child, line);
      }
      return { kind: 'variation', order: tagOf(node, line) as Variation, alternatives, from, to };
    }
  }
}

function tagOf(node: Syntax, line: string): string {
  return /\w+/.exec(textOf(node, line))![0];
}
