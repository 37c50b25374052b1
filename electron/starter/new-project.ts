import { writeFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { stampIds } from '../../shared/story/ids.ts';
import { loadParser } from '../language/load-parser.ts';
import { fillFreshFolder, placeFor, writeManifest } from './fresh-folder.ts';

const FIRST_CHAPTER = `chapter The Beginning

character friend "A Friend" color "#7fb8a4"

// A friend waits to begin. A note here sums up the scene.
scene opening
  background "#1d2733" with fade
  > Every story starts somewhere. Change this line and watch the stage.
  choice
    friend: Shall we begin?
    * Yes
      friend: Then lead the way.
    * Not yet
      friend: I can wait.
  end
`;

/** Starts a story in a new or empty folder and returns its absolute path. */
export function createProject(dir: string, title?: string): Promise<string> {
  return fillFreshFolder(dir, async (draft) => {
    await writeFile(await placeFor(draft, 'chapters/01-beginning.story'), stampIds(await loadParser(), FIRST_CHAPTER));
    await writeManifest(draft, title?.trim() || basename(resolve(dir)), 'opening');
  });
}
