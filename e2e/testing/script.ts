import type { Page } from '@playwright/test';

export const script = (page: Page) => page.getByRole('textbox', { name: 'Script' });

export async function caretAfter(page: Page, words: string) {
  await script(page).locator('.cm-line', { hasText: words }).click();
  await page.keyboard.press('End');
}
