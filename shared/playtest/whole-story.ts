import type { Spot } from '../prover/proof.ts';
import type { Program } from '../prover/route.ts';
import { MANIFEST } from '../project/paths.ts';
import type { Location } from '../story/answers.ts';
import { compileHeader, scenesOf } from '../story/compiler/compile-story.ts';
import type { Story } from '../story/story.ts';

export function programOf(story: Story): Program {
  const compiled = scenesOf(story);
  return { header: compileHeader(story), scenes: new Map(story.scenes().map(({ name }) => [name, compiled(name)!])) };
}

export function locationIn(story: Story, spot: Spot): Location {
  const scene = story.scene(spot.scene);
  return scene ? { file: scene.file, line: scene.line + spot.line + 1 } : { file: MANIFEST, line: 1 };
}
