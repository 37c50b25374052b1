import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, PACKAGE_ROOT, test } from './testing/app.ts';
import { findChromium, host, launchChromium } from './testing/browser.ts';
import { hum } from './testing/hum.ts';

const chromium = findChromium();
test.skip(!chromium);

test('a game loads ahead, speaks its lines, waits for a voice on auto, and keeps a long question whole', async ({
  project,
  folder,
}) => {
  const dir = project({
    'chapters/1.story': `var name = ""
scene start
  > First. ^aaaaa1
  music tide
  wait
  > Second. ^aaaaa2
  jump isle
`,
    'chapters/2.story': `scene isle\n  background isle\n  ask name "${'Who goes there? '.repeat(120)}"\n  end\n`,
    'assets/backgrounds/isle.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"/>',
    'assets/music/tide.wav': hum(),
    'assets/voice/en/aaaaa1.wav': Buffer.concat([hum(), Buffer.from('1')]),
    'assets/voice/en/aaaaa2.wav': Buffer.concat([hum(), Buffer.from('2')]),
  });
  const out = join(folder(), 'game');
  execFileSync(process.execPath, [join(PACKAGE_ROOT, 'dist/node/greenroom.js'), 'publish', dir, out]);
  const [site, browser] = await Promise.all([host(out), launchChromium(chromium!)]);
  const page = await browser.newPage({ viewport: { width: 390, height: 780 }, reducedMotion: 'reduce' });
  // A voice goes round until the test lets it end.
  await page.addInitScript(() =>
    addEventListener('loadstart', ({ target }) => Object.assign(target!, { loop: true }), true),
  );
  await page.clock.install();
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Start' }).click();
  const [words, voice] = [page.locator('.words'), page.locator('audio.voice')];
  await expect(voice).toHaveAttribute('src', /aaaaa1/);
  await expect.poll(() => [...site.served].join()).toMatch(/isle.*svg/);
  await expect.poll(() => [...site.served].join()).toMatch(/tide.*wav/);

  await page.keyboard.press('Space');
  await expect(page.locator('audio.music')).toHaveJSProperty('paused', false);
  await page.clock.runFor(60_000);
  await expect(words).not.toHaveText('Second.');
  await page.keyboard.press('Space');
  await expect(voice).toHaveAttribute('src', /aaaaa2/);
  await expect(voice).toHaveJSProperty('loop', true);
  await page.getByRole('button', { name: 'Auto' }).click();
  await page.clock.runFor(10_000);
  await expect(words).toHaveText('Second.');
  await voice.evaluate((audio: HTMLAudioElement) => (audio.loop = false));

  const prompt = words.locator('label');
  await expect(prompt).toBeInViewport({ ratio: 1 });
  await expect(voice).toHaveCount(0);
  await expect(words.getByRole('button')).toBeInViewport({ ratio: 1 });
  await browser.close();
  site.close();
});
