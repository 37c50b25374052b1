import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphQueries } from '../queries/graph.ts';
import { dedent, FILE, storyOf } from '../testing/stories.ts';
import { targetNamed } from './targets.ts';

const TEXT = dedent(`
  character ada "Ada of {town}"
  var town = "Rye"
  var key = false
  var gold = 0
  scene gate
    background wall
    call toll
    if key
      jump vault
    choice
      * {if gold > 2} Bribe {town}
        jump yard
      * Leave
        jump road
  scene toll
    ada: Halt.
    return
  scene vault
    set gold += 5
    jump yard
  scene yard
    jump road
  scene road
    end
  `);
const OPTIONS = { start: 'gate', assets: ['backgrounds/wall.png'] };
const story = storyOf(TEXT, OPTIONS);

const impact = (words, of = story) => graphQueries.impact(of, targetNamed(of, words));
const told = (words, of = story) =>
  impact(words, of).dependents.map(({ depth, name, reason, via }) => `${depth} ${name} ${reason} ${via}`);
const routes = (from, to, of = story) =>
  graphQueries.routes(of, from, to).routes.map((route) =>
    route
      .flatMap(({ scene, turns }) => [scene, ...turns.flatMap(({ pick, needs }) => [pick, needs])])
      .filter(Boolean)
      .join(' / '),
  );

test('a variable reaches the scenes behind its guard, those that the guard skips, and what they set', () => {
  expect(told('key')).toEqual([
    '1 gate reads key',
    '2 vault guarded by key',
    '2 yard guarded by key',
    '2 road guarded by key',
    '3 gold set in vault',
  ]);
});

test('a change spreads through shown names, values, parameters and visits', () => {
  expect(told('town')).toEqual(['1 ada reads town', '1 gate reads town', '2 toll uses ada']);
  expect(told('assets/backgrounds/wall.png')).toEqual(['1 gate uses wall']);
  const other = storyOf(
    'var x = 0\nvar y = 0\nscene a(p)\n  set p = x\n  set y = p\n  if visited(c)\n    jump b\n  end\nscene b\n  end\nscene c\n  end',
  );
  expect(told('x', other)).toEqual(['1 a reads x', '2 y set from x']);
  expect(told('c', other)).toEqual(['1 a reads c', '2 b guarded by c']);
});

test('only scenes with no other way in are stranded without one', () => {
  expect(impact('vault').stranded).toEqual([]);
  expect(impact('gate').stranded).toEqual(['toll', 'vault', 'yard', 'road']);
});

test('routes say what to pick and what must hold, the shortest first', () => {
  expect(routes('gate', 'road')).toEqual([
    'gate / not (key) / Leave',
    'gate / not (key) / Bribe {town} / gold > 2 / yard',
    'gate / key / vault / yard',
  ]);
  expect(graphQueries.routes(story, 'gate', 'road').isAll).toBe(true);
  expect(routes('toll', 'vault')).toEqual(['toll / gate / key']);
  expect(graphQueries.routes(story, 'road', 'gate')).toMatchObject({ routes: [], isAll: true });
  expect(() => routes('gate', 'rood')).toThrow('Did you mean "road"?');
});

test('a story of countless routes gives a few, and says so', () => {
  const forks = Array.from(
    { length: 60 },
    (_, at) =>
      `scene s${at}\n  choice\n    * A\n      jump s${at + 1}\n    * B\n      jump s${at + 1}\n    * Back\n      jump s0\n`,
  );
  const found = graphQueries.routes(storyOf(`${forks.join('')}scene s60\n  end`), 's0', 's60');
  expect(found.routes.map(({ length }) => length)).toEqual([60, 60, 60]);
  expect(found.isAll).toBe(false);
});

test('a name of two kinds must be told apart, and a near one is suggested', () => {
  const twins = storyOf('var a = 0\nscene a\n  label top\n  end');
  expect(() => targetNamed(twins, 'a')).toThrow('"scene a" or "variable a"');
  expect(targetNamed(twins, ' Var a')).toEqual({ kind: 'variable', name: 'a' });
  expect(targetNamed(twins, 'a.top')).toEqual({ kind: 'label', scene: 'a', name: 'top' });
  expect(() => targetNamed(story, 'scene valt')).toThrow('Did you mean "vault"?');
});

test('after any edits the graph answers as one built from scratch', async () => {
  const pool = TEXT.split(/(?<=\n)/);
  const targets = Object.entries({
    scene: ['gate', 'vault', 'toll'],
    variable: ['key', 'gold', 'town'],
    character: ['ada'],
    background: ['wall'],
  }).flatMap(([kind, names]) => names.map((name) => ({ kind, name })));
  const answers = (of) => [
    targets.map((target) => [graphQueries.occurrences(of, target, 0, 99), graphQueries.impact(of, target)]),
    ['gate', 'toll'].map((from) => of.scene(from) && of.scene('road') && graphQueries.routes(of, from, 'road')),
  ];
  const edit = fc.record({
    file: fc.constantFrom(FILE, FILE, 'chapters/a.story'),
    at: fc.nat(40),
    count: fc.nat(2),
    added: fc.array(fc.constantFrom(...pool), { maxLength: 3 }),
  });
  const property = fc.property(fc.array(edit, { minLength: 3, maxLength: 8 }), (edits) => {
    const texts = { [FILE]: TEXT, 'chapters/a.story': 'scene inn\n  jump gate\n' };
    const kept = storyOf(texts, OPTIONS);
    for (const { file, at, count, added } of edits) {
      const lines = texts[file].match(/.*\n/g) ?? [];
      const line = at % (lines.length + 1);
      const removed = lines.splice(line, count, ...added);
      texts[file] = lines.join('');
      kept.update({ chapters: [{ file, hunks: [{ line, removed, added }] }] });
      expect(answers(kept)).toEqual(answers(storyOf(texts, OPTIONS)));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
