import type { Origin } from '../chapter-writer.ts';
import { readBody } from './read-body.ts';
import { commentIn } from './read-line.ts';
import { readGuard, readTerm } from './read-term.ts';
import { refusal, type Guard, type Node } from './script.ts';

const MAX_LINE_LENGTH = 10_000;
// These only arrange the graph in Yarn's editor, or else are played.
const UNSAID = /^(?:title|when|subtitle|tracking|position|color|colorid|style)$/i;

export function readNodes(file: string, text: string): Node[] {
  const nodes: Node[] = [];
  let head: Origin[] = [];
  let body: Origin[] | undefined;
  for (const [index, typed] of text.split(/\r\n?|\n/).entries()) {
    const source = typed.replace(/[\uFDD0\uFDD1\u2028\u2029]/g, ' ').normalize();
    const origin = { file, line: index + 1, source };
    if (source.length > MAX_LINE_LENGTH)
      throw refusal(origin, `This line is over ${MAX_LINE_LENGTH} characters. Split it.`);
    if (body && /^\s*===/.test(source)) {
      nodes.push({ ...readHead(head, origin), body: readBody(body) });
      [head, body] = [[], undefined];
    } else if (body) body.push(origin);
    else if (/^\s*---+\s*(?:\/\/|$)/.test(source)) body = [];
    else if (source.trim()) head.push(origin);
  }
  const open = head.find(({ source }) => !/^\s*(?:\/\/|#)/.test(source)) ?? body?.[0];
  if (open) throw refusal(open, 'This node is not whole. A node has "title: Name", then "---", its lines and "===".');
  return nodes;
}

function readHead(lines: Origin[], end: Origin): Omit<Node, 'body'> {
  const headers = new Map<string, string>();
  const comments: string[] = [];
  let title: Origin | undefined;
  let when: Guard | undefined;
  for (const origin of lines) {
    const text = origin.source.trim();
    const [, key, value = '', comment] =
      /^([^\s:#/]+)\s*:((?:"[^"]*"|"(?![^"]*")|[^"/]|\/(?!\/))*)(\/\/.*)?$/.exec(text) ?? [];
    if (!key && !/^(?:\/\/|#)/.test(text))
      throw refusal(origin, 'A header reads "name: value". Put "---" above the lines of a node.');
    if (!key || (value.trim() && !UNSAID.test(key))) comments.push(commentIn(text));
    else if (comment) comments.push(commentIn(comment));
    if (key) headers.set(key, value.trim());
    if (key === 'title') title = origin;
    if (key !== 'when') continue;
    when ??= { once: false, conditions: [] };
    const guard = readGuard(value) ?? { once: false, conditions: value.trim() === 'always' ? [] : [readTerm(value)] };
    when.once ||= guard.once;
    when.conditions.push(...guard.conditions);
  }
  if (!title || !headers.get('title'))
    throw refusal(lines[0] ?? end, 'This node has no title. Add "title: Name" above its "---".');
  return { ...title, comments, title: headers.get('title')!, headers, when };
}
