import * as fc from 'fast-check';
import { renamed } from '../../../../shared/story/rename.ts';
import { revise } from '../../../../shared/story/testing/revise.ts';
import { edit, shownLines } from './editions.ts';

const SCENES = 4;

// Each # becomes a number of its own, and each @ a later scene.
const BLOCKS = [
  ['> plain # wrod'],
  ['ana (glad): plain # wrod {coins} {random(1, 99)}'],
  ['> own # {guest}'],
  ['> plain # [cycle]a|b|c[/cycle] [shuffle]x|y|z[/shuffle] {visits(s3)}'],
  ['> plain # {coins} wrod', 'set coins += 1', '+ more # {coins}', '+ more # wrod [sequence]a|b[/sequence]'],
  ['ana: plain # {random(1, 99)} [join]', 'set coins += random(1, 9)', 'sound bell', '> joined # wrod {coins}'],
  ['set coins += random(1, 5)', 'set gifts += 1'],
  ['ask nick "Name #?"'],
  ['show ana at left', 'music tune#'],
  ['background room# with fade'],
  ['call @(coins + #)'],
  ['call @(#)', '+ more # {nick}'],
  [
    'choice',
    '  > prompt # {random(1, 99)}',
    '  * {once} take # wrod',
    '    call @(#)',
    '  * {once} keep # [cycle]a|b[/cycle]',
    '    + more #',
    '  * {else}',
    '    > plain #',
  ],
  ['choice', '  * {if coins > 2} pay #', '    set coins -= 2', '  * stay # wrod', '    > plain # wrod'],
];

/** Two chapters. The first scene goes round three times, and the others are called. */
export const stories = fc
  .array(fc.array(fc.tuple(fc.constantFrom(...BLOCKS), fc.nat()), { minLength: 2, maxLength: 5 }), {
    minLength: SCENES,
    maxLength: SCENES,
  })
  .map((scenes) => {
    let count = 0;
    const texts = scenes.map((blocks, at) => {
      const body = blocks.flatMap(([lines, pick]) =>
        lines.map((line) =>
          (at === SCENES - 1 ? line.replace(/call .*/, '> plain #') : line)
            .replace('@', `s${at + 1 + (pick % (SCENES - 1 - at))}`)
            .replace('{guest}', at === 0 ? '' : '{guest}')
            .replace('#', () => String(++count)),
        ),
      );
      const lines =
        at === 0 ? ['label again', ...body, 'if visits(.again) < 3', '  jump .again', 'end'] : [...body, 'return'];
      return [at === 0 ? 'scene s0' : `scene s${at}(guest)`, ...lines.map((line) => `  ${line}`)].join('\n');
    });
    const cast = 'character ana "Ana"\nvar coins = 1\nvar nick = "you"\nvar persistent gifts = 0';
    return [[cast, texts[0], texts[1]].join('\n'), texts.slice(2).join('\n')];
  });

function linesLike(story, pattern: RegExp): { file: string; at: number; text: string }[] {
  return story
    .files()
    .flatMap((file) => shownLines(story, file).map((text, at) => ({ file, at, text })))
    .filter(({ text }) => pattern.test(text));
}

function oneOf<T>(all: T[], pick: number): T[] {
  return all.length > 0 ? [all[pick % all.length]!] : [];
}

/** Moves a line, with all that is under it, to just above another. */
function move(story, what: RegExp, where: RegExp, pick: number) {
  for (const { file, at, text } of oneOf(linesLike(story, what), pick)) {
    const lines = shownLines(story, file);
    const end = lines.findIndex((line, index) => index > at && !(line.search(/\S/) > text.search(/\S/)));
    const others = linesLike(story, where).filter((other) => other.file !== file || other.at < at || other.at > end);
    for (const to of oneOf(others, pick >> 4))
      edit(story, [
        { file, at, remove: end - at },
        { ...to, insert: lines.slice(at, end) },
      ]);
  }
}

function insert(story, where: RegExp, line: string, pick: number) {
  const splices = oneOf(linesLike(story, where), pick);
  edit(
    story,
    splices.map((to) => ({ ...to, insert: [/^ */.exec(to.text)![0] + line] })),
  );
}

/** Every kind of edit that a save outlives. `fresh` is a new name. All but `moveLines` leave the route as it was. */
export const EDITS = {
  insertLine: (story, pick, fresh) => insert(story, /^ +(> plain|set coins -|choice|call|ask|\+)/, `> ${fresh}`, pick),
  insertOption: (story, pick, fresh) => insert(story, /^ +\* (\{if|stay)/, `* ${fresh}`, pick),
  newVariable: (story, pick, fresh) => insert(story, /^var/, `var ${fresh} = 7`, pick),
  fixTypo(story, pick) {
    const fixes = oneOf(linesLike(story, /wrod/), pick);
    edit(
      story,
      fixes.map((line) => ({ ...line, remove: 1, insert: [line.text.replace('wrod', 'word')] })),
    );
  },
  moveScene: (story, pick) => move(story, /^scene/, /^scene/, pick),
  moveLines: (story, pick) => move(story, /^ {2}(> plain|choice|call|ask|\+)/, /^ {2}(return|end)/, pick),
  rename(story, pick, fresh) {
    const scenes = story.scenes();
    const targets = [
      ...scenes.map(({ name }) => ({ kind: 'scene', name })),
      ...scenes.flatMap(({ name: scene, parameters }) =>
        parameters.map((name) => ({ kind: 'parameter', scene, name })),
      ),
      ...story.variables().map(({ name }) => ({ kind: 'variable', name: name.text })),
      { kind: 'character', name: story.characters()[0].name.text },
      { kind: 'label', scene: story.start, name: linesLike(story, /label/)[0].text.split(' ').at(-1) },
    ];
    revise(story, renamed(story, targets[pick % targets.length], fresh));
  },
};
