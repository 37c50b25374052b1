import type { Page } from '@playwright/test';

/** The card of prose that holds these words. */
export async function card(page: Page, words: string) {
  const line = await page.waitForFunction(
    (words) =>
      [...document.querySelectorAll<HTMLTextAreaElement>('.card-words')]
        .find(({ value }) => value.includes(words))
        ?.closest<HTMLElement>('.card')!.dataset.line,
    words,
  );
  return page.locator(`.card[data-line="${await line.jsonValue()}"]`);
}

/** Types at full speed. A line break is Enter, and a tab is Tab. */
export async function write(page: Page, keys: string) {
  for (const [index, run] of keys.split('\t').entries()) {
    if (index > 0) await page.keyboard.press('Tab');
    await page.keyboard.type(run);
  }
}

export const insert = (page: Page, label: string) => write(page, `/${label}\n`);
export const speak = (page: Page, name: string) => write(page, `\t${name}\n`);
