import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './app.ts';

/** Runs axe in both themes. A part that is named must be flawless, and the whole window free of serious faults. */
export async function expectAccessible(page: Page, part?: string) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ iframes: false });
    const { violations } = await (part ? axe.include(part) : axe).analyze();
    const faults = violations.filter(({ impact }) => part || impact === 'serious' || impact === 'critical');
    expect(faults.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`))).toEqual([]);
  }
}
