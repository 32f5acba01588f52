import { cellValues, goTo, percent, sweepDone } from './results'
import { cliJson, examplePath, expect, test } from './support'

const GAME = {
  format: 1,
  name: 'Three levels',
  rules: { preset: '2d10' },
  tiers: [1, 2, 3].map((tier) => ({ tier, level: tier })),
  weapons: [{ id: 'blade', name: 'Blade', tier: 'all', damage: 'growth(level)' }],
  enemies: [{ id: 'wolf', name: 'Wolf', tier: 'all', health: 60, damage: '9-15' }],
  curves: [
    {
      id: 'growth',
      name: 'Growth',
      points: [
        [1, 8],
        [3, 10],
        [30, 30],
      ],
    },
  ],
}

const figure = (page, name) => page.getByRole('figure', { name })

test('the sweep follows a dragged curve point, and a family fills every level', async ({ launch }) => {
  const app = await launch({ project: GAME })
  const { page } = app
  const points = () => app.saved().curves[0].points
  const handle = page.getByRole('slider', { name: 'Point 2' })
  const winRates = figure(page, 'Win rate by level')
  const lastWin = async () =>
    percent((await cliJson('duel', app.folder, '--weapon', 'blade', '--enemy', 'wolf', '--tier', '3')).win)
  await goTo(page, 'Curves')
  await sweepDone(page)
  await expect(page.getByRole('list', { name: 'Used by' })).toContainText('Blade')
  await winRates.getByRole('button', { name: 'Show as a table' }).click()
  const lastRow = winRates.getByRole('row').last()
  const before = await lastWin()
  await expect(lastRow).toContainText(before)

  await test.step('results follow before the button is let go, and the drag is one undo step', async () => {
    const { x, y } = await handle.boundingBox()
    await page.mouse.move(x + 12, y + 12)
    await page.mouse.down()
    await page.mouse.move(x + 12, y - 20, { steps: 4 })
    await expect(lastRow).not.toContainText(before)
    await page.mouse.move(x + 12, y - 40, { steps: 4 })
    await page.mouse.up()
    const height = Number(await handle.getAttribute('aria-valuenow'))
    expect(height).toBeGreaterThan(10)
    await expect.poll(() => points()[1]).toEqual([3, height])
    await expect(lastRow).toContainText(await lastWin())
    await app.menu('undo')
    await expect.poll(points).toEqual(GAME.curves[0].points)
    await expect(lastRow).toContainText(before)
  })

  await test.step('the keyboard moves and removes a point', async () => {
    await handle.focus()
    for (const key of ['ArrowUp', 'ArrowUp', 'Shift+ArrowRight']) await page.keyboard.press(key)
    await expect.poll(() => points()[1]).toEqual([13, 12])
    await page.keyboard.press('Delete')
    await expect.poll(points).toHaveLength(2)
    await expect(page.getByRole('slider', { name: 'Point 1' })).toBeFocused()
  })

  await test.step('shapes, and typed points', async () => {
    await page.getByRole('button', { name: 'Reshape' }).click()
    await page.getByRole('menuitem', { name: 'Exponential' }).click()
    await expect(page.getByRole('radio', { name: 'Smooth' })).toBeChecked()
    await page.getByLabel('Value of point 1').fill('9')
    await page.keyboard.press('Enter')
    await expect.poll(() => points()[0]).toEqual([1, 9])
    await page.getByRole('button', { name: 'New curve' }).click()
    await page.getByRole('menuitem', { name: 'Soft cap' }).click()
    await expect(page.getByRole('heading', { name: 'Soft cap' })).toBeVisible()
    await app.expectAccessible()
  })

  await test.step('a family', async () => {
    await page.getByRole('button', { name: 'New item family' }).click()
    const dialog = page.getByRole('dialog', { name: 'New item family' })
    await dialog.getByLabel('Damage formula').fill('growht(level) * self.size ')
    await expect(dialog.getByRole('alert')).toContainText('growth')
    await expect(dialog.getByRole('button', { name: 'Add 3 rows' })).toBeDisabled()
    await dialog.getByLabel('Damage formula').fill('10 * level * self.size ')
    await dialog.getByLabel('Up to level').fill('5')
    await page.keyboard.press('Tab')
    const add = dialog.getByRole('button', { name: 'Add 3 rows and 2 tiers' })
    await expect(add).toBeEnabled()
    await app.expectAccessible()
    await add.click()
    await goTo(page, 'Levels')
    await page.getByRole('tab', { name: 'Stats' }).click()
    await page.getByRole('button', { name: 'Show as a table' }).click()
    await expect(figure(page, 'Damage by level').getByRole('row').last()).toHaveText(
      /^\s*5.*50\s*70\s*90\s*$/s,
    )
  })
})

test('a game of 100 levels', async ({ launch }) => {
  test.slow()
  const app = await launch({ project: examplePath('hollow-crown') })
  const { page } = app

  await test.step('the tier picker and the heatmap reach the last tier', async () => {
    const picker = page.getByRole('combobox', { name: 'Tier' })
    await expect(picker.getByRole('option')).toHaveCount(100)
    await picker.selectOption({ label: 'Tier 99' })
    await page.getByRole('button', { name: 'Next tier' }).click()
    await expect(page.getByRole('button', { name: 'Next tier' })).toBeDisabled()
    await sweepDone(page)
    const [{ cells }] = (await cliJson('run', app.folder, '--tier', '100')).tiers
    await expect
      .poll(() => cellValues(page))
      .toEqual(
        Object.fromEntries(cells.map(({ weapon, enemy, win }) => [`${weapon} ${enemy}`, percent(win)])),
      )
  })

  await test.step('every chart draws', async () => {
    await goTo(page, 'Levels')
    for (const [tab, title] of [
      ['Stats', 'Damage by level'],
      ['Ratio', 'Stiletto to Headsman Axe'],
      ['Armor', 'Damage that armor stops'],
      ['Hits to kill', 'Hits to kill'],
      ['Results', 'Win rate by level'],
    ]) {
      await page.getByRole('tab', { name: tab }).click()
      await expect(figure(page, title).locator('canvas').first()).toBeVisible()
    }
    await app.expectAccessible()
  })

  await test.step('the spike of the second act is flagged, and leads to its tier', async () => {
    const flags = page.getByRole('region', { name: 'What stands out' })
    await expect(flags).toContainText('Stiletto overtook Headsman Axe')
    await flags.getByRole('listitem').filter({ hasText: 'From level 58' }).getByRole('button').click()
    await expect(page.getByRole('combobox', { name: 'Tier' })).toHaveValue('60')
    await expect(page.getByRole('gridcell')).toHaveCount(9)
  })
})
