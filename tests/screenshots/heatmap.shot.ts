import { join } from 'node:path'
import { sweepDone } from '../e2e/results'
import { examplePath, expect, ROOT, test } from '../e2e/support'

test('heatmap.png', async ({ launch }) => {
  const app = await launch({ project: examplePath() })
  const { page } = app
  await app.resize(1440, 810)
  await app.setTheme('light')
  await sweepDone(page)
  await page.locator('[aria-rowindex="5"] [aria-colindex="8"]').hover()
  await expect(page.getByRole('tooltip')).toBeVisible()
  await page.screenshot({ path: join(ROOT, 'docs/images/heatmap.png') })
})
