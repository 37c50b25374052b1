import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';

const FILE = 'chapters/01.story';
const STORY = 'var trust = 0\nscene start\n  set trust=trust+1 // Warmer.\n  > set trust = trust + 1\n  end\n';

test('a pattern is found, previewed and rewritten from the search pane', async ({ launch, project }) => {
  const dir = project({ [FILE]: STORY });
  const { page } = await launch(dir);
  await page.getByRole('tab', { name: 'Search' }).click();
  await page.getByText('Pattern', { exact: true }).click();
  const pattern = page.getByRole('textbox', { name: 'Shape to look for' });
  await pattern.fill('set $V =');
  await expect(page.getByRole('search')).toContainText('unparseable');
  await pattern.fill('set $V = $V + 1');
  await expect(page.getByRole('tree', { name: 'Matches' }).locator('mark')).toHaveText(['set trust=trust+1']);
  await page.getByRole('textbox', { name: 'Rewrite as' }).fill('set $V += 1');
  await expect(page.getByRole('group', { name: 'Rewritten lines' })).toContainText('set trust += 1');
  await expectAccessible(page, '.search-form, .search-preview');
  await page.getByRole('button', { name: 'Replace all' }).click();
  await expect.poll(() => readFileSync(join(dir, FILE), 'utf8')).toBe(STORY.replace('=trust+1', ' += 1'));
});
