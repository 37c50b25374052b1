import { Refusal } from '../../refusal.ts';

const MAX_DEPTH = 40;

/** One logical line of a script, with the lines indented under it. */
export interface Block {
  file: string;
  line: number;
  /** Without comments or the colon that opens a block. Holds line breaks where brackets or strings span lines. */
  text: string;
  /** As it was typed, indentation included. */
  source: string;
  /** The comments above and beside it. An empty string is a blank line. */
  comments: string[];
  /** Ends in a colon. */
  opens: boolean;
  children: Block[];
}

/** A string in any of the quotes that Ren'Py knows. Strings may span lines. */
export const STRING = /("""|'''|["'`])((?:\\[^]|(?!\1)[^\\])*)\1/y;

/** Splits a script into logical lines and nests them. `closing` holds the comments after the last one. */
export function readBlocks(file: string, script: string): { blocks: Block[]; closing: string[] } {
  const text = script.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  if (text.includes('\0'))
    throw new Refusal(`${file} holds a zero byte, so it is not a text file. Save it as UTF-8 text.`);
  const blocks: Block[] = [];
  const open = [{ indent: -1, children: blocks }];
  let comments: string[] = [];
  for (let at = 0, line = 1; at < text.length;) {
    const read = readLine(text, at, `${file}:${line}`);
    const source = text.slice(at, read.end);
    const code = read.code.trim();
    if (code || read.comments.length > 0) comments.push(...read.comments);
    else comments.push('');
    if (code) {
      const indent = /^[ \t]*/.exec(source)![0].replaceAll('\t', '    ').length;
      while (indent <= open.at(-1)!.indent) open.pop();
      if (open.length > MAX_DEPTH) throw new Refusal(`${file}:${line} is nested over ${MAX_DEPTH} deep. Flatten it.`);
      const opens = code.endsWith(':');
      const block = {
        file,
        line,
        text: opens ? code.slice(0, -1).trimEnd() : code,
        source,
        comments,
        opens,
        children: [],
      };
      open.at(-1)!.children.push(block);
      if (opens) open.push({ indent, children: block.children });
      comments = [];
    }
    line += source.split('\n').length;
    at = read.end + 1;
  }
  return { blocks, closing: comments };
}

// A logical line runs on inside brackets and strings, and after a backslash.
function readLine(text: string, start: number, where: string): { code: string; comments: string[]; end: number } {
  const comments: string[] = [];
  let code = '';
  let depth = 0;
  let at = start;
  while (at < text.length && (text[at] !== '\n' || depth > 0)) {
    const char = text[at]!;
    if (char === '#') {
      const end = text.indexOf('\n', at);
      const comment = text.slice(at, end < 0 ? undefined : end);
      comments.push(comment.replace(/^#+ ?/, '').trimEnd() || ' ');
      at += comment.length;
    } else if ('"\'`'.includes(char)) {
      STRING.lastIndex = at;
      const string = STRING.exec(text)?.[0];
      if (!string) throw new Refusal(`${where} opens a string that never closes. Close it and import again.`);
      code += string;
      at += string.length;
    } else if (text.startsWith('\\\n', at)) {
      code += ' ';
      at += 2;
    } else {
      if ('([{'.includes(char)) depth++;
      if (')]}'.includes(char) && depth > 0) depth--;
      code += char;
      at++;
    }
  }
  if (depth > 0) throw new Refusal(`${where} opens a bracket that never closes. Close it and import again.`);
  return { code, comments, end: at };
}
