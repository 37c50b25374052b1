import { Text } from '@codemirror/state';
import { expect, test } from 'vitest';
import { parser } from '../story/testing/stories.ts';
import { readScript } from './paste-script.ts';
import { withDeclared } from './paste.ts';

const sheet = { parser, text: Text.of(['character old_tom "Old Tom"', 'scene start', '  end']) };

test.each(['Mira: Hello.\nTom: Hello.', 'It rained.\n* * *\nIt stopped.', 'We waited all night.\nend', ' \n'])(
  'a manuscript is not taken for script: %j',
  (pasted) => expect(readScript(sheet, pasted)).toBeUndefined(),
);

test('script is still script with a slip in it, and loses its ids and the blank lines around it', () => {
  expect(readScript(sheet, '\r\n  wait 1\r\n  jmup on\r\n  > Rain. ^abc123\r\n  end\r\n')).toEqual([
    '  wait 1',
    '  jmup on',
    '  > Rain.',
    '  end',
  ]);
});

test('a character is known from the moment that the chapter declares it', () => {
  expect(withDeclared(sheet, [{ name: 'mira' }])).toEqual([
    { name: 'mira' },
    { name: 'old_tom', shownName: 'Old Tom' },
  ]);
});
