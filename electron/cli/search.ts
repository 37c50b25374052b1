import { counted } from '../../shared/counted.ts';
import { Refusal } from '../../shared/refusal.ts';
import { patternQueries } from '../../shared/story/queries/pattern.ts';
import { Script } from '../../shared/story/script.ts';
import { readProject } from '../project/read-project.ts';
import { briefParser } from './brief-parser.ts';
import type { Outcome } from './outcome.ts';

export async function search(dir: string, pattern: string): Promise<Outcome> {
  const found = patternQueries.findPattern(await wholeStory(dir), pattern, Infinity);
  const matches = found.matches.map(({ file, line, text, captures }) => ({ file, line, text, captures }));
  const lines = matches.map(({ file, line, text }) => `${file}:${line}: ${text.replaceAll('\n', '\n    ')}`);
  return { json: { matches }, text: [...lines, `Found in ${counted(matches.length, 'place')}.`].join('\n') };
}

/** Refuses a story with a chapter that cannot be read, since its matches would be missed. */
export async function wholeStory(dir: string): Promise<Script> {
  const { chapters, unreadable } = readProject(dir);
  const missed = unreadable.find(({ holdsScript }) => holdsScript);
  if (missed) throw new Refusal(missed.message);
  const story = new Script(await briefParser());
  story.update({ chapters });
  return story;
}
