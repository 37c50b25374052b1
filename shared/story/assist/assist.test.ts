import { describe, expect, test } from 'vitest';
import { Text } from '@codemirror/state';
import { editsOf } from '../../project/text-edit.ts';
import { referencesTo } from '../references.ts';
import { revise } from '../testing/revise.ts';
import { SAMPLE, SAMPLE_OPTIONS } from '../testing/sample.ts';
import { FILE, storyOf } from '../testing/stories.ts';
import { completionsAt, MAX_COMPLETIONS } from './completion.ts';
import { fixesFor } from './fixes.ts';
import { hoverAt } from './hover.ts';
import { definitionsOf, nameAt } from './names.ts';
import { findSymbols, foldsIn, symbolsIn } from './symbols.ts';

const sample = storyOf(SAMPLE, SAMPLE_OPTIONS);

/** The cursor at the `|` of a piece of the sample. */
function at(marked) {
  const above = SAMPLE.slice(0, SAMPLE.indexOf(marked.replace('|', '')) + marked.indexOf('|')).split('\n');
  return { file: FILE, line: above.length, column: above.at(-1)!.length };
}

describe('completion', () => {
  test.each([
    ['sc', 'scene'],
    ['  ju', 'jump'],
    ['  KEE', 'keeper'],
    ['  ines (', 'tired'],
    ['  show keeper c', 'calm'],
    ['  show ines tired at far', 'far_left far_right'],
    ['  hide ines with d', 'dissolve fade slide'],
    ['  jump ', '.landing stairs lamp'],
    ['  call stairs.', 'landing'],
    ['  jump .l', 'landing'],
    ['  if not visited(la', 'lamp .landing'],
    ['  set ', 'oil name seen'],
    ['  set oil = 1 + ra', 'random'],
    ['  if oil ', 'and or'],
    ['  music wind-', 'wind-01'],
    ['  ambience se', 'sea'],
    ['  background ', 'tower'],
    ['  ines: سلام 🌊 {oi', 'oil'],
    ['  > [if see', 'seen'],
    ['  > [i]so [b]very[/b] [/', 'i]'],
    ['  > [pa', 'pause]'],
    ['  * {onc', 'once'],
    ['  ask name "Still {na', 'name'],
    ['  ines: I will jump ', ''],
    ['  > \\{oi', ''],
    ['  set name = "oi', ''],
    ['  jump lamp // la', ''],
  ])('after "%s" offers "%s"', (typed, labels) => {
    const story = storyOf(SAMPLE.replace('  + And more.', typed), SAMPLE_OPTIONS);
    const { items } = completionsAt(story, { ...at('|+ And more.'), column: typed.length });
    expect(items.map(({ label }) => label).join(' ')).toBe(labels);
  });

  test('says when it has been capped', () => {
    const story = storyOf(Array.from({ length: 150 }, (_, n) => `scene s${n}\n  jump s\n`).join(''));
    const { items, isCapped, from } = completionsAt(story, { file: FILE, line: 2, column: 8 });
    expect([items.length, isCapped, from]).toEqual([MAX_COMPLETIONS, true, 7]);
  });
});

describe('names', () => {
  test.each([
    ['call la|mp', { kind: 'scene', name: 'lamp' }, 'scene |lamp'],
    ['jump .|landing', { kind: 'label', scene: 'stairs', name: 'landing' }, 'label |landing'],
    ['[if left| >', { kind: 'parameter', scene: 'lamp', name: 'left' }, 'lamp(|left'],
    ['steps, {n|ame', { kind: 'variable', name: 'name' }, 'var |name'],
    ['show |keeper', { kind: 'character', name: 'keeper' }, 'character |keeper'],
  ])('"%s" leads to its declaration', (marked, target, declaration) => {
    const name = nameAt(sample, at(marked))!;
    expect(name.target).toEqual(target);
    const { line, column } = at(declaration);
    expect(definitionsOf(sample, name.target)).toMatchObject([{ line, from: column }]);
  });

  test('an asset leads to its file', () => {
    expect(definitionsOf(sample, nameAt(sample, at('ambience |sea'))!.target)[0]!.file).toBe('assets/sounds/sea.ogg');
  });

  test('every name under a cursor is among the references to it', () => {
    const names = SAMPLE.split('\n').flatMap((text, index) =>
      Array.from(text, (_, column) => nameAt(sample, { file: FILE, line: index + 1, column }) ?? []).flat(),
    );
    expect(names.length).toBeGreaterThan(100);
    for (const { target, ...place } of names)
      expect(referencesTo(sample, target)).toContainEqual(expect.objectContaining(place));
  });

  test('hover tells of names and keywords, and not of prose', () => {
    expect(hoverAt(sample, at('scene |stairs'))!.details).toContain('Ines climbs the stairs.');
    expect(hoverAt(sample, at('set |oil'))!.heading).toBe('var oil = 2');
    expect(hoverAt(sample, at('(|tired'))!.asset).toBe('assets/sprites/ines/tired.png');
    expect(hoverAt(sample, at('|visited'))!.details[0]).toContain('PLACE');
    expect(hoverAt(sample, at('The |first'))).toBeUndefined();
  });

  test('symbols and folds follow the blocks', () => {
    const names = symbolsIn(sample, FILE).map(({ name }) => name);
    expect(names.join(' ')).toBe('ines keeper oil name seen stairs landing lamp');
    expect(findSymbols(sample, 'LA').map(({ name }) => name)).toEqual(['landing', 'lamp']);
    expect(foldsIn(sample, FILE)).toContainEqual({ line: at('|choice').line, lastLine: at('|effect').line });
  });
});

describe('quick fixes', () => {
  test.each([
    ['scene harbour\n  jump harbor', 'Change to "harbour"'],
    ['scene a\n  label top\n  jump top', 'Change to ".top"'],
    ['scene a\n  label again\n  jump a.agian', 'Change to "again"'],
    ['scene a\n  call shop(1, 2)\n  end', 'Create the scene "shop"'],
    ['scene a\n  Omar: Hello.\n  end', 'Create the character "Omar"'],
    ['scene a\n  if not brave\n    end\n  end', 'Create the variable "brave"'],
    ['scene a\n  set mood = "calm"\n  end', 'Create the variable "mood"'],
    ['scene a\n\tif 1 > 2\n\t\tend', 'End the story at the bottom of this scene'],
  ])('%j is mended by %s', (text, title) => {
    const fix = fixesFor(storyOf(text), FILE, 1, Infinity).find((each) => each.title === title)!;
    const before = Text.of(text.split('\n'));
    const [edit] = editsOf(fix.replacements, () => before);
    const after = storyOf(edit!.kind === 'edit' ? edit!.changes.apply(before).toString() : text);
    expect(after.diagnostics().filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  test('the later of two lines with one id gets a new one', () => {
    const story = storyOf('scene a\r\n  > One. ^aaaaaa\r\n  > Two. ^aaaaaa\r\n  end');
    revise(story, { edits: fixesFor(story, FILE, 3)[0]!.patches, start: 'a' });
    expect(story.diagnostics()).toEqual([]);
    expect(story.lines(FILE)!.join('')).toMatch(/One\. \^aaaaaa\r\n {2}> Two\. \^\w{6}\r\n/);
  });
});
