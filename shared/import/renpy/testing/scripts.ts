import { expect } from 'vitest';
import { loadParser } from '../../../../electron/language/load-parser.ts';
import { Story } from '../../../story/story.ts';
import { importRenpy } from '../import-renpy.ts';

const parser = await loadParser();
export const CAST = 'define e = Character("Eve", image="eve")\ndefault n = 0\ndefault s = ""\ndefault b = False\n';
const FILES = [
  'images/bg Old Park.JPG',
  'images/cast/eve red sad.png',
  'images/eve calm.png',
  'audio/Main Theme.ogg',
  'audio/ding.wav',
];

/** Imports one script, and fails unless the checker finds no error in it. */
export function imported(script: string, tolerated: string[] = [], files = FILES) {
  const result = importRenpy(parser, { files: ['script.rpy', ...files], read: () => script });
  const [file, text] = [...result.chapters][0]!;
  const story = new Story(parser);
  story.update({ start: result.start, chapters: [{ file, text }] });
  const errors = story.diagnostics().filter(({ severity, code }) => severity === 'error' && !tolerated.includes(code));
  expect(errors, text).toEqual([]);
  return { ...result, text };
}

/** What statements inside a label become. */
export function translated(body: string, head = '') {
  const { text, skipped } = imported(`${CAST}${head}label start:\n${body.replace(/^/gm, '    ')}\n`);
  const story = text
    .split('scene start\n')[1]!
    .replace(/^ {2}/gm, '')
    .replace(/\n?(?:end|return)\n$/, '');
  return { story, skipped };
}
