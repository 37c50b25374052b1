import type { Place } from '../../contract/window.ts';
import { Refusal } from '../../refusal.ts';
import type { Location } from '../answers.ts';
import { randomId, withId } from '../ids.ts';
import { bareLine, indentOf } from '../lines.ts';
import type { Revision } from '../rename.ts';
import type { Scene } from '../section.ts';
import { toName } from '../spelling.ts';
import type { Story } from '../story.ts';
import { isBlank, linesOf, spliced, type Run } from './chapter-text.ts';

/** A scene as the outline last saw it. */
export type SceneAddress = Location & { name: string };

export function findScene(story: Story, { name, file, line }: SceneAddress): Scene {
  const named = story.scenes(file).filter((scene) => scene.name === name);
  const scene = named.find((each) => each.line === line - 1) ?? named[0];
  if (!scene) throw new Refusal(`There is no scene called "${name}" in ${file}.`);
  return scene;
}

/** `wish`, or the first of `wish_2`, `wish_3` and so on that no scene has. */
export function freeSceneName(story: Story, wish: string): string {
  let name = wish;
  for (let count = 2; story.scene(name); count++) name = `${wish}_${count}`;
  return name;
}

function emptyScene(name: string): string[] {
  return [withId(`scene ${name}`, randomId()), '  end'];
}

export function addScene(
  story: Story,
  { file, name: typed = '', before }: { file: string; name?: string; before?: SceneAddress },
): Revision & { place: Place & { name: string } } {
  const name = typed.trim() ? toName(typed) : freeSceneName(story, 'new_scene');
  if (story.scene(name)) throw new Refusal(`There is already a scene called "${name}". Choose another name.`);
  const splice = insertion(story, file, emptyScene(name), before && findScene(story, before));
  return {
    edits: [spliced(story, file, [splice])],
    start: story.scenes().length === 0 ? name : undefined,
    place: { name, file, line: splice.first + 1, column: `scene ${name}`.length },
  };
}

export function moveScene(
  story: Story,
  move: { scene: SceneAddress; file: string; before?: SceneAddress },
): Revision & { place: Place } {
  const { file } = move;
  const [scene, before] = [findScene(story, move.scene), move.before && findScene(story, move.before)];
  const siblings = story.scenes(file);
  if (scene.file === file && (scene === before || siblings[siblings.indexOf(scene) + 1] === before))
    return { edits: [], place: { file, line: scene.line + 1 } };

  const { from, to } = extentOf(story, scene);
  const [cut, paste] = [
    removal(story, scene),
    insertion(story, file, linesOf(story, scene.file).slice(from, to), before),
  ];
  const staysInFile = scene.file === file;
  const shift = staysInFile && cut.from < paste.from ? cut.to - cut.from : 0;
  return {
    edits: staysInFile
      ? [spliced(story, file, [cut, paste])]
      : [spliced(story, scene.file, [cut]), spliced(story, file, [paste])],
    place: { file, line: paste.first - shift + scene.line - from + 1 },
  };
}

/** Takes a scene out, with the blank lines that parted it from its neighbour. */
export function removal(story: Story, scene: Scene): Run & { lines: [] } {
  const lines = linesOf(story, scene.file);
  const { from, to } = extentOf(story, scene);
  const next = lines.findIndex((line, at) => at >= to && !isBlank(line));
  if (next >= 0) return { from, to: next, lines: [] };
  return { from: lines.findLastIndex((line, at) => at < from && !isBlank(line)) + 1, to, lines: [] };
}

/** `first` is where the block's first line comes to stand. */
function insertion(
  story: Story,
  file: string,
  block: readonly string[],
  before?: Scene,
): Run & { lines: string[]; first: number } {
  if (before) {
    if (before.file !== file) throw new Refusal(`Scene "${before.name}" is not in ${file}.`);
    const { from } = extentOf(story, before);
    return { from, to: from, lines: [...block, ''], first: from };
  }
  const last = story.scenes(file).at(-1);
  const end = last ? extentOf(story, last).to : linesOf(story, file).findLastIndex((line) => !isBlank(line)) + 1;
  const gap = end > 0 ? [''] : [];
  return { from: end, to: end, lines: [...gap, ...block], first: end + gap.length };
}

/** From its synopsis to its last indented line. Declarations below that belong to the chapter. */
function extentOf(story: Story, scene: Scene): Run {
  const lines = linesOf(story, scene.file);
  const section = story.sections(scene.file).find((each) => each.scene === scene)!;
  const own = section.lines.slice(0, section.statements[1]?.line);
  const last = own.findLastIndex((line, at) => at === 0 || (!isBlank(line) && indentOf(line) !== ''));
  let top = lines.findLastIndex((line, at) => at < scene.line && !isBlank(line)) + 1;
  const below = top;
  while (top > 0 && bareLine(lines[top - 1]!).startsWith('//')) top--;
  return { from: top < below ? top : scene.line, to: scene.line + last + 1 };
}
