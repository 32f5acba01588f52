import { join } from 'node:path'
import { cell, typeKeys } from '../e2e/editors'
import { goTo, sweepDone } from '../e2e/results'
import { examplePath, expect, ROOT, test } from '../e2e/support'

test('data.png', async ({ launch }) => {
  const app = await launch({ project: examplePath() })
  const { page } = app
  await app.resize(1440, 810)
  await app.setTheme('light')
  await goTo(page, 'Data')
  await cell(page, 'Kitchen Knife', 'damage').click()
  await cell(page, 'Lead Pipe', 'damage').click({ modifiers: ['Shift'] })
  await typeKeys(page, '*1.2\n')
  await expect(cell(page, 'Machete', 'change')).toHaveText(/^\+/, { timeout: 240_000 })
  await sweepDone(page)
  await page.screenshot({ path: join(ROOT, 'docs/images/data.png') })
})
