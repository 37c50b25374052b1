import { ChangeSet } from '@codemirror/state';

const TOKEN = /"(?:[^"\\]|\\.)*"|[{}[\]:,]|[^\s"{}[\]:,]+/g;

/** Sets one field of a valid manifest's text and leaves every other byte, where writing it anew would not. */
export function settingField(manifest: string, field: string, text: string): ChangeSet {
  const tokens = [...manifest.matchAll(TOKEN)];
  const insert = JSON.stringify(text);
  let depth = 0;
  let value: RegExpExecArray | undefined;
  tokens.forEach(([token], at) => {
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
    else if (token === ':' && depth === 1 && JSON.parse(tokens[at - 1]![0]) === field) value = tokens[at + 1];
  });
  if (value) return ChangeSet.of({ from: value.index, to: value.index + value[0].length, insert }, manifest.length);
  const gap = manifest.slice(tokens[0]!.index + 1, tokens[1]!.index);
  const last = tokens.at(-2)!;
  return ChangeSet.of({ from: last.index + last[0].length, insert: `,${gap}"${field}": ${insert}` }, manifest.length);
}
