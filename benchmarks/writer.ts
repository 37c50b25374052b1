// What a writer does in the window. Finding by role would itself be a long task on a page of this size, so these find by class.
import type { Page } from '@playwright/test';

/** What is on screen once each view has something to show. */
const VIEWS = {
  Cards: '.card-prose',
  Script: '.cm-line',
  Map: '.map-card',
  Assets: '.tile-grid [role=gridcell]',
  Cast: '.sheet',
  Notes: '.notes',
  Translate: '.facing-about',
  'Story health': '.health-verdict',
  Outline: '.outline-tree [role=treeitem]',
  Search: '.search-form',
  History: '.workspace-left [aria-label=Changes]',
};

export type View = keyof typeof VIEWS;

export const TYPED = ' and the tide came in';

export const type = (page: Page): Promise<void> => page.keyboard.type(TYPED, { delay: 60 });

/** Looks once a frame, where a locator would look less and less often. */
export async function appears(page: Page, selector: string, text = ''): Promise<void> {
  await page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll(wanted.selector)].some((found) => found.textContent.includes(wanted.text)),
    { selector, text },
    { timeout: 120_000 },
  );
}

export async function show(page: Page, view: View): Promise<void> {
  await page.locator(`[role=tab][title="${view}"]`).click();
  await appears(page, VIEWS[view]);
}

export async function caretInProse(page: Page, view: 'Script' | 'Cards'): Promise<void> {
  await show(page, view);
  await page
    .locator(VIEWS[view])
    .filter({ hasText: /\w \w+\.$/, visible: true })
    .first()
    .click();
  await page.keyboard.press('End');
}

export async function wheel(page: Page, step: number, turns = 15): Promise<void> {
  for (let turn = 0; turn < turns; turn++) await page.mouse.wheel(0, step);
}

export async function pan(page: Page): Promise<void> {
  const { x, y, width, height } = (await page.locator('.map').boundingBox())!;
  await page.mouse.move(x + 8, y + 8);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 20 });
  await page.mouse.up();
}

/** Types over what the box holds. */
export async function search(page: Page, word: string, delay = 0): Promise<void> {
  await page.locator('.search-form input').first().selectText();
  await page.keyboard.type(word, { delay });
  await appears(page, '.search-match mark', word);
}

export async function playFromHere(page: Page): Promise<void> {
  await page.locator('.stage-bar button', { hasText: 'Play from here' }).click();
  // The stage takes the keyboard when its opening has been found.
  await appears(page, '.stage iframe:focus-within');
}

export const stopPlaying = (page: Page): Promise<void> => page.locator('.stage-bar [aria-label=Stop]').click();

/** Leaves the new name in the box, for Enter to rename the first speaker in sight. */
export async function beginRename(page: Page, name: string): Promise<void> {
  await page
    .locator(VIEWS.Script)
    .filter({ hasText: /^ +\w+: / })
    .first()
    .click({ position: { x: 1, y: 8 } });
  await page.keyboard.press('Home');
  await page.keyboard.press('F2');
  await page.locator('.rename-field input').fill(name);
}
