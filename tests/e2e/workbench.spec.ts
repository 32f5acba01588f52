import { dirname, join } from 'node:path'
import { readdirSync } from 'node:fs'
import { cell, openTab, paste, saved, sheet, typeKeys } from './editors'
import { cellAt, goTo, percent, sweepDone } from './results'
import { cliJson, expect, readJson, scratchFolder, test, type App } from './support'

/** The heatmap comes to show what the command line prints for the saved file. Gives those numbers. */
async function expectHeatmapToMatchCommandLine({ page }: App, folder: string) {
  const [{ cells, weapons }] = (await cliJson('run', folder)).tiers
  expect(cells).toHaveLength(6)
  for (const { weapon, enemy, win } of cells) {
    await expect(cellAt(page, weapon, enemy)).toHaveAccessibleName(new RegExp(`: ${percent(win)}$`))
  }
  await expect(cell(page, 'Knife', 'win')).toHaveText(percent(weapons[0].average))
  return { wins: cells.map(({ win }) => win), knifeAverage: weapons[0].average }
}

test('a game is built, tuned, explained, undone and found again, with the window alone', async ({
  launch,
}) => {
  const app = await launch()
  const { page } = app
  const parent = scratchFolder()
  await page.getByRole('button', { name: 'New project…' }).click()
  await page.getByLabel('Name').fill('Backwoods')
  await app.dialogs.willOpen(parent)
  await page.getByRole('button', { name: 'Choose a folder…' }).click()
  await expect(page.getByRole('dialog')).toContainText(parent)
  await page.getByRole('button', { name: 'Create project' }).click()
  await goTo(page, 'Data')
  const file = readdirSync(parent, { recursive: true })
    .map(String)
    .find((name) => name.endsWith('balance.json'))
  const folder = dirname(join(parent, file))
  const onDisk = () => readJson(folder, 'balance.json')
  const empty = onDisk()

  await test.step('types enemies and armor', async () => {
    await expect(page.getByText('No weapons yet').first()).toBeVisible()
    await openTab(page, 'Enemies')
    await cell(page, '+ New enemy').click()
    await typeKeys(page, 'Wolf\t\t55\t7-12\nCave Bear\t\t80\t2d6+3\t-1\n')
    await openTab(page, 'Armor')
    await page.getByRole('button', { name: 'Add armor piece' }).click()
    await expect(sheet(page)).toBeFocused()
    await typeKeys(page, 'Hide Cap\t\t2\n')
    await expect.poll(onDisk).toMatchObject({
      enemies: [
        { id: 'wolf', name: 'Wolf', health: 55, damage: '7-12' },
        { id: 'cave-bear', name: 'Cave Bear', health: 80, damage: '2d6+3', accuracy: -1 },
      ],
      armor: [{ id: 'hide-cap', slot: 'helmet', rating: 2 }],
    })
  })

  const before = await test.step('pastes a block of weapons', async () => {
    await openTab(page, 'Weapons')
    await cell(page, '+ New weapon').click()
    await paste(app, 'Knife\t1\t6-11\t1\r\nAxe\t1\t2d6+3\t0\r\n"Old ""Faithful"""\t1\t10\t+2\r\n')
    await expect
      .poll(() => onDisk().weapons.map(({ name }) => name))
      .toEqual(['Knife', 'Axe', 'Old "Faithful"'])
    return expectHeatmapToMatchCommandLine(app, folder)
  })

  const after = await test.step('scales a range, and the heatmap follows', async () => {
    await cell(page, 'Knife', 'damage').click()
    await cell(page, 'Old "Faithful"', 'damage').click({ modifiers: ['Shift'] })
    await typeKeys(page, '*1.1\n')
    await expect.poll(() => onDisk().weapons.map(({ damage }) => damage)).toEqual(['7-12', '2d6+4', 11])
    await expect(page.getByRole('button', { name: 'Undo Multiply 3 cells by 1.1' })).toBeEnabled()
    return expectHeatmapToMatchCommandLine(app, folder)
  })
  after.wins.forEach((win, index) => expect(win).toBeGreaterThan(before.wins[index]))
  const built = onDisk()

  await test.step('explains a cell', async () => {
    await cellAt(page, 'knife', 'wolf').click()
    const panel = page.getByRole('tabpanel', { name: 'Matchup' })
    await expect(panel).toContainText('Wolf')
    await expect(panel).toContainText(percent(after.wins[0]))
  })

  await test.step('undoes it all, one gesture a step, and redoes it', async () => {
    const gestures = 12
    await sheet(page).focus()
    for (let step = 0; step < gestures; step++) await page.getByRole('button', { name: /^Undo / }).click()
    await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeDisabled()
    await expect.poll(onDisk).toEqual(empty)
    for (let step = 0; step < gestures; step++) await page.keyboard.press('ControlOrMeta+Shift+z')
    await expect.poll(onDisk).toEqual(built)
  })

  await test.step('finds everything as it was left after a restart', async () => {
    await app.close()
    const again = await launch({ folder, userData: app.userData })
    await expect(cell(again.page, 'Axe', 'damage')).toHaveText('2d6+4')
    await sweepDone(again.page)
    expect(await expectHeatmapToMatchCommandLine(again, folder)).toEqual(after)
    await saved(again, (doc) => doc).toEqual(built)
  })
})
