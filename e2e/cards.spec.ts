import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './testing/accessible.ts';
import { expect, test as base } from './testing/app.ts';
import { card, write } from './testing/cards.ts';

const FILE = 'chapters/01.story';
const STORY = 'character mira "Mira"\n\n// Waiting.\nscene start\n\tmira: Hello.\n\tend\n';

const test = base.extend({
  cards: async ({ launch, project }, use) => {
    const path = join(project({ [FILE]: STORY }), FILE);
    const app = await launch(join(path, '../..'));
    await app.page.getByRole('tab', { name: 'Cards' }).click();
    await expect(app.page.getByRole('button', { name: 'Speaker: Mira', exact: true })).toBeVisible();
    await (await card(app.page, 'Hello.')).getByRole('textbox').click();
    const saved = () => readFileSync(path, 'utf8').replace(/ \^\w{6}$/gm, '');
    await use({
      ...app,
      path,
      press: (key) => app.page.keyboard.press(key),
      holds: (text) => expect.poll(saved).toContain(text),
    });
  },
});

test('a conversation and a choice are written at full speed, by keyboard alone', async ({
  cards: { page, press, holds },
}) => {
  await write(page, '\n\tOld Tom\nA { stray [sign\\\nYes, ');
  await press('ControlOrMeta+b');
  await write(page, 'you');
  await holds('character old_tom "Old Tom"\n');
  await holds('\tmira: Hello.\n\told_tom: A \\{ stray \\[sign\\\\\n\tmira: Yes, [b]you[/b]\n');
  await press('End');
  await write(page, '\n/choice\nStay\nRain.\n\nGo\nSun.\n\n\nLater.');
  await holds('[/b]\n\tchoice\n\t\t* Stay\n\t\t\t> Rain.\n\t\t* Go\n\t\t\t> Sun.\n\t> Later.\n\tend\n');

  await press('ArrowLeft');
  await press('Enter');
  await holds('\t> Later\n\t> .\n');
  await press('Backspace');
  await holds('\t> Later .\n');
  await press('ArrowUp');
  await press('ArrowUp');
  await press('Alt+ArrowUp');
  await holds('\tchoice\n\t\t* Go\n\t\t\t> Sun.\n\t\t* Stay\n');
  await expectAccessible(page, '.cards');
});

test('cards are pasted, copied, dragged and undone, and outside edits leave the caret alone', async ({ cards }) => {
  const { page, electron, path, press, holds } = cards;
  await electron.evaluate(({ clipboard }) => clipboard.writeText('MIRA: One.\r\n\r\nZoë: Two.\nThree.'));
  await press('ControlOrMeta+v');
  await holds('character zoë "Zoë"\n');
  await holds('Hello.\n\tmira: One.\n\tzoë: Two.\n\t> Three.\n');
  await press('ControlOrMeta+z');
  await holds(STORY);
  await press('ControlOrMeta+Shift+z');

  await (await card(page, 'One.')).getByRole('textbox').click();
  for (const key of ['Escape', 'Shift+ArrowDown', 'ControlOrMeta+x', 'ArrowDown', 'ControlOrMeta+v']) await press(key);
  await holds('Hello.\n\t> Three.\n\tmira: One.\n\tzoë: Two.\n');
  await (
    await card(page, 'Hello.')
  )
    .getByRole('button', { name: 'Card actions' })
    .dragTo(await card(page, 'Two.'), { targetPosition: { x: 200, y: 30 } });
  await holds('\tzoë: Two.\n\tmira: Hello.\n');

  await (await card(page, 'Two.')).getByRole('textbox').click();
  await press('ArrowLeft');
  writeFileSync(path, readFileSync(path, 'utf8').replace('\t> Three', '\twiat 2\n\t> Three'));
  await expect(await card(page, 'wiat')).toContainText('No line starts with');
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: 'に', selectionStart: 1, selectionEnd: 1 });
  await holds('Twoに.');
  writeFileSync(path, readFileSync(path, 'utf8').replace('Two', 'So. Two').replace('Three', 'Four'));
  await card(page, 'Four');
  await ime.send('Input.insertText', { text: '二' });
  await holds('\tzoë: So. Two二.\n');
  await page.getByRole('textbox', { name: 'Line to mend' }).fill('wait 2');
  await holds('\twait 2\n');
});
