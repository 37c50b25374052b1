import type { CompiledScene, Instruction } from '../../runtime/program.ts';
import type { Location } from '../answers.ts';
import type { Story } from '../story.ts';
import { compileScene } from './compile-scene.ts';

/** A place that outlives edits: the statement with this id, or else this line of the scene. */
export interface Mark {
  scene: string;
  line: number;
  id?: string;
}

const TURNINGS = new Set(['branch', 'goto', 'jump', 'return', 'end', 'fail']);

function idOf(instruction: Instruction): string | undefined {
  return instruction.op === 'choice' ? instruction.options[0]?.id : 'id' in instruction ? instruction.id : undefined;
}

/** A statement without an id borrows that of the next one which is sure to follow it. */
export function markAt({ name, code }: CompiledScene, at: number): Mark {
  const anchor = code.slice(at).find((instruction) => idOf(instruction) || TURNINGS.has(instruction.op))!;
  return { scene: name, line: code[at]!.line, id: idOf(anchor) };
}

/** The instruction that a line of a file or a mark stands for. `line` is the one asked for, within its scene. */
export function locate(
  story: Story,
  place: Location | Mark,
): { scene: CompiledScene; at: number; line: number } | undefined {
  const source =
    'file' in place ? (story.sceneAt(place.file, place.line) ?? story.scenes(place.file)[0]) : story.scene(place.scene);
  if (!source) return undefined;
  const scene = compileScene(source);
  const line = 'file' in place ? place.line - 1 - source.line : place.line;
  const id = 'id' in place ? place.id : undefined;
  const marked = id ? scene.code.findIndex((instruction) => idOf(instruction) === id) : -1;
  return { scene, line, at: marked >= 0 ? marked : instructionAt(scene.code, line) };
}

function instructionAt(code: Instruction[], line: number): number {
  const choice = code.findIndex(
    (other) => other.op === 'choice' && other.options.some((option) => option.line === line),
  );
  if (choice >= 0) return choice;
  const at = code.findIndex((other) => other.line >= line && other.op !== 'goto');
  // Below the scene's last statement, its last words stay up.
  if (at < 0)
    return Math.max(
      0,
      code.findLastIndex(({ op }) => op === 'say' || op === 'choice'),
    );
  return code[at]!.op === 'branch' && code[at]!.line === line ? at + 1 : at;
}

/** Where the words on screen at an instruction begin: at a prompt, or at the line that `+` or `[join]` adds to. */
export function beginningOf(code: Instruction[], at: number): number {
  for (; ; at--) {
    const [before, here] = [code[at - 1], code[at]!];
    if (before?.op !== 'say') return at;
    const adds = here.op === 'say' && (before.join || here.form === 'continuation');
    if (!adds && !before.prompt) return at;
  }
}
