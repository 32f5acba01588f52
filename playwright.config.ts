import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './tests/e2e/support/global-setup.ts',
  // Each app already runs a utility process on every core.
  workers: 1,
  // Timeouts only catch hangs; speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on its second try is still listed, as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
})
