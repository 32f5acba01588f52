/** Remakes the pictures in docs/images from the built app: `npm run screenshots`. */
import { defineConfig } from '@playwright/test'
import base from '../../playwright.config'

export default defineConfig({
  ...base,
  testDir: '.',
  timeout: 600_000,
  testMatch: '*.shot.ts',
  globalSetup: '../e2e/support/global-setup.ts',
  outputDir: '../../test-results',
})
