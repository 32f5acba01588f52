import { cell, openTab, paste, saved, sheet, typeInto, typeKeys } from './editors'
import { cellAt, goTo, sweepDone } from './results'
import { AWKWARD_NAME, SMALL_GAME } from './small-game'
import { expect, test } from './support'

const names = (page) => sheet(page).getByRole('rowheader')
const status = (page) => page.getByRole('status', { name: 'Selection' })

test('the grid edits as a spreadsheet does', async ({ launch }) => {
  const app = await launch({ project: SMALL_GAME })
  const { page } = app
  const { keyboard } = page
  const column = (key) => saved(app, (doc) => doc.weapons.map((weapon) => weapon[key]))
  await goTo(page, 'Data')
  await sweepDone(page)

  await test.step('marks an edited cell, with its old value and the change in win rate', async () => {
    await typeInto(page, 'Knife', 'accuracy', '+2')
    await expect(cell(page, 'Knife', 'accuracy')).toHaveText('3')
    await expect(cell(page, 'Knife', 'accuracy')).toHaveAttribute('title', 'Was 1')
    await typeInto(page, 'Knife', 'damage', '*2')
    await expect(cell(page, 'Knife', 'change')).toHaveText(/^\+\d+\.\d$/)
    await expect(cell(page, 'Club', 'change')).toHaveText('–')
    await expect(cell(page, 'Knife', 'win')).not.toHaveAttribute('title', /Out of date/)
  })

  await test.step('selects, fills down, copies and clears by keyboard', async () => {
    await cell(page, 'Knife', 'accuracy').click()
    await keyboard.press('ControlOrMeta+Shift+ArrowDown')
    await keyboard.press('ControlOrMeta+d')
    await column('accuracy').toEqual([3, 3, 3, 3])
    await keyboard.press('Shift+ArrowUp')
    await keyboard.press('Shift+ArrowLeft')
    await keyboard.press('ControlOrMeta+c')
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('10–18\t3\n9–14\t3\n2–4\t3')
    await keyboard.press('Shift+ArrowRight')
    await keyboard.press('Delete')
    await column('accuracy').toEqual([undefined, undefined, undefined, 3])
  })

  await test.step('selects by dragging, and lets Tab leave past the last column', async () => {
    await cell(page, 'Knife', 'damage').dragTo(cell(page, 'Club', 'accuracy'))
    await expect(status(page)).toContainText('6 cells')
    await keyboard.press('End')
    await keyboard.press('Tab')
    await expect(sheet(page)).not.toBeFocused()
  })

  await test.step('keeps typed text when another cell is clicked, and drops it on Escape', async () => {
    await cell(page, 'Club', 'shots').click()
    await typeKeys(page, '2')
    await cell(page, 'Knife', 'shots').click()
    await typeKeys(page, '9')
    await keyboard.press('Escape')
    await column('shots').toEqual([undefined, undefined, 2, undefined])
  })

  await test.step('completes a formula, underlines its fault, and shows its value', async () => {
    await cell(page, 'Club', 'accuracy').click()
    await typeKeys(page, '4 * lvl')
    await expect(page.locator('.mirror u')).toHaveText('lvl')
    await keyboard.press('Backspace')
    await keyboard.press('Backspace')
    await expect(page.getByRole('option').filter({ hasText: /^level/ })).toBeVisible()
    await app.expectAccessible()
    await typeKeys(page, '\t\n')
    await expect(cell(page, 'Club', 'accuracy')).toHaveText('4')
    await cell(page, 'Club', 'accuracy').dblclick()
    await expect(page.getByRole('textbox', { name: 'Edit Accuracy' })).toHaveValue('4 * level')
    await keyboard.press('Escape')
    await typeInto(page, 'Pike', 'damage', 'level .. 3 * level')
    await saved(app, (doc) => doc.weapons[3].damage).toEqual({ min: 'level', max: '3 * level' })
    await expect(cell(page, 'Pike', 'damage')).toHaveText('1-3')
  })

  await test.step('sorts and filters, and an edit reaches the row on show', async () => {
    await page.getByRole('button', { name: 'Sort by Damage', exact: true }).click()
    await expect(names(page)).toHaveText(['Pike', 'Club', AWKWARD_NAME, 'Knife', '+ New weapon'])
    await page.getByRole('searchbox', { name: 'Filter rows' }).fill('class:blades')
    await sheet(page).getByRole('columnheader', { name: 'Tier' }).click()
    await typeKeys(page, 'all\n')
    await column('tier').toEqual(['all', 'all', undefined, 2])
    await keyboard.press('Escape')
    await keyboard.press('ControlOrMeta+Shift+d')
    await expect(names(page)).toHaveText([AWKWARD_NAME, 'Knife', `${AWKWARD_NAME} copy`, '+ New weapon'])
    await keyboard.press('ControlOrMeta+Delete')
    await column('id').toEqual(['knife', 'epee', 'club', 'pike'])
  })

  await test.step('chooses columns and adds a custom stat', async () => {
    await cell(page, 'Knife').click()
    await page.getByRole('button', { name: 'Columns' }).click()
    await page.getByRole('checkbox', { name: 'Shots' }).uncheck()
    await page.getByLabel('New custom stat').fill('weight')
    await keyboard.press('Enter')
    await expect(sheet(page)).toBeFocused()
    await typeKeys(page, '1.5\n')
    await column('stats').toEqual([{ weight: 1.5 }, undefined, undefined, undefined])
    await expect(sheet(page).getByRole('columnheader', { name: 'Shots' })).toHaveCount(0)
  })

  await test.step('reverts from the menu', async () => {
    await cell(page, 'Knife', 'damage').click({ button: 'right' })
    await page.getByRole('menuitem', { name: 'Revert to baseline' }).click()
    await saved(app, (doc) => doc.weapons[0].damage).toBe('5-9')
  })

  await test.step('marks a bad value, keeps the rest running, and jumps to it from the problems', async () => {
    await openTab(page, 'Enemies')
    await typeInto(page, 'Bear', 'damage', '5-2')
    await expect(cell(page, 'Bear', 'damage')).toHaveAttribute('aria-invalid', 'true')
    await expect(cell(page, 'Bear', 'verdict')).toHaveText('Left out')
    await expect(cellAt(page, 'knife', 'bear')).toHaveCount(0)
    await expect(cellAt(page, 'knife', 'wolf')).toHaveText(/%/)
    await openTab(page, 'Armor')
    await page.getByRole('tab', { name: 'Problems' }).click()
    await page.getByRole('list', { name: 'Problems' }).getByRole('button', { name: /Bear/ }).click()
    await expect(status(page)).toContainText('Write "2-5"')
    await app.expectAccessible()
    await expect(sheet(page)).toBeFocused()
    await typeKeys(page, '2-5\n')
    await expect(cellAt(page, 'knife', 'bear')).toHaveText(/%/)
  })

  await test.step('edits nothing while another version is on show', async () => {
    await openTab(page, 'Weapons')
    const source = { kind: 'baseline' }
    await page.evaluate((input) => window.counterweight.commands['project.view'](-1, input), { source })
    await expect(sheet(page)).toHaveAttribute('aria-readonly', 'true')
    await expect(page.getByRole('button', { name: 'Add weapon' })).toBeDisabled()
    await typeInto(page, 'Club', 'damage', '7')
    await expect(page.getByRole('textbox', { name: /^Edit / })).toHaveCount(0)
  })
})

test('5,000 rows are drawn a screenful at a time, and edited all at once', async ({ launch }) => {
  const weapons = Array.from({ length: 5000 }, (_, n) => ({
    id: `w${n}`,
    name: `Blade ${n}`,
    damage: `${n}-${n + 9}`,
  }))
  const app = await launch({ project: { format: 1, weapons } })
  const { page } = app

  await page.getByRole('button', { name: 'Find anything' }).click()
  await typeKeys(page, 'Blade 4321\n')
  await expect(cell(page, 'Blade 4321')).toHaveAttribute('aria-selected', 'true')
  await expect(cell(page, 'Blade 4321')).toBeInViewport()
  expect(await names(page).count()).toBeLessThan(40)

  await sheet(page).getByRole('columnheader', { name: 'Damage', exact: true }).click()
  await typeKeys(page, '+1\n')
  await saved(app, (doc) => [doc.weapons[0].damage, doc.weapons[4999].damage]).toEqual(['1-10', '5000-5009'])
  await page.keyboard.press('ControlOrMeta+ArrowDown')
  await paste(app, '1\n2')
  await saved(app, (doc) => doc.weapons.slice(4999).map(({ damage }) => damage)).toEqual([1, 2])
})
