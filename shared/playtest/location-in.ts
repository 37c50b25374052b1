import { MANIFEST } from '../project/paths.ts';
import type { Spot } from '../prover/proof.ts';
import type { Location } from '../story/answers.ts';
import type { Story } from '../story/story.ts';

export function locationIn(story: Story, spot: Spot): Location {
  const scene = story.scene(spot.scene);
  return scene ? { file: scene.file, line: scene.line + spot.line + 1 } : { file: MANIFEST, line: 1 };
}
