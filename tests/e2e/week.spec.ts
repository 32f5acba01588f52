import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readPng } from '../support/png'
import { cell, fill, typeInto } from './editors'
import { cellAt, goTo, sweepDone } from './results'
import { expect, NEEDS_SHARED, scratchFolder, sharedPath, test, withoutShared } from './support'

test('a week’s work on real tables, from a new project to write-back', async ({ launch }) => {
  test.skip(withoutShared, NEEDS_SHARED)
  const app = await launch()
  const { page } = app
  const desk = scratchFolder()
  const dialog = page.getByRole('dialog')
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const win = page.getByRole('status', { name: 'Win rate' })

  await test.step('imports the weapons and the monsters', async () => {
    await button('New project…').click()
    await page.getByLabel('Name').fill('Bestiary')
    await page.getByRole('radio', { name: /Tabletop d20/ }).check()
    await button('Create project').click()
    for (const name of ['weapons.csv', 'monsters.csv']) {
      writeFileSync(join(desk, name), readFileSync(sharedPath('data/srd', name)))
      await button('Import a spreadsheet…').click()
      await app.dialogs.willOpen(join(desk, name))
      await button('Choose a file…').click()
      await button('Import').click()
      await expect(dialog).toBeHidden()
    }
    await expect(page.getByText('36 weapons × 324 enemies')).toBeVisible()
    await sweepDone(page)
  })

  await test.step('finds an outlier, past some two hundred unbeatable monsters', async () => {
    await expect(page.getByRole('gridcell').first(), 'a fight in doubt comes first').toHaveText(/^\d\d$/)
    await page.getByRole('button', { name: /^Findings/ }).click()
    await expect(page.getByRole('article', { name: 'Greatsword is dominant' })).toBeVisible()
    await app.menu('takeSnapshot')
    await page.getByLabel('Name').fill('Live')
    await page.keyboard.press('Enter')
    await button('Measure changes from it').click()
    await expect(page.getByText('Baseline: Live')).toBeVisible()
  })

  await test.step('has Tune make one fight even', async () => {
    await page.getByLabel('Search the heatmap').fill('maul, priest')
    await cellAt(page, 'maul', 'priest').click()
    await expect(win).toHaveText('92.8%')
    await goTo(page, 'Tune')
    await page.getByRole('radio', { name: 'One matchup' }).click()
    await button('Add a number').click()
    await page.getByLabel('Find a number').fill('priest health')
    await page.keyboard.press('Enter')
    await page.getByLabel('Priest health: to').fill('90')
    await button('Find proposals').click()
    await expect(page.getByRole('article', { name: 'Proposal 1' })).toBeVisible()
    await page.getByRole('article', { name: 'Proposal 1' }).getByRole('button', { name: 'Apply' }).click()
  })

  await test.step('weakens the outlier and renames things, with the matchup in sight', async () => {
    await goTo(page, 'Data')
    await expect(win).toHaveText(/^(49|50|51)\.\d%$/)
    const even = await win.textContent()
    await page.getByLabel('Filter rows').fill('maul')
    await typeInto(page, 'Maul', 'id', 'great-maul')
    await expect(cell(page, 'Maul', 'id')).toHaveText('great-maul')
    await sweepDone(page)
    await expect(win).toHaveText(even)
    await page.getByLabel('Filter rows').fill('greatsword')
    await typeInto(page, 'Greatsword', 'damage', '2d6-1')
    await expect(cell(page, 'Greatsword', 'change')).toHaveText(/^−\d/)
    await cell(page, 'Greatsword', 'stats.weight').click({ button: 'right' })
    await page.getByRole('menuitem', { name: 'Rename weight…' }).click()
    await fill(page, 'New name', 'heft')
    await expect(cell(page, 'Greatsword', 'stats.heft')).toHaveText('6')
  })

  await test.step('compares, and publishes a chart and the notes', async () => {
    await goTo(page, 'Compare')
    await expect(page.locator('[data-compare=done]')).toBeVisible()
    await expect(page.getByRole('tab', { name: 'Changes 3' })).toBeVisible()
    await expect(
      page.getByRole('region', { name: 'Difference' }).getByRole('gridcell').first(),
    ).toHaveAccessibleName(/^Greatsword against Priest: −/)
    await button('Write a reason for Greatsword damage').click()
    await page.keyboard.type('It was the answer to everything.\n')
    await button('Export chart').click()
    await page.getByRole('menuitem').first().click()
    await expect(dialog.getByRole('img')).toBeVisible()
    await app.dialogs.willSave(join(desk, 'chart.png'))
    await button('Save PNG…').click()
    await expect(dialog.getByRole('status')).toContainText('Saved')
    expect(readPng(readFileSync(join(desk, 'chart.png'))).width).toBeLessThan(3200)
    await page.keyboard.press('Escape')

    await button('Patch notes').click()
    await page.getByLabel('Title', { exact: true }).fill('Patch')
    await app.dialogs.willOpen(desk)
    await button('Save notes…').click()
    await expect(page.getByText(`Saved ${join(desk, 'patch')}`).first()).toBeVisible()
    const notes = readFileSync(join(desk, 'patch', 'patch-notes.md'), 'utf8')
    expect(notes).toMatch(
      /Greatsword\*\*: damage 2d6 → 2d6.1.*\s+- \*\*Nerf\*\*.*\s+.*It was the answer to everything/,
    )
    expect(readdirSync(join(desk, 'patch'))).toContain('tier-1-delta.png')
  })

  await test.step('writes the two numbers back, and nothing else', async () => {
    await app.menu('writeBack')
    await button('Write 2 cells').click()
    await expect(dialog).toBeHidden()
    const changedLines = (name: string) => {
      const before = readFileSync(sharedPath('data/srd', name), 'utf8').split('\n')
      return readFileSync(join(desk, name), 'utf8')
        .split('\n')
        .filter((line, at) => line !== before[at])
    }
    expect(changedLines('weapons.csv')).toEqual([expect.stringMatching(/^Greatsword,.*,2d6-1,/)])
    expect(changedLines('monsters.csv')).toEqual([expect.stringMatching(/^Priest,humanoid,2,13,[4-9]\d,/)])
  })
})
