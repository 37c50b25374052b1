import { expect, test } from 'vitest';
import { MAX_MOMENTS } from '../../../shared/runtime/moment.ts';
import { plainText } from '../../../shared/runtime/spans.ts';
import { Session } from './session.ts';
import { readOn, screen, setupOf, stamped, unstamped } from './testing/editions.ts';

const backlogOf = (session) => session.backlog().map(({ spans }) => plainText(spans));

test('the first line needs the first chapter only', async () => {
  const setup = setupOf(stamped('scene a\n  > One\n  jump b', 'scene b\n  > Two\n  end'));
  const session = await Session.start(setup, 1);
  expect(await readOn(session)).toEqual(['One']);
  session.save();
  expect(setup.loaded).toEqual(['wording-en-common', 'chapter-0', 'wording-en-0']);
  expect(await readOn(session)).toEqual(['Two']);
});

test('a translation changes the page, the options and the backlog, but not the draws that follow', async () => {
  const story = unstamped(
    'scene a\n  > One ^aaaaaa\n  + two ^bbbbbb\n  choice\n    * Yes ^cccccc\n  > {random(1, 999999)} ^dddddd\n  end',
  );
  const draw = { op: 'value', value: { op: 'random', operands: [1, 1] } };
  const broken = { op: 'value', value: { op: 'variable', name: 'missing' } };
  const french = { aaaaaa: ['Un ', draw], bbbbbb: ['deux ', draw], cccccc: ['Oui ', draw], dddddd: [broken] };
  const english = await readOn(await Session.start(setupOf(story), 5), null, null, 0);

  const session = await Session.start(setupOf(story, { french }), 5);
  await readOn(session, null);
  expect(screen(session, await session.setLanguage('fr'))).toBe('Un 1 deux 1');
  expect(plainText(session.earlier)).toBe('Un 1');
  expect(await readOn(session, 0)).toEqual(['? Oui 1', english[3]]);
  expect(backlogOf(session)).toEqual(['Un 1 deux 1', 'Oui 1', english[3]]);
});

test('what was read and persistent variables outlive rolling back and a new game', async () => {
  const setup = setupOf(stamped('var persistent runs = 0\nscene a\n  > Run {runs}\n  set runs += 1\n  > Done\n  end'));
  const first = await Session.start(setup, 1);
  await readOn(first, null);
  expect(first.seen).toBe(false);
  first.rollBack();
  expect(await readOn(first)).toEqual(['Run 1']);
  const second = await Session.start(setup, 1);
  expect([await readOn(second), second.seen]).toEqual([['Run 1'], true]);
});

test('the backlog and a save stay small however long play goes on', async () => {
  const session = await Session.start(setupOf(stamped('scene a\n  > Round {visits(a)}\n  jump a')), 1);
  await readOn(session, ...Array.from({ length: 499 }, () => null));
  expect(backlogOf(session)).toHaveLength(MAX_MOMENTS);
  expect(backlogOf(session).at(-1)).toBe('Round 500');
  expect(JSON.stringify(session.save()).length).toBeLessThan(6000);
});
