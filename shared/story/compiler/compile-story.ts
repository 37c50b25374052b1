import { fileKey } from '../../project/paths.ts';
import type { Program } from '../../prover/route.ts';
import type { CompiledScene, Header } from '../../runtime/program.ts';
import type { Story } from '../story.ts';
import { compileScene } from './compile-scene.ts';
import { compileExpression, compileProse } from './expressions.ts';

const TOP_LEVEL = { name: '', parameters: [] };

export function compileHeader(story: Story): Header {
  return {
    start: story.start ?? '',
    characters: story.characters().map(({ id, name, shownName, color }) => ({
      id,
      name: name.text,
      shown: shownName ? compileProse(shownName, id, TOP_LEVEL) : [name.text],
      color,
      sprites: fileKey(story.spriteFolder(name.text)),
    })),
    variables: story.variables().map(({ id, name, value, persistent }) => ({
      id,
      name: name.text,
      value: compileExpression(value, TOP_LEVEL),
      persistent: persistent || undefined,
    })),
  };
}

/** Every scene is at hand, and is compiled when it is first asked for. */
export function scenesOf(story: Story): (name: string) => CompiledScene | null {
  return (name) => {
    const scene = story.scene(name);
    return scene ? compileScene(scene) : null;
  };
}

export function programOf(story: Story): Program {
  const scenes = story.scenes().map(({ name }) => [name, compileScene(story.scene(name)!)] as const);
  return { header: compileHeader(story), scenes: new Map(scenes) };
}
