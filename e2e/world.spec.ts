import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';
import { caretAfter, script } from './testing/script.ts';

const CHAPTER = 'chapters/01.story';

test('a line runs as its prose does, and the Urdu fonts reach the script and the stage', async ({
  launch,
  project,
}) => {
  const { page } = await launch(
    project({
      'greenroom.json': JSON.stringify({ format: 1, title: 'Tide', start: 'start', language: 'ur' }),
      [CHAPTER]: 'character ann "Ann"\nscene start\n  ann: کشتی [b]نہیں[/b] آئی\n  > Plain wrods.\n  end\n',
    }),
  );
  const line = script(page).locator('.cm-line', { hasText: 'کشتی' });
  await expect(line).toHaveCSS('direction', 'rtl');
  await expect(line.locator('[dir=ltr]')).toHaveText(['ann', '[b]', '[/b]']);
  await expect(script(page).locator('.cm-line', { hasText: 'Plain' })).toHaveCSS('direction', 'ltr');
  await caretAfter(page, 'کشتی');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  await page.keyboard.insertText('ت');
  await expect(line).toContainText('آئتی');

  for (const body of [page.locator('body'), page.frameLocator('iframe[title="Stage"]').locator('body')]) {
    const loaded = () =>
      body.evaluate(() =>
        [...document.fonts]
          .filter((font) => font.status === 'loaded')
          .map((font) => font.family)
          .join(),
      );
    await expect.poll(loaded).toContain('Nastaliq');
  }
  const words = page.frameLocator('iframe[title="Stage"]').locator('.text');
  const leading = await words.evaluate(
    (text) => parseFloat(getComputedStyle(text).lineHeight) / parseFloat(getComputedStyle(text).fontSize),
  );
  expect(leading).toBeGreaterThan(2);
});

test('Japanese is composed through outside edits and new problems, and pasted ids are dropped', async ({
  launch,
  project,
}) => {
  const dir = project({ [CHAPTER]: 'scene start\n  > First.\n  > Say\n  end\n' });
  const saved = () => readFileSync(join(dir, CHAPTER), 'utf8');
  const { page, electron } = await launch(dir);
  const ime = await page.context().newCDPSession(page);
  const compose = (text) =>
    ime.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await caretAfter(page, 'Say');
  await compose('に');
  await expect.poll(saved).toContain('Sayに');
  writeFileSync(
    join(dir, CHAPTER),
    saved().replace('  > First.', '  ghost: Boo.\n  > First.').replace('Say', '{oops} Say'),
  );
  await expect(page.getByRole('button', { name: '2 problems' })).toBeVisible();
  await compose('にほん');
  await ime.send('Input.insertText', { text: '日本' });
  await expect(script(page).locator('.cm-line', { hasText: 'Say' })).toHaveText('  > {oops} Say日本');
  await expect(script(page).locator('.cm-lintRange')).toHaveCount(2);
  await expect.poll(saved).toContain('{oops} Say日本');

  await electron.evaluate(({ clipboard }) => clipboard.writeText('\n  > One. ^abc123\n  > Two. ^abc124'));
  await page.keyboard.press('ControlOrMeta+v');
  await expect(script(page)).toContainText('Two.');
  await expect(script(page)).not.toContainText('^');
});

test('only prose is spell-checked, and a word can be corrected or learnt', async ({ launch, project }) => {
  const { page, electron } = await launch(
    project({
      [CHAPTER]:
        'character zyl "Zylpha"\nvar qty = 1\nscene start\n  zyl: Zylpha’s [color=ecru]harbour[/color] {qty} isn’t beutiful, glimmerwick.\n  end\n',
    }),
  );
  const marked = script(page).locator('.misspelt');
  async function pick(label: string) {
    await electron.evaluate(({ Menu }, label) => {
      Menu.prototype.popup = function () {
        this.items.find((item) => item.label === label)!.click();
      };
    }, label);
    await marked.first().click({ button: 'right' });
  }
  await expect(marked).toHaveText(['beutiful', 'glimmerwick'], { timeout: 20_000 });
  await pick('beautiful');
  await expect(script(page)).toContainText('isn’t beautiful,');
  await pick('Add to Dictionary');
  await expect(marked).toHaveCount(0);
});

test('variables are set before and during play, and an edit keeps them and the place', async ({ launch, project }) => {
  const dir = project({
    [CHAPTER]:
      'var coins = 0\nscene start\n  > You have {coins}.\n  set coins += 1\n  > Now {coins}. ^aaaaaa\n  choice\n    * Leave\n    * {if coins > 50} Buy\n  end\n',
  });
  const { page } = await launch(dir);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const stage = page.frameLocator('iframe[title="Stage"]');
  const coins = page.getByRole('textbox', { name: 'coins' });
  await caretAfter(page, 'You have');
  await page.getByRole('button', { name: 'Variables', exact: true }).click();
  await coins.fill('7');
  await coins.press('Enter');
  await expect(stage.getByText('You have 7.')).toBeVisible();
  await page.getByRole('button', { name: 'Play from here' }).click();
  await stage.locator('.playing').getByText('You have 7.').click();
  await expect(coins).toHaveValue('8');

  const file = join(dir, CHAPTER);
  writeFileSync(file, readFileSync(file, 'utf8').replace('  set', '  > Inserted.\n  set').replace('Now', 'By now'));
  await stage.getByText('By now 8.').click();
  await expect(stage.getByRole('button')).toHaveText(['Leave']);
  await coins.fill('99');
  await coins.press('Enter');
  await expect(stage.getByRole('button')).toHaveText(['Leave', 'Buy']);
  writeFileSync(file, readFileSync(file, 'utf8').replace('Buy', 'Pay'));
  await expect(stage.getByRole('button')).toHaveText(['Leave', 'Pay']);
  await expectAccessible(page, '.stage-variables');
});
