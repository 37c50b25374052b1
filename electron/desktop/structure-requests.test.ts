import { expect, test } from 'vitest';
import { greenroom } from '../cli/testing/greenroom.ts';
import { openProject } from '../project/testing/projects.ts';
import { structureHandlers } from './structure-requests.ts';

const [PO, ROUTE] = ['translations/fr.po', 'tests/rich.route'];
const FILES = {
  'chapters/1.story': `var persistent coins = 2
scene shop
  > You have {coins} coins. ^aaaaa1
  call count(7)
  choice
    * Pay {coins} ^aaaaa2
  > [if visited(count)]Counted.[/if] ^aaaaa3
  end
scene count(coins)
  > I see {coins}. ^aaaaa4
  return
`,
  [PO]: String.raw`# Keep it short.
msgctxt "aaaaa1"
msgid "You have {coins} coins."
msgstr "Tu as {co"
"ins} \"coins\"."

msgctxt "aaaaa3"
msgid "[if visited(count)]Counted.[/if]"
msgstr "[if visited(count)]Compté.[/if]"

msgctxt "aaaaa4"
msgid "I see {coins}."
msgstr "Je vois {coins}."

#~ msgctxt "gone00"
#~ msgid "{coins} left"
#~ msgstr "Reste {coins}"
`.replaceAll('\n', '\r\n'),
  [ROUTE]:
    '\uFEFFgiven coins = 5\r\npick aaaaa2 Pay {coins}\r\nexpect coins == 5 and visited(count) and "coins" != ""\r\n',
};

test('a rename follows a name into translations and story tests, as one step for Undo', async () => {
  const { project, root, read } = await openProject(FILES);
  const { rename } = structureHandlers({ project });
  await rename({ target: { kind: 'variable', name: 'coins' }, to: 'gold' });
  expect(read(PO)).toBe(
    FILES[PO].replace('have {coins}', 'have {gold}')
      .replace('{co"\r\n"ins}', '{gold}')
      .replace('{coins} left', '{gold} left')
      .replace('Reste {coins}', 'Reste {gold}'),
  );
  expect(read(ROUTE)).toBe(FILES[ROUTE].replaceAll(/coins(?!")/g, 'gold'));
  project.undo();
  expect([read(PO), read(ROUTE)]).toEqual([FILES[PO], FILES[ROUTE]]);
  project.redo();

  await rename({ target: { kind: 'parameter', scene: 'count', name: 'coins' }, to: 'seen' });
  await rename({ target: { kind: 'scene', name: 'count' }, to: 'tally' });
  expect(greenroom('check', root).stdout).toContain('No problems');
  expect(greenroom('test', root).stdout).toContain('1 of 1 test passed');
  expect(greenroom('play', root, '--language', 'fr', '--choices', '1').stdout).toMatch(
    /Tu as 2 "coins".\nJe vois 7.[^]*Compté/,
  );
});

test('a malformed translation that may use the name stops the rename', async () => {
  const { project } = await openProject({ ...FILES, [PO]: `${FILES[PO]}oops` });
  const renaming = structureHandlers({ project }).rename({ target: { kind: 'variable', name: 'coins' }, to: 'gold' });
  await expect(renaming).rejects.toThrow(`${PO}:18`);
});
