import { Refusal } from '../refusal.ts';
import { MANIFEST } from './paths.ts';

const STRING = String.raw`"(?:\\.|[^"\\])*"`;
const TOKEN = new RegExp(String.raw`(${STRING})\s*:\s*(${STRING})|${STRING}|[{}]`, 'g');

/** The replacement in a manifest's text that makes the story start at a scene. */
export function startingAt(manifest: string, scene: string): { from: number; to: number; insert: string } {
  let depth = 0;
  let found;
  for (const { 0: token, 1: key, 2: value, index } of manifest.matchAll(TOKEN)) {
    depth += Number(token === '{') - Number(token === '}');
    const to = index + token.length;
    if (depth === 1 && key === '"start"') found = { from: to - value!.length, to, insert: JSON.stringify(scene) };
  }
  if (!found) throw new Refusal(`${MANIFEST} has no "start". Mend it in a text editor.`);
  return found;
}
