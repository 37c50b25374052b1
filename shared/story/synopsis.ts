import type { TextEdit } from '../project/text-edit.ts';
import { Refusal } from '../refusal.ts';
import { bareLine } from './lines.ts';
import type { Story } from './story.ts';

/** Replaces the comment above a scene. An empty synopsis takes it away. */
export function settingSynopsis(story: Story, name: string, synopsis: string): TextEdit[] {
  const scene = story.scene(name);
  if (!scene) throw new Refusal(`There is no scene "${name}" any more.`);
  const above = story.sections(scene.file).findLast(({ line }) => line < scene.line)?.lines ?? [];
  const lines = above.map(bareLine);
  let end = lines.findLastIndex((line) => line.trim() !== '') + 1;
  if (!lines[end - 1]?.startsWith('//')) end = lines.length;
  const start = lines.findLastIndex((line, at) => at < end && !line.startsWith('//')) + 1;
  const first = scene.line - lines.length + 1;
  const text = synopsis.replace(/\s*[\p{Cc}\u2028\u2029]+\s*/gu, ' ').trim();
  const insert = text && `// ${text}\n`;
  return [{ file: scene.file, line: first + start, from: 0, toLine: first + end, to: 0, insert }];
}
