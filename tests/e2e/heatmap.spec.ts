import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cellAt, cellValues, goTo, percent, sweepDone } from './results'
import { AWKWARD_NAME, SMALL_GAME } from './small-game'
import { cliJson, examplePath, expect, NEEDS_SHARED, sharedPath, test, withoutShared } from './support'

test('the example shows the command line’s numbers, solved in utility processes', async ({ launch }) => {
  test.slow()
  const { page, electron } = await launch()
  await page.getByRole('button', { name: /Start here/ }).click()
  await sweepDone(page)
  const processes = await electron.evaluate(({ app }) => app.getAppMetrics())
  expect(processes.filter(({ serviceName }) => serviceName === 'node.mojom.NodeService')).not.toEqual([])

  const { tiers } = await cliJson('run', examplePath())
  for (const [index, tier] of tiers.entries()) {
    await page.getByRole('radiogroup', { name: 'Tier' }).getByRole('radio').nth(index).click()
    await goTo(page, 'Heatmap')
    const expected = tier.cells.map(({ weapon, enemy, win }) => [`${weapon} ${enemy}`, percent(win)])
    await expect.poll(() => cellValues(page)).toEqual(Object.fromEntries(expected))

    await goTo(page, 'Verdicts')
    const table = page.getByRole('table', { name: 'Weapons' })
    const averages = tier.weapons.map(({ average }) => average).sort((a, b) => b - a)
    await expect(table.locator('.rate')).toHaveText(averages.map(percent))
    await expect(table.getByText('Dominant')).toHaveCount(tier.summary.dominant.weapons.length)
    await expect(table.getByText('Almost never')).toHaveCount(tier.summary.almostNever.weapons.length)
  }
})

test('the heatmap’s controls', async ({ launch }) => {
  const app = await launch({ project: SMALL_GAME })
  const { page } = app
  await sweepDone(page)
  const names = page.getByRole('rowheader').locator('[title]')
  const choose = (label, option) =>
    page.getByRole('combobox', { name: label, exact: true }).selectOption({ label: option })
  const duel = (weapon, armor) =>
    cliJson('duel', app.folder, '--weapon', weapon, '--enemy', 'wolf', '--armor', armor)
  const knife = cellAt(page, 'knife', 'wolf')
  const heavy = await duel('knife', 'helm,plate')

  await test.step('hover gives the value, the armor and the precision, and a name stays text', async () => {
    await expect(names).toHaveText([AWKWARD_NAME, 'Knife', 'Club'])
    await knife.hover()
    await expect(page.getByRole('tooltip').locator('dd')).toHaveText([
      percent(heavy.win),
      percent(heavy.healthLeft),
      `${heavy.turnsToWin.toFixed(1)} turns`,
      percent(heavy.loss),
      'Helm, Plate',
      'Exact',
    ])
    await app.expectAccessible()
  })

  await test.step('measures and armor agree with the command line', async () => {
    await choose('Measure', 'Turns to die')
    await expect(knife).toHaveText(heavy.turnsToDie.toFixed(1))
    const light = await duel('knife', 'cap,vest')
    await choose('Measure', 'Health left')
    await choose('Armor', 'Worst armor')
    await expect(knife).toHaveText(percent(light.healthLeft))
    await choose('Measure', 'Win rate')
    await choose('Armor', 'Full set: light')
    await expect(knife).toHaveText(percent(light.win))
    await choose('Armor', 'Chosen pieces')
    await page.getByRole('button', { name: 'Choose the pieces' }).click()
    await choose('chest', 'Plate')
    await app.expectAccessible()
    await page.keyboard.press('Escape')
    await expect(knife).toHaveText(percent((await duel('knife', 'cap,plate')).win))
    await choose('Armor', 'Best armor')
  })

  await test.step('armor classes against enemies', async () => {
    await page.getByRole('radio', { name: 'Armor classes' }).click()
    await expect(cellAt(page, 'light', 'wolf')).toHaveText(percent((await duel('epee', 'cap,vest')).win))
    await choose('Weapon', 'Knife')
    await expect(cellAt(page, 'heavy', 'wolf')).toHaveText(percent(heavy.win))
    await page.getByRole('radio', { name: 'Weapons' }).click()
  })

  await test.step('search, filter and sort', async () => {
    await page.getByRole('searchbox').fill('dragon')
    await page.getByRole('button', { name: 'Clear search and filters' }).click()
    await page.getByRole('searchbox').fill('epee')
    await expect(names).toHaveText([AWKWARD_NAME])
    await page.getByRole('searchbox').clear()
    await page.getByRole('button', { name: 'Sort and filter' }).click()
    await page.getByRole('button', { name: 'blades' }).click()
    await page.getByRole('button', { name: 'beast' }).click()
    await choose('Sort rows', 'Lowest first')
    await choose('Sort enemies', 'By name')
    await expect(names).toHaveText(['Knife', AWKWARD_NAME])
    await expect(page.locator('[role=columnheader][data-column]')).toHaveText(['Bear', 'Wolf'])
    await page.getByRole('button', { name: 'Clear filters' }).click()
    await page.keyboard.press('Escape')
  })

  await test.step('an edit shows as a change from the baseline, in its own row alone', async () => {
    await page.getByRole('switch', { name: 'Change from baseline' }).check()
    const edited = structuredClone(SMALL_GAME)
    edited.weapons[0].damage = '2-5'
    writeFileSync(join(app.folder, 'balance.json'), JSON.stringify(edited))
    const drop = heavy.win - (await duel('knife', 'helm,plate')).win
    await expect(knife).toHaveText(`−${(drop * 100).toFixed(1)}`)
    await expect(cellAt(page, 'club', 'wolf')).toHaveText('·')
    await page.getByRole('button', { name: /^Undo/ }).click()
    await expect(knife).toHaveText('·')
    await page.getByRole('switch', { name: 'Change from baseline' }).uncheck()
  })

  await test.step('the other displays', async () => {
    await page.getByRole('radio', { name: 'Table' }).click()
    await expect(
      page
        .getByRole('row', { name: /^Knife/ })
        .getByRole('cell')
        .last(),
    ).toHaveText(percent(heavy.win))
    await page.getByRole('radio', { name: 'Fit to the window' }).click()
    await expect(
      page.getByRole('img', { name: 'Win rate by weapon and enemy' }).locator('canvas').first(),
    ).toBeVisible()
    await page.getByRole('radio', { name: 'Grid' }).click()
  })

  await test.step('the keyboard picks a matchup', async () => {
    await page.getByRole('grid').focus()
    for (const key of ['Control+Home', 'ArrowDown', 'End', 'Enter']) await page.keyboard.press(key)
    await expect(knife).toHaveAttribute('aria-selected', 'true')
  })
})

test('a tier of 36 by 107 scrolls under its names', async ({ launch }) => {
  test.skip(withoutShared, NEEDS_SHARED)
  test.slow()
  const { page } = await launch({ project: sharedPath('data/srd/balance.json') })
  await expect(page.getByText('36 weapons × 107 enemies')).toBeVisible({ timeout: 120_000 })
  await page.getByRole('grid').focus()
  await page.keyboard.press('Control+End')
  const lastRow = page.locator('[aria-rowindex="37"]')
  await expect(lastRow.locator('[aria-colindex="108"]')).toBeInViewport({ ratio: 0.9 })
  await expect(lastRow.getByRole('rowheader')).toBeInViewport({ ratio: 0.9 })
  await expect(page.locator('[role=columnheader][aria-colindex="108"]')).toBeInViewport({ ratio: 0.9 })
  expect(await page.getByRole('gridcell').count()).toBeLessThan(1200)
})
