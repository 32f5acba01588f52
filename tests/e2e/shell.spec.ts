import { cellAt, goTo, sweepDone } from './results'
import { AWKWARD_NAME, SMALL_GAME } from './small-game'
import { expect, test } from './support'

async function runFromPalette(page, query) {
  await page.keyboard.press('Control+k')
  await page.getByRole('combobox', { name: 'Find anything' }).fill(query)
  await page.keyboard.press('Enter')
}

test('from the start screen to a new project, and back through the recent ones', async ({ launch }) => {
  const app = await launch()
  const { page } = app
  await expect(page.getByRole('button', { name: /Start here/ })).toBeVisible()
  await app.expectAccessible()

  await page.getByRole('button', { name: 'New project…' }).click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Night Market')
  await page.getByRole('radio', { name: /Tabletop d20/ }).check()
  await app.expectAccessible()
  await page.getByRole('button', { name: 'Create project' }).click()
  await expect(page.getByText('has no weapons or enemies yet')).toBeVisible()

  await runFromPalette(page, 'close the project')
  await page.getByRole('button', { name: /^Night Market/ }).click()
  await expect(page.getByRole('banner')).toContainText('Night Market')
})

test('verdicts, the palette and preferences, all as they were left after a restart', async ({ launch }) => {
  const app = await launch({ project: SMALL_GAME })
  const { page } = app
  await sweepDone(page)

  await test.step('the verdicts sort, and lead to the heatmap', async () => {
    await runFromPalette(page, 'go to verd')
    const table = page.getByRole('table', { name: 'Weapons' })
    await expect(table.locator('.name')).toHaveText([AWKWARD_NAME, 'Knife', 'Club'])
    await expect(table.getByRole('row', { name: /Club/ })).toContainText('Almost never')
    await expect(page.getByRole('region', { name: 'Summary' })).toContainText(AWKWARD_NAME)
    await table.getByRole('button', { name: 'Average win rate' }).click()
    await expect(table.locator('.name')).toHaveText(['Club', 'Knife', AWKWARD_NAME])
    await app.expectAccessible()

    await page.getByRole('tab', { name: /Enemies/ }).click()
    await page.getByRole('row', { name: /Bear/ }).getByRole('button', { name: AWKWARD_NAME }).click()
    await expect(cellAt(page, 'epee', 'bear')).toHaveAttribute('aria-selected', 'true')
  })

  await test.step('the palette finds items by name and by tag', async () => {
    await page.keyboard.press('Control+k')
    await page.getByRole('combobox', { name: 'Find anything' }).fill('beast')
    await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/Wolf/, /Bear/])
    await app.expectAccessible()
    await page.keyboard.press('Escape')
  })

  await test.step('a sampled result says so', async () => {
    await page.getByRole('button', { name: /^Method:/ }).click()
    await page.getByRole('combobox', { name: 'Method' }).selectOption({ label: 'Sampled' })
    await page.keyboard.press('Escape')
    await expect(page.getByText(/fights solved, sampled/)).toBeVisible({ timeout: 60_000 })
    await cellAt(page, 'knife', 'wolf').hover()
    await expect(page.getByRole('tooltip')).toContainText(/Sampled, ± 0\.\d\d pts/)
  })

  await runFromPalette(page, 'dark theme')
  await page.waitForFunction(() => matchMedia('(prefers-color-scheme: dark)').matches)
  await goTo(page, 'Verdicts')
  await runFromPalette(page, 'depths')
  await expect(page.getByText('Depths has no enemies yet')).toBeVisible()
  await app.close()

  const again = await launch({ folder: app.folder, userData: app.userData })
  await expect(again.page.getByText('Depths has no enemies yet')).toBeVisible()
  await expect(again.page.getByRole('button', { name: 'Verdicts' })).toHaveAttribute('aria-current', 'page')
  await expect(again.page.getByRole('button', { name: /^Method: Sampled/ })).toBeVisible()
  expect(await again.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true)
})
