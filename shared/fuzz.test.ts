// Every reader of text that we wrote, on sound samples that are cut, doubled and strewn with awkward pieces.
import { Text } from '@codemirror/state';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runTest } from './playtest/story-tests/run-test.ts';
import { parseTags } from './project/asset-tags.ts';
import { splitLines } from './project/hunks.ts';
import { settingField } from './project/manifest-edit.ts';
import { parseManifest } from './project/manifest.ts';
import { relinkTheme } from './project/theme.ts';
import { Refusal } from './refusal.ts';
import { parseChoices } from './runtime/choice-list.ts';
import { readSave } from './runtime/saves/format.ts';
import { read } from './runtime/testing/scripts.ts';
import { compileHeader } from './story/compiler/compile-story.ts';
import { stampIds } from './story/ids.ts';
import { patternQueries } from './story/queries/pattern.ts';
import { structureQueries } from './story/queries/structure.ts';
import { SAMPLE, SAMPLE_OPTIONS } from './story/testing/sample.ts';
import { parser, storyOf } from './story/testing/stories.ts';
import { newPo, upToDate } from './translation/revision.ts';
import { wordingOf } from './translation/wording.ts';

const PIECES = [
  ...Array.from('\n\r\t "\\{}[]():,.^#~|$*>+=-/0é😀\0\u00a0\u2028\uFEFF\ud800“：'),
  ...'__proto__ constructor null 1e999 $$$ $A msgid msgstr[0] msgctxt #~ #| <<<<<<< if else [b] url('.split(' '),
];

/** Each step takes out some characters, and puts in a piece or a stretch from elsewhere in the sample. */
function spoilt(sample: string) {
  const place = fc.noBias(fc.nat(sample.length));
  const stretch = fc.tuple(place, fc.nat(60)).map(([from, length]) => sample.slice(from, from + length));
  const step = fc.tuple(place, fc.nat(8), fc.oneof(fc.constantFrom('', ...PIECES), stretch));
  return fc
    .array(step, { maxLength: 4 })
    .map((steps) => steps.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), sample));
}

const story = storyOf(SAMPLE, SAMPLE_OPTIONS);
const header = compileHeader(story);
const FRENCH = newPo(story, 'fr', new Map(story.sources().map(({ id, text }) => [id, text])));
const withFrench = (text: string) => {
  story.update({ translations: [{ file: 'translations/fr.po', text }] });
  return story.translations.of('fr');
};

const READERS: Record<string, [sample: string, read: (text: string) => unknown]> = {
  'a chapter': [
    SAMPLE,
    async (text) => {
      const spoiltStory = storyOf(text, SAMPLE_OPTIONS);
      spoiltStory.outline();
      stampIds(parser, text);
      const error = spoiltStory.diagnostics().find(({ severity }) => severity === 'error');
      if (error) throw new Refusal(error.message);
      await read(spoiltStory, [1, 1]);
    },
  ],
  'a translation': [
    `${FRENCH.slice(0, FRENCH.indexOf('\n\n', 1000))}\n\n#, fuzzy\n#| msgid "a"\n#~ msgctxt "b"\n#~ msgid "c"\n#~ msgstr "{oil}"\n`,
    (text) => {
      const catalogue = withFrench(text);
      story.diagnostics();
      for (const { message, previous = '' } of catalogue.entries)
        expect([message.msgid, previous]).not.toContain(undefined);
      wordingOf(story, 'fr');
      upToDate(story, catalogue);
      structureQueries.renamed(story, { kind: 'variable', name: 'oil' }, 'fuel');
    },
  ],
  'a story test': [
    'pick abc123 Fill it\n  unlike Fill up\ndraw 3\nanswer "Ana"\nend dark\nexpect oil > 1 and visited(stairs)\n',
    (text) => {
      // Without its pick, the route holds and the expectations are read too.
      for (const route of [text, text.replace(/^pick.*\n.*/, '')])
        runTest(story, header, { file: 'tests/a.route', text: route });
    },
  ],
  'a pattern': ['if $A > $B\n  $$$BODY', (text) => patternQueries.findPattern(story, text, 10)],
  'a replacement': ['set $A = $A + $B', (text) => patternQueries.rewritePattern(story, 'set $A += $B', text)],
  'a manifest': [
    '{\n  "format": 1, // one\n  "title": "Tide",\n  "start": "stairs",\n  "more": [{ "id": null }],\n}',
    (text) => {
      const manifest = parseManifest(text);
      const shown = Text.of(text.split(/[\r\n]/));
      const changed = settingField(shown.toString(), 'language', 'ur').apply(shown);
      expect(parseManifest(changed.toString())).toEqual({ ...manifest, language: 'ur' });
    },
  ],
  'a save': [
    '{"format":"greenroom-save","version":1,"game":"g","names":{"a":"b"},"moments":[{"at":["a"],"frame":{"scene":"s","locals":[["x",1]]},"callers":[],"seed":1,"sprites":[["a",null,null,50,1]]},{"variable:a":2}]}',
    (text) => readSave(text, 'g'),
  ],
  'asset tags': ['{"asset":"music/tide","tags":["calm"]}\n', (text) => parseTags(splitLines(text))],
  'a theme': [
    '@import "x";\na { b: url("assets/a%20b.png"), image-set("assets/c.png" 1x), URL(d) }',
    (text) => relinkTheme(text, (file) => file),
  ],
  'a list of choices': ['1,3, 2', (text) => parseChoices(text, '--choices')],
};

async function readOrRefused(reading: () => unknown) {
  try {
    await reading();
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
  }
}

test.each(Object.entries(READERS))('%s, however spoilt, is read or refused', async (_, [sound, reader]) => {
  await reader(sound);
  const property = fc.asyncProperty(spoilt(sound), (text) => readOrRefused(() => reader(text)));
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

const HUGE = ['(', '[', '{', '"', '\\"', ' ', '[b]', '{"a":', '1+'].map((piece) => piece.repeat(300_000));

// A theme is read by a library, which takes seconds over so many mistakes.
test.each(Object.entries(READERS).filter(([name]) => name !== 'a theme'))(
  '%s neither overflows nor hangs on a huge line',
  async (_, [sound, reader]) => {
    for (const line of HUGE) {
      for (const text of [line, `${sound.trimEnd()}${line}^`]) await readOrRefused(() => reader(text));
    }
  },
);
