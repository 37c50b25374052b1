import { opensScene } from '../../shared/story/lines.ts';
import type { Parser } from '../../shared/story/parser.ts';
import type { FileChange } from '../project/project.ts';
import { Counts, type Net } from './counts.ts';
import { stretchesOf, type Stretch } from './stretches.ts';
import { grow, isExit, substanceOf, substanceOfNote, type Size, type Substance } from './substance.ts';

/** What one write adds to the story and takes from it. The tallies of a command add up. */
export interface Tally {
  chapters: Net;
  scenes: Net;
  characters: Net;
  /** What follows each character's name, and how many lines each speaks, by which a renamed one is known. */
  descriptions: Net;
  speakers: Net;
  /** Lines that lead out of a scene. Two scenes that become one need one fewer. */
  exits: number;
  /** For each scene touched, and each note by its path: its lines gained and lost, and at least how much is left. */
  bodies: { name: string; lines: Net; left: Size }[];
}

type Entry = [body: string, line: Substance];

export function tallyOf(files: readonly FileChange[], parser: Parser, earlier: readonly Tally[] = []): Tally {
  const [chapters, scenes, characters] = [new Counts(), new Counts(), new Counts()];
  const [descriptions, speakers] = [new Counts(), new Counts()];
  const bodies = new Map<string, { name: string; lines: Counts; left: Size }>();
  let exits = 0;

  const bodyOf = (name: string): { lines: Counts; left: Size } =>
    bodies.get(name) ?? bodies.set(name, { name, lines: new Counts(), left: { lines: 0, letters: 0 } }).get(name)!;

  /** With a sign of 0 it reads and counts nothing. */
  function* read({ file, kind }: FileChange, lines: Iterable<string>, sign: number): Generator<Entry> {
    let body = kind === 'chapter' ? undefined : file;
    for (const line of lines) {
      const parsed = kind === 'chapter' ? parser.parseLine(line) : undefined;
      if (parsed && opensScene(line)) {
        // The lines under a broken `scene` line are in no scene that can be played.
        body = parsed.kind === 'scene' ? parsed.name.text : line.trim();
        if (parsed.kind === 'scene') scenes.add(body, sign);
        bodyOf(body);
        continue;
      }
      if (parsed?.kind === 'character') {
        characters.add(parsed.name.text, sign);
        descriptions.add(line.slice(parsed.name.to).trim(), sign);
      }
      if (parsed?.kind === 'dialogue') speakers.add(parsed.speaker.text, sign);
      if (parsed && isExit(parsed)) exits += sign;
      const substance = parsed ? substanceOf(line, parsed) : substanceOfNote(line);
      if (body !== undefined && substance !== undefined) yield [body, substance];
    }
  }

  const touched = files
    .filter(({ kind, hunks }) => kind !== 'manifest' && hunks.length > 0)
    .flatMap((change) => stretchesOf(change).map((stretch) => ({ change, stretch, ...narrowed(stretch) })));
  for (const { file, kind, action } of files) {
    if (kind === 'chapter') chapters.add(file, Number(action === 'create') - Number(action === 'delete'));
  }
  for (const { change, before, after } of touched) {
    for (const [body, line] of read(change, before, -1)) bodyOf(body).lines.add(line, -1);
    for (const [body, line] of read(change, after, 1)) bodyOf(body).lines.add(line, 1);
  }

  // A scene that still holds more than the command has ever changed in it is far from empty, however long it goes on.
  const plenty = new Map([...bodies.keys()].map((name) => [name, { lines: 0, letters: 0 }]));
  for (const { name, lines } of [...earlier.flatMap((tally) => tally.bodies), ...bodies.values()]) {
    const size = plenty.get(name);
    if (size) for (const [line, count] of lines) grow(size, line, Math.abs(count));
  }
  for (const { change, stretch, isOneScene } of touched) {
    for (const [body, line] of read(change, stretch.after(), 0)) {
      const { left } = bodyOf(body);
      grow(left, line, 1);
      const { lines = 0, letters = 0 } = plenty.get(body) ?? {};
      if (isOneScene && left.lines > lines && left.letters > letters) break;
    }
  }
  return { chapters, scenes, characters, descriptions, speakers, exits, bodies: [...bodies.values()] };
}

/** Unless a `scene` line changes, only the changed lines need counting, under the one that they belong to. */
function narrowed(stretch: Stretch): { before: Iterable<string>; after: Iterable<string>; isOneScene: boolean } {
  const [removed, added] = [stretch.hunks.flatMap((hunk) => hunk.removed), stretch.hunks.flatMap((hunk) => hunk.added)];
  if (removed.some(opensScene) || added.some(opensScene)) {
    return { before: stretch.before(), after: stretch.after(), isOneScene: false };
  }
  const [first = ''] = stretch.before();
  const head = opensScene(first) ? [first] : [];
  return { before: [...head, ...removed], after: [...head, ...added], isOneScene: true };
}
