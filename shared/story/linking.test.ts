import { Text } from '@codemirror/state';
import { expect, test } from 'vitest';
import { editsOf } from '../project/text-edit.ts';
import { linking } from './linking.ts';
import { sheetsOf } from './map.ts';
import { storyOf } from './testing/stories.ts';

const OTHERS = 'scene old\n  end\nscene new\n  end\nscene aside\n  return\nscene greet(who)\n  return\n';
const storyWith = (body) => storyOf(`${OTHERS}scene here\n${body}`, { start: 'here' });

function linked(body, to = 'new') {
  const text = Text.of(`${OTHERS}scene here\n${body}`.split('\n'));
  const [{ changes }] = editsOf(linking(storyWith(body), 'here', to).replacements, () => text);
  const after = changes.apply(text).toString().split('scene here\n')[1];
  expect(
    storyWith(after)
      .diagnostics()
      .filter(({ severity }) => severity === 'error'),
  ).toEqual([]);
  return after;
}

test.each([
  ['an open scene gets a jump', '  > Hm.', '  > Hm.\n  jump new'],
  ['a nameless ending gives way', '  > Hm.\n  end', '  > Hm.\n  jump new'],
  [
    'a jump becomes one of two options',
    '\tjump old',
    '\tchoice\n\t\t* Go to new\n\t\t\tjump new\n\t\t* Go to old\n\t\t\tjump old',
  ],
  ['a named ending stays', '  end sad', '  choice\n    * Go to new\n      jump new\n    * Carry on\n      end sad'],
  [
    'a closing choice gets an option above its fallback',
    '  choice\n    * {once} A\n      jump old\n    * {else}\n      end',
    '  choice\n    * {once} A\n      jump old\n    * Go to new\n      jump new\n    * {else}\n      end',
  ],
  [
    'closing branches get a choice above them',
    '  if visited(old)\n    end\n  else\n    jump old',
    '  choice\n    * Go to new\n      jump new\n    * Carry on\n  if visited(old)\n    end\n  else\n    jump old',
  ],
])('%s', (_, before, after) => expect(linked(before)).toBe(after));

test('a scene that returns is called', () => {
  expect(linked('  jump old', 'aside')).toBe('  call aside\n  jump old');
});

test.each([
  ['old', 'already leads'],
  ['here', 'another scene'],
  ['greet', 'needs values'],
  ['gone', 'no scene'],
])('a link to %s is refused', (to, message) => {
  expect(() => linking(storyWith('  jump old'), 'here', to)).toThrow(message);
});

test('the map tells options, conditions, calls and broken links apart', () => {
  const story = storyWith('  call aside\n  if visited(old)\n    jump gone\n  choice\n    * [b]Run[/b]\n      jump new');
  expect(sheetsOf(story)[0].scenes.at(-1).links).toMatchObject([
    { to: 'aside', kind: 'call' },
    { to: 'gone', isConditional: true, isBroken: true, label: 'if visited(old)' },
    { to: 'new', isConditional: false, label: 'Run' },
  ]);
});
