import type { Page } from '@playwright/test';
import { expect } from './app.ts';

/** Watches and listens to the stage, as a reader would. */
export function audienceOf(page: Page) {
  const stage = page.frameLocator('iframe[title="Stage"]');
  const body = stage.locator('body');
  return {
    stage: body,

    /** Plays from the start to an ending, picking options by their index. Returns the lines and pictures shown. */
    async playThrough(picks: number[]) {
      await page.getByRole('button', { name: 'Play from start' }).click();
      const end = stage.getByText('The End', { exact: true });
      await expect(stage.locator('.playing')).toBeVisible();
      await expect(end).toBeHidden();
      const seen = await body.evaluateHandle((body) => {
        const seen = { lines: new Set(), pictures: new Set() };
        const look = () => {
          for (const line of body.querySelectorAll('.text')) seen.lines.add(line.textContent);
          for (const image of body.querySelectorAll('img')) if (image.naturalWidth > 0) seen.pictures.add(image.alt);
        };
        look();
        new MutationObserver(look).observe(body, { childList: true, subtree: true });
        return seen;
      });
      const options = stage.getByRole('group', { name: 'Options' });
      for (const pick of picks) {
        while (!(await options.isVisible())) await page.keyboard.press('Space');
        await options.getByRole('button').nth(pick).click();
      }
      while (!(await end.isVisible())) await page.keyboard.press('Space');
      return seen.evaluate(({ lines, pictures }) => ({ lines: [...lines], pictures: [...pictures] }));
    },

    /** The address of the music, once it has been decoded and is audibly moving on. */
    music: () =>
      stage.locator('audio.music').evaluate((audio: HTMLAudioElement) => {
        const isHeard = !audio.paused && !audio.muted && audio.volume > 0 && audio.currentTime > 0;
        return isHeard ? audio.src : 'silence';
      }),
  };
}
