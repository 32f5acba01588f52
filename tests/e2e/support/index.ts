import { test as base, expect } from '@playwright/test'
import { App, type LaunchOptions } from './app'

export { expect, type App }
export * from '../../support/cli'
export * from '../../support/files'
export * from '../../support/shared'

/** `launch` starts the app. When the test ends the app is closed, and any error in its window fails it. */
export const test = base.extend<{ launch: (options?: LaunchOptions) => Promise<App> }>({
  launch: async ({}, use, testInfo) => {
    const apps: App[] = []
    await use(async (options) => {
      const app = await App.launch(options)
      app.page.setDefaultTimeout(30_000)
      apps.push(app)
      return app
    })
    for (const [index, app] of apps.entries()) {
      if (testInfo.status !== testInfo.expectedStatus) {
        const path = testInfo.outputPath(`window-${index + 1}.png`)
        // The window may be gone, and that must not hide the failure itself.
        await app.page.screenshot({ path, timeout: 5000 }).catch(() => {})
      }
      await app.close()
    }
    expect(
      apps.flatMap((app) => app.errors),
      'errors in the window',
    ).toEqual([])
  },
})
