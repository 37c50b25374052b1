import { Refusal } from '../../refusal.ts';
import { referencesTo, type Mention } from '../references.ts';
import type { Revision } from '../rename.ts';
import { declared } from '../section.ts';
import type { Story } from '../story.ts';
import { isBlank, linesOf, spliced } from './chapter-text.ts';
import { headingOf } from './chapters.ts';
import { findScene, removal, type SceneAddress } from './scenes.ts';

/** A scene, or else the whole chapter. */
export interface Part {
  file: string;
  scene?: SceneAddress;
}

interface Deletion extends Revision {
  /** The lines that would lead nowhere. */
  dangling: Mention[];
  /** The characters and variables that move to the first chapter that is left. */
  kept: string[];
}

export function deletion(story: Story, { file, scene }: Part): Deletion {
  const doomed = scene ? [findScene(story, scene)] : story.scenes(file);
  const gone = new Set(doomed);
  const left = story.scenes().filter((each) => !gone.has(each));
  const surviving = new Set(left.map(({ name }) => name));
  const lost = new Set(doomed.map(({ name }) => name).filter((name) => !surviving.has(name)));
  const dangling = [...lost]
    .flatMap((name) => referencesTo(story, { kind: 'scene', name }))
    .filter(({ section }) => !section.scene || !gone.has(section.scene));
  const start = lost.has(story.start ?? '') ? left[0]?.name : undefined;
  if (!scene) return { ...withoutChapter(story, file), dangling, start };
  return { edits: [spliced(story, doomed[0]!.file, [removal(story, doomed[0]!)])], kept: [], dangling, start };
}

function withoutChapter(story: Story, file: string): Pick<Deletion, 'edits' | 'kept'> {
  const heir = story.files().find((other) => other !== file);
  if (!heir) throw new Refusal('A story needs one chapter. Add another before you delete this one.');
  const declarations = story.sections(file).flatMap(({ statements, lines }) =>
    statements.flatMap((statement) => {
      const name = declared(statement, 'character') ?? declared(statement, 'var');
      return name ? { name: name.text, line: lines[statement.line]! } : [];
    }),
  );
  const edits: Revision['edits'] = [{ kind: 'delete', file }];
  if (declarations.length > 0) {
    const at = (headingOf(story, heir) ?? -1) + 1;
    const above = at > 0 ? [''] : [];
    const below = isBlank(linesOf(story, heir)[at] ?? '') ? [] : [''];
    const lines = [...above, ...declarations.map(({ line }) => line), ...below];
    edits.push(spliced(story, heir, [{ from: at, to: at, lines }]));
  }
  return { edits, kept: declarations.map(({ name }) => name) };
}
