import { join } from 'node:path'
import type { Locator, Page } from '@playwright/test'
import { expect, ROOT, type App } from '../e2e/support'

export const SOLVING = { timeout: 240_000 }

export async function prepare(app: App) {
  await app.resize(1200, 700)
  await app.setTheme('light')
}

/** Saves the window, or a part of it, once nothing in it is still being worked out. */
export async function shoot(name: string, page: Page, part: Page | Locator = page) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0, SOLVING)
  await page.mouse.move(0, 0)
  await part.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`), animations: 'disabled' })
}
