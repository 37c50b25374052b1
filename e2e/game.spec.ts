import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { expect, PACKAGE_ROOT, test } from './testing/app.ts';
import { findChromium, host, launchChromium } from './testing/browser.ts';

const MARKUP = '</script><img src=x onerror=alert(1)>';
const picture = (fill: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="1280" height="720"><rect width="1280" height="720" fill="${fill}"/></svg>`;
const FIRST = `character mira "Mira" color "#c94f7c"
var persistent crossings = 0

scene start
  background quay
  > Crossings so far: {crossings}. ^aaaaa1
  mira: The tide is out. ^aaaaa2
  > ${MARKUP} ^aaaaa3
  choice
    * Sail ^aaaaa4
      jump sea
    * Stay ^aaaaa5
      end
`;
const STORY = {
  'chapters/1.story': FIRST,
  'chapters/2.story': `scene sea\n  > Open water. ^bbbbb1\n  jump isle\n`,
  'chapters/3.story': `scene isle\n  background isle\n  set crossings += 1\n  > Land. ^ccccc1\n  end afar "Far Shore"\n`,
  'assets/backgrounds/quay.svg': picture('#345'),
  'assets/backgrounds/isle.svg': picture('#453'),
  'translations/ar.po': `msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgctxt "aaaaa2"
msgid "The tide is out."
msgstr "انحسر المد."

msgctxt "player:Close"
msgid "Close"
msgstr "إغلاق"
`,
};

const chromium = findChromium();
test.skip(!chromium);
let browser: Browser;
test.beforeAll(async () => void (browser = await launchChromium(chromium!)));
test.afterAll(() => browser.close());

function publish(dir: string, out: string) {
  execFileSync(process.execPath, [join(PACKAGE_ROOT, 'dist/node/greenroom.js'), 'publish', dir, out]);
  return out;
}

/** `strays` gathers the page's errors, and its requests for anything outside the game's folder. */
async function reader(home: string, options: BrowserContextOptions = {}) {
  const page = await (await browser.newContext({ reducedMotion: 'reduce', ...options })).newPage();
  const strays: string[] = [];
  page.on('pageerror', ({ message }) => strays.push(message));
  page.on('request', (request) => {
    if (!request.url().startsWith(home) && !/^(blob|data):/.test(request.url())) strays.push(request.url());
  });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const sees = (text: string) => expect(page.locator('.words')).toContainText(text);
  async function readTo(...lines: string[]) {
    for (const line of lines) {
      await page.keyboard.press('Space');
      await sees(line);
    }
  }
  return { page, strays, button, sees, readTo };
}

async function expectFlawless(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = violations.filter(({ id }) => id !== 'page-has-heading-one');
  expect(faults.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

test('the whole player is within 30 KB gzipped', () => {
  const [script, style] = ['js', 'css'].map((end) =>
    gzipSync(readFileSync(join(PACKAGE_ROOT, `dist/game/game.${end}`))),
  );
  expect(script.length + style.length).toBeLessThanOrEqual(30_000);
});

test('a game on disk is read, rolled back, saved and finished, and its saves outlive an edit', async ({
  project,
  folder,
}) => {
  const dir = project(STORY);
  const out = publish(dir, join(folder(), 'game'));
  const home = pathToFileURL(out).href;
  const { page, strays, button, sees, readTo } = await reader(home);
  await page.goto(`${home}/index.html`);
  await expect(page.getByRole('heading')).toHaveText('Low Tide');
  await expectFlawless(page);
  await page.getByRole('button', { name: 'Start' }).click();
  await sees('so far: 0');
  await readTo('The tide', MARKUP);
  await page.keyboard.press('ArrowLeft');
  await sees('The tide');
  await page.mouse.move(400, 200);
  await page.mouse.wheel(0, -100);
  await sees('so far: 0');
  await readTo('The tide', MARKUP);

  await button('Save').click();
  await button(/^Slot 2/).click();
  await expect(button(/^Slot 2/)).toContainText(MARKUP);
  await expect(button(/^Slot 2/).locator('img')).toHaveAttribute('src', /quay/);
  await expectFlawless(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export saves').click()]);
  const exported = readFileSync(await download.path(), 'utf8');
  await page.keyboard.press('Escape');

  await readTo('Sail');
  await page.keyboard.press('1');
  await sees('Open water');
  await button('Backlog').click();
  await expect(page.getByRole('listitem')).toContainText(['so far', 'The tide', MARKUP, 'Sail', 'Open water']);
  const lingers = await button('Close').evaluate((close: HTMLElement) => {
    close.click();
    return close.checkVisibility();
  });
  expect(lingers).toBe(false);
  await readTo('Land', 'Far Shore');
  await button('Title screen').click();
  await page.reload();
  await button('Endings').click();
  await expect(page.getByRole('listitem')).toHaveText(['Not found yet', 'Far Shore']);
  await button('Close').click();
  await button('Start').click();
  await sees('so far: 1');
  await button('Skip').click();
  await sees('Sail');

  writeFileSync(join(dir, 'chapters/1.story'), FIRST.replace(/.*aaaaa3\n/, ''));
  publish(dir, out);
  await page.reload();
  await page.evaluate(() => localStorage.removeItem(Object.keys(localStorage).find((key) => key.endsWith('slot-2'))!));
  await button('Load').click();
  for (const [text, notice] of [
    ['{"a": 1', 'holds no saves'],
    [JSON.stringify({ ...JSON.parse(exported), game: 'another' }), 'another game'],
    [JSON.stringify({ ...JSON.parse(exported), slots: { 1: { time: 1, save: {} } } }), 'damaged'],
    [`\uFEFF${exported}`, 'Saves imported'],
  ]) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Import saves').click()]);
    await chooser.setFiles({ name: 'saves.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    if (notice === 'Saves imported') await button('Replace').click();
    await expect(page.getByRole('status').locator('p').last()).toContainText(notice);
  }
  await button(/^Slot 2/).click();
  await sees('The tide');
  await expect(page.getByRole('status')).toContainText('resumes a little earlier');

  await page.keyboard.press('Escape');
  await page.getByRole('slider', { name: 'Text size' }).press('End');
  await button('Full screen').click();
  await page.waitForFunction(() => document.fullscreenElement);
  await page.reload();
  await button('Continue').click();
  await sees('The tide');
  await expect(page.locator('html')).toHaveCSS('--reader-size', '1.6');
  expect(strays).toEqual([]);
});

test('going back while a chapter is slow to come loses no line, and full storage loses no play', async ({
  project,
  folder,
}) => {
  const home = pathToFileURL(publish(project(STORY), join(folder(), 'game'))).href;
  const { page, strays, button, sees, readTo } = await reader(home);
  const slow = Promise.withResolvers<void>();
  await page.route('**/chapter-1.js', (route) => slow.promise.then(() => route.continue()));
  await page.goto(`${home}/index.html`);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(String(size), 'x'.repeat(size));
      } catch {}
    }
  });
  await button('Start').click();
  await expect(page.getByRole('status')).toContainText('not keeping saves');
  await readTo('The tide', MARKUP, 'Sail');
  await button('Sail').click();
  await button('Back').click();
  slow.resolve();
  await button('Stay').click();
  await sees('The End');
  await button('Title screen').click();
  await expect(button('Continue')).toBeVisible();
  await button('Endings').click();
  await expect(page.getByRole('listitem')).toHaveText(['The End', 'Not found yet']);
  expect(strays).toEqual([]);
});

test('on a phone, a hosted game copes with a lost part, denied storage, a new language and no connection', async ({
  project,
  folder,
}) => {
  const site = await host(publish(project(STORY), join(folder(), 'game')));
  const phone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
  const { page, strays, button, sees, readTo } = await reader(site.url, phone);
  try {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      }),
    );
    site.withheld.add('chapter-0.js');
    await page.goto(site.url);
    await button('Start').tap();
    await expect(page.getByRole('alertdialog')).toContainText('could not be loaded');
    expect([...site.served].join()).not.toContain('/chapter-2.js');
    site.withheld.clear();
    await button('Try again').tap();
    await sees('so far: 0');
    await expect(page.getByRole('status')).toContainText('not keeping saves');
    await page.touchscreen.tap(200, 300);
    await sees('The tide');
    await expect.poll(() => [...site.served].join()).toContain('isle');
  } finally {
    await page.waitForLoadState('networkidle');
    site.close();
  }

  await button('Menu').tap();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('ar');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expectFlawless(page);
  await button('إغلاق').tap();
  await sees('انحسر المد.');
  await readTo(MARKUP, 'Sail');
  for (const viewport of [phone.viewport, { width: 760, height: 390 }]) {
    await page.setViewportSize(viewport);
    for (const control of await page.getByRole('button').all()) await expect(control).toBeInViewport({ ratio: 0.99 });
  }
  await expectFlawless(page);
  await button('Sail').tap();
  await sees('Open water');
  await button('Auto').tap();
  await sees('Land');
  await expect(page.locator('.stage img.background').last()).toHaveAttribute('src', /^blob:/);
  expect(strays).toEqual([]);
});
