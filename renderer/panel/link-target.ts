import type { OutlineChapter } from '../../shared/contract/editor.ts';
import type { Place } from '../../shared/contract/window.ts';
import { fileKey, stemOf } from '../../shared/project/paths.ts';

const MARKDOWN_LINK = /^\[.*\]\((.+)\)$/;
const WITH_LINE = /^(.+?)(?::L?|#L|,? \(?lines? )(\d+)(?:[-–:]L?\d+)?\)?$/i;
const WITH_SCENE = /^(.+\.story)(?:[#:,]| [>›→]) ?(.+)$/i;
const REMARK = /(?: \(| [-–—] |: ).*$/;

/** The place that a link in an agent's summary names, if it names one. */
export function linkTarget(link: string, chapters: readonly OutlineChapter[]): Place | undefined {
  const text = (MARKDOWN_LINK.exec(link.trim())?.[1] ?? link).replace(/[`"“”]/g, '').trim();
  return placeNamed(text, chapters) ?? placeNamed(text.replace(REMARK, ''), chapters);
}

function placeNamed(text: string, chapters: readonly OutlineChapter[]): Place | undefined {
  const [, path = text, line] = WITH_LINE.exec(text) ?? [];
  const chapter = chapterNamed(path, chapters);
  const [, holder, scene = text] = WITH_SCENE.exec(text) ?? [];
  if (chapter && line) return { file: chapter.file, line: Math.max(1, Number(line)) };
  const within = holder ? chapters.filter((one) => one === chapterNamed(holder, chapters)) : chapters;
  return sceneNamed(scene, within) ?? (chapter && { file: chapter.file, line: 1 });
}

function chapterNamed(name: string, chapters: readonly OutlineChapter[]): OutlineChapter | undefined {
  const wanted = fileKey(name.replaceAll('\\', '/').replace(/^\.?\//, ''));
  return chapters.find(({ file }) => [file, `${stemOf(file)}.story`, stemOf(file)].map(fileKey).includes(wanted));
}

function sceneNamed(text: string, chapters: readonly OutlineChapter[]): Place | undefined {
  const wanted = text.replace(/^(?:scene(?::\/\/|: ?|[ /])|[#@])/i, '');
  const scenes = chapters.flatMap(({ file, scenes }) => scenes.map((scene) => ({ ...scene, file })));
  const found =
    scenes.find(({ name }) => name === wanted) ?? scenes.find(({ name }) => fileKey(name) === fileKey(wanted));
  return found && { file: found.file, line: found.line };
}
