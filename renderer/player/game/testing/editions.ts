import { ChangeSet, Text } from '@codemirror/state';
import { loadParser } from '../../../../electron/language/load-parser.ts';
import { IdKeeper } from '../../../../shared/project/id-keeper.ts';
import { rewrite } from '../../../../shared/project/rewrite.ts';
import { shownLine } from '../../../../shared/project/stored-line.ts';
import { assetKey } from '../../../../shared/runtime/asset-key.ts';
import { placesOf } from '../../../../shared/runtime/saves/places.ts';
import { plainText } from '../../../../shared/runtime/spans.ts';
import { compileScene } from '../../../../shared/story/compiler/compile-scene.ts';
import { compileHeader } from '../../../../shared/story/compiler/compile-story.ts';
import { stampIds } from '../../../../shared/story/ids.ts';
import { Story } from '../../../../shared/story/story.ts';

const parser = await loadParser();

/** A story as another program wrote it, with no ids. It starts at its first scene. */
export function unstamped(...texts: string[]) {
  const story = new Story(parser);
  const start = /^scene (\w+)/m.exec(texts.join('\n'))![1];
  story.update({ start, chapters: texts.map((text, at) => ({ file: `chapters/${at}.story`, text: `${text}\n` })) });
  return story;
}

export function stamped(...texts: string[]) {
  const taken = new Set<string>();
  return unstamped(...texts.map((text) => stampIds(parser, text, taken)));
}

export function shownLines(story, file): string[] {
  return story.lines(file).map((line) => shownLine(line));
}

/** One change to the text that a writer sees, with ids kept as a project keeps them. */
export function edit(story, splices: { file: string; at: number; remove?: number; insert?: string[] }[]) {
  const rewrites = [...Map.groupBy(splices, ({ file }) => file)].map(([file, own]) => {
    const text = Text.of(shownLines(story, file));
    const specs = own.map(({ at, remove = 0, insert }) => ({
      from: text.line(at + 1).from,
      to: text.line(at + 1 + remove).from,
      insert: insert?.map((line: string) => `${line}\n`).join(''),
    }));
    return { file, ...rewrite(story.lines(file), text, ChangeSet.of(specs, text.length), true) };
  });
  new IdKeeper(parser).assign(rewrites);
  story.update({ chapters: rewrites.map((each) => ({ kind: 'patch', file: each.file, hunks: each.hunks() })) });
}

/** What a session needs of the story as it now stands. `french` is prose by line id. */
export function setupOf(
  story,
  { french = {}, language = 'en', memory = { read: new Set(), persistent: new Map() } } = {},
) {
  const chapters = story.files().map((file) => story.scenes(file).map((scene) => compileScene(scene)));
  const names = chapters.map((scenes) => scenes.map(({ name }) => name));
  const assets = Object.fromEntries(
    chapters.flat().flatMap(({ code }) => code.flatMap((step) => keyOf(story, step) ?? []).map((key) => [key, key])),
  );
  const game = { id: 'game', languages: ['en', 'fr'], header: compileHeader(story), chapters: names, assets };
  const loaded: string[] = [];
  async function load(name: string) {
    loaded.push(name);
    if (name === 'places') return placesOf(chapters.flat());
    if (name.startsWith('chapter')) return JSON.parse(JSON.stringify(chapters[Number(name.slice(8))]));
    return { lines: name.startsWith('wording-fr') ? french : {}, words: {}, voices: {} };
  }
  return { game, load, language, memory, loaded };
}

/** Every asset that a story names is taken to be there. */
function keyOf(story, { op, name, character = name, pose }) {
  if (pose) return assetKey('sprite', story.spriteFolder(character).toLowerCase(), pose);
  if (op === 'background' || op === 'track') return assetKey(op === 'track' ? 'music' : op, name);
}

/** The next beat that waits for the reader. */
export async function nextStop(session) {
  for (;;) {
    const beat = await session.next();
    if (beat.type !== 'cue' && beat.type !== 'transition') return beat;
  }
}

/** The words on screen, as one string. */
export function screen(session, beat): string {
  const page = plainText(session.page?.spans ?? []);
  if (beat.type === 'line') return beat.speaker ? `${beat.speaker.name}: ${page}` : page;
  if (beat.type === 'ask') return `${plainText(beat.spans)} [${beat.value}]`;
  if (beat.type !== 'choice') return beat.message ?? beat.type;
  return `${beat.prompt ? page : ''}? ${beat.options.map(({ spans }) => plainText(spans)).join(' / ')}`;
}

/** Reads on, one stop for each entry of `answers`, and gives the screens. The last stop is left unanswered. */
export async function readOn(session, ...answers: (number | string | null)[]) {
  const screens: string[] = [];
  for (const answer of [...answers, null]) {
    const beat = await nextStop(session);
    screens.push(screen(session, beat));
    if (answer !== null) session.answer(beat, answer);
  }
  return screens;
}
