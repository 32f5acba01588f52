/** Reading the results screens, for the tests that need them. */
import type { Page } from '@playwright/test'
import { formatPercent } from '../../src/core/wording/numbers'
import { expect } from './support'

const SWEEP_TIMEOUT_MS = 240_000

export const percent = (share: number) => formatPercent(share)

export async function sweepDone(page: Page) {
  await expect(page.locator('[data-sweep=done]')).toBeVisible({ timeout: SWEEP_TIMEOUT_MS })
}

export async function goTo(page: Page, screen: string) {
  const rail = page.getByRole('navigation')
  const button = rail.getByRole('button', { name: screen, exact: true })
  await rail.waitFor()
  if (await button.isVisible()) return button.click()
  await rail.getByRole('button', { name: 'More screens' }).click()
  await page.getByRole('menuitem', { name: screen, exact: true }).click()
}

export function cellAt(page: Page, row: string, enemy: string) {
  return page.locator(`[data-row="${row}"] [data-column="${enemy}"]`)
}

/** The value in each cell that is drawn, by "row enemy", whatever number of digits the cell has room for. */
export async function cellValues(page: Page) {
  const entries = await page
    .getByRole('gridcell')
    .evaluateAll((cells) =>
      cells.map((cell) => [
        `${cell.parentElement.dataset.row} ${cell.dataset.column}`,
        cell.ariaLabel.match(/^.*? against .*?: (.*?)(\. |$)/s)[1],
      ]),
    )
  return Object.fromEntries(entries)
}
