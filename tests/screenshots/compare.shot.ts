import { join } from 'node:path'
import { goTo, sweepDone } from '../e2e/results'
import { examplePath, expect, ROOT, test } from '../e2e/support'

const SOLVING = { timeout: 240_000 }

test('compare.png', async ({ launch }) => {
  const app = await launch({ project: examplePath() })
  const { page } = app
  await app.resize(1680, 945)
  await app.setTheme('light')
  await goTo(page, 'Compare')
  await page.getByRole('combobox', { name: 'Before' }).selectOption({ label: 'First playable' })
  await page.getByRole('tab', { name: 'Outcome' }).click()
  await page.getByRole('region', { name: 'Biggest shifts' }).getByRole('button').first().click(SOLVING)
  await expect(page.locator('[data-total]')).toBeVisible(SOLVING)
  await expect(page.getByText(/averaged over every order/)).toBeVisible()
  await sweepDone(page)
  await page.mouse.move(0, 0)
  await page.screenshot({ path: join(ROOT, 'docs/images/compare.png') })
})
