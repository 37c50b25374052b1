import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config.ts';

/** Runs the window tests that need no way into the main process on the package that `npm run package` made. */
export default defineConfig(usual, {
  testDir: '..',
  testMatch: ['packaged/*.spec.ts', 'main-job.spec.ts', 'import.spec.ts'],
  testIgnore: [],
  globalSetup: './unpack.ts',
  outputDir: '../../test-results',
});
