import type { Loss, Uses } from '../../contract/structure.ts';
import type { TestFile } from '../../playtest/story-tests/run-test.ts';
import { shownLine } from '../../project/stored-line.ts';
import type { Location } from '../answers.ts';
import { referencesTo, type Mention, type Target } from '../references.ts';
import { renamed, type Revision } from '../rename.ts';
import type { Story } from '../story.ts';
import { addChapter, moveChapter, retitleChapter } from '../structure/chapters.ts';
import { deletion, type Part } from '../structure/deletion.ts';
import { addScene, moveScene } from '../structure/scenes.ts';

const LISTED_USES = 1000;

export const structureQueries = {
  references: (story: Story, target: Target): Uses =>
    usesOf(referencesTo(story, target).filter(({ role }) => role !== 'declaration')),
  renamed(story: Story, target: Target, wish: string, at?: Location, tests: readonly TestFile[] = []): Revision {
    const catalogues = story.translations.files().map((file) => story.translations.read(file));
    return renamed(story, target, wish, at, { catalogues, tests });
  },
  addScene,
  moveScene,
  addChapter,
  retitleChapter,
  moveChapter,
  lossOf(story: Story, part: Part): Loss {
    const { dangling, kept, start } = deletion(story, part);
    return { ...usesOf(dangling), kept, start };
  },
  deletePart(story: Story, part: Part): Revision {
    const { edits, start } = deletion(story, part);
    return { edits, start };
  },
};

function usesOf(mentions: readonly Mention[]): Uses {
  return { references: mentions.slice(0, LISTED_USES).map(quoted), total: mentions.length };
}

export function quoted({ file, line, from, to, role, scene, section, statement }: Mention): Uses['references'][number] {
  return { file, line, from, to, role, scene, text: shownLine(section.lines[statement.line]!).trim() };
}
