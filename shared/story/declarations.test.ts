import { Text } from '@codemirror/state';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { settingField } from '../project/manifest-edit.ts';
import { editsOf } from '../project/text-edit.ts';
import { addingCharacter, removingDeclaration, settingCharacter, settingVariable } from './declarations.ts';
import { outlineRows } from './outline-rows.ts';
import { castQueries } from './queries/cast.ts';
import { settingSynopsis } from './synopsis.ts';
import { FILE, storyOf } from './testing/stories.ts';

function after(source, plan) {
  const text = Text.of(source.split('\n'));
  const [edit] = editsOf(plan(storyOf(source)), () => text);
  return edit.changes.apply(text).toString();
}

test.each([
  ['character a // hi', 'shownName', 'A', 'character a "A" // hi'],
  ['character a  ""  color "red"', 'shownName', 'A', 'character a  "A"  color "red"'],
  ['character a "{n}" // hi', 'shownName', 'Dr {n} {x}', String.raw`character a "Dr {n} \{x}" // hi`],
  ['character a "A" sprites color_b', 'color', '#112233', 'character a "A" color "#112233" sprites color_b'],
  ['character a sprites b color  "red"', 'color', '#112233', 'character a sprites b color  "#112233"'],
  ['character a color "red" // hi', 'sprites', 'old b', 'character a color "red" sprites "old b" // hi'],
  ['character a sprites b color "red"', 'sprites', '', 'character a color "red"'],
])('in %s, only the %s changes', (line, part, text, expected) => {
  expect(after(line, (story) => settingCharacter(story, 'a', part, text))).toBe(expected);
});

test('any shown name reads back as it was typed', async () => {
  const typed = fc
    .string({ unit: fc.constantFrom(...Array.from('a "\\{}[]/^م')), minLength: 1 })
    .filter((text) => !!text.trim());
  const property = fc.property(typed, (text) => {
    const source = after('character a "A" color "red"', (story) => settingCharacter(story, 'a', 'shownName', text));
    expect(storyOf(source).outline().characters).toMatchObject([{ shownName: text.trim(), color: 'red' }]);
  });
  await fc.assert(property, { seed: 1 });
});

test('a variable keeps its layout and its comment', () => {
  const set = (line, change) => after(line, (story) => settingVariable(story, 'n', change));
  expect(set('var n  =  (1 + 2) // hi', { value: -1e-7 })).toBe('var n  =  -0.0000001 // hi');
  expect(set('var persistent n = "a"', { persistent: false })).toBe('var n = "a"');
  expect(after('var m = 1\nvar n = 2', (story) => removingDeclaration(story, 'var', 'n'))).toBe('var m = 1\n');
});

test('the first character goes under the heading, and a name is not given twice', () => {
  const add = (story) => addingCharacter(story, 'Al').replacements;
  const source = after('chapter One\n// Rain.\nscene a\n  end\n', add);
  expect(source).toMatch(/^chapter One\n\ncharacter al "Al" color "#\w+"\n\/\/ Rain\.\n/);
  expect(() => after(source, add)).toThrow('already');
});

test.each([
  ['scene a', 'New\nline', '// New line\nscene a'],
  ['// Mine\n\n// Old\n// one\n\nscene a', 'New', '// Mine\n\n// New\n\nscene a'],
  ['scene b\n  // Mine\n\nscene a', 'New', 'scene b\n  // Mine\n\n// New\nscene a'],
  ['// Old\nscene a', '', 'scene a'],
])('a synopsis replaces only the comment above its scene: %j', (source, synopsis, expected) => {
  expect(after(source, (story) => settingSynopsis(story, 'a', synopsis))).toBe(expected);
});

test('a missing field of the manifest is added in its style, and a nested one is left alone', () => {
  const manifest = '{\n\t"more": {"language": "x"}\n}\n';
  const changed = settingField(manifest, 'language', 'ur').apply(Text.of(manifest.split('\n')));
  expect(changed.toString()).toBe('{\n\t"more": {"language": "x"},\n\t"language": "ur"\n}\n');
});

test('words are counted by speaker, in Japanese and Urdu too', () => {
  const story = storyOf('scene a\n  yui: 雨ですね。\n  مریم: بارش ہو رہی ہے۔\n  + ہاں\n  > Rain falls.\n  + Hard.\n');
  expect(Object.fromEntries(castQueries.wordsSpoken(story).speakers)).toEqual({ yui: 4, مریم: 5 });
});

test("a long story's outline lists chapters, and a chapter's lists its scenes", () => {
  const story = storyOf(Array.from({ length: 200 }, (_, at) => `// Day ${at}.\nscene s${at}\n  end\n`).join(''));
  expect(outlineRows(story, { offset: 0, room: 9000 }).rows).toMatchObject([{ scenes: 200, opening: 'Day 0.' }]);
  expect(outlineRows(story, { file: FILE, offset: 200, room: 9000 }).rows).toMatchObject([{ synopsis: 'Day 199.' }]);
});
