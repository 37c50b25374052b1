import { clip, sizeOf } from '../clip.ts';
import type { ChapterOutline, Outline } from './answers.ts';
import type { Story } from './story.ts';

/** Past this, an agent would need many pages for the scenes, so it gets chapters and opens the ones it wants. */
const MAX_LISTED_SCENES = 150;
const MAX_LEADS = 12;

interface OutlineRows {
  words: number;
  /** From `offset`, until they fill `room`. */
  rows: object[];
  total: number;
  listsScenes: boolean;
}

/** A page of the outline as an agent reads it, so that little has to leave the worker. */
export function outlineRows(
  story: Story,
  { file, offset, room }: { file?: string; offset: number; room: number },
): OutlineRows {
  const outline = story.outline();
  const chapters = outline.chapters.filter((chapter) => !file || chapter.file === file);
  const listsScenes = !!file || chapters.reduce((sum, { scenes }) => sum + scenes.length, 0) <= MAX_LISTED_SCENES;
  const all = [
    ...(file ? [] : castRows(outline)),
    ...chapters.flatMap((chapter) => (listsScenes ? chapterRows(chapter) : chapterInBrief(chapter))),
  ];
  const rows: object[] = [];
  for (let at = offset; at < all.length && room > 0; at++) {
    rows.push(all[at]!());
    room -= sizeOf(rows.at(-1));
  }
  return { words: outline.words, rows, total: all.length, listsScenes };
}

/** Made only if it is on the page. */
type Row = () => object;

function castRows({ characters, variables }: Outline): Row[] {
  return [
    ...characters.map(({ name, shownName, file }) => () => ({
      character: clip(name, 400),
      shownName: clip(shownName, 100),
      file,
    })),
    ...variables.map(({ name, value, file }) => () => ({ variable: clip(name, 400), value: clip(value, 100), file })),
  ];
}

function chapterRows({ file, title, words, scenes }: ChapterOutline): Row[] {
  return [
    () => ({ chapter: file, title: clip(title, 200), words }),
    ...scenes.map(({ name, line, synopsis, leadsTo }) => () => ({
      scene: clip(name, 400),
      file,
      line,
      synopsis: clip(synopsis, 400) || undefined,
      leadsTo: leadsTo.slice(0, MAX_LEADS).map((other) => clip(other, 400)),
    })),
  ];
}

function chapterInBrief({ file, title, words, scenes }: ChapterOutline): Row {
  return () => ({
    chapter: file,
    title: clip(title, 200),
    words,
    scenes: scenes.length,
    opening: clip(scenes.find(({ synopsis }) => synopsis)?.synopsis ?? '', 200) || undefined,
  });
}
