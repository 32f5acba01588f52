import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { savedLinks, scratchProject } from '../support/files'
import { setValue } from './bridge'
import { cliJson, expect, test } from './support'

const table = (wolf, rat = 8, bat = 4) => `Name,HP,Dmg\nWolf,${wolf},3\nRat,${rat},1\nBat,${bat},1\n`
const healths = (app) => app.saved().enemies.map(({ health }) => health)

async function linkedProject() {
  const folder = scratchProject({
    name: 'Marsh',
    rules: { preset: '2d10' },
    weapons: [{ id: 'knife', damage: 6 }],
  })
  const file = join(folder, 'monsters.csv')
  writeFileSync(file, table(55))
  await cliJson('import', folder, file, '--as', 'enemies')
  return { folder, file }
}

async function writeOneCell(app) {
  await app.menu('writeBack')
  await app.page.getByRole('button', { name: 'Write 1 cell' }).click()
  await expect(app.page.getByRole('dialog')).toBeHidden()
}

test('a changed file stays marked until each of its conflicts has a side', async ({ launch }) => {
  const { folder, file } = await linkedProject()
  writeFileSync(file, table(70, 9, 5))
  const app = await launch({ folder })
  const { page } = app
  const dialog = page.getByRole('dialog')
  const mark = page.getByText('monsters.csv has changed since it was imported.')
  const choose = (row, side) =>
    dialog.getByRole('row', { name: row }).getByRole('radio', { name: side }).click()
  async function finish(summary) {
    await expect(dialog.getByText(summary)).toBeVisible()
    await dialog.getByRole('button', { name: 'Import', exact: true }).click()
    await expect(dialog).toBeHidden()
  }

  await test.step('a change made while the app was closed is marked, and Cancel leaves the mark', async () => {
    await expect(mark).toBeVisible()
    await page.getByRole('button', { name: 'Review' }).click()
    await dialog.getByRole('button', { name: 'Cancel' }).click()
    await expect(mark).toBeVisible()
  })

  await test.step('a conflict with no choice keeps the project’s value, and the mark', async () => {
    await setValue(page, ['enemies', 0, 'health'], 60)
    await setValue(page, ['enemies', 1, 'health'], 10)
    await page.getByRole('button', { name: 'Review' }).click()
    await expect(dialog.getByText('2 conflicts left')).toBeVisible()
    await choose('Rat Health 10 9', 'Take the file’s')
    await app.expectAccessible()
    await finish('2 changed, 1 conflict left')
    await expect.poll(() => healths(app)).toEqual([60, 9, 5])
    await expect(mark).toBeVisible()
  })

  await test.step('a value that is kept goes back to the file', async () => {
    await page.getByRole('button', { name: 'Review' }).click()
    await choose('Wolf Health 60 70', 'Keep mine')
    await finish(/0 changed$/)
    await expect(mark).toBeHidden()
    await writeOneCell(app)
    expect(readFileSync(file, 'utf8')).toBe(table(60, 9, 5))
  })
})

test('an undone number is written back, also to a file that was renamed', async ({ launch }) => {
  const { folder, file } = await linkedProject()
  const app = await launch({ folder })
  const { page } = app
  await setValue(page, ['enemies', 0, 'health'], 60)
  await writeOneCell(app)
  expect(readFileSync(file, 'utf8')).toBe(table(60))
  await app.menu('undo')
  await expect.poll(() => healths(app)).toEqual([55, 8, 4])

  const renamed = join(folder, 'beasts.csv')
  const mark = page.getByText('monsters.csv is no longer where it was imported from.')
  renameSync(file, renamed)
  await expect(mark).toBeVisible()
  await app.dialogs.willOpen(renamed)
  await page.getByRole('button', { name: 'Locate…' }).click()
  await expect(mark).toBeHidden()
  await writeOneCell(app)
  expect(readFileSync(renamed, 'utf8')).toBe(table(55))

  await app.menu('import')
  await page.getByRole('button', { name: 'Forget beasts.csv' }).click()
  await expect(page.getByText('Imported before')).toBeHidden()
  expect([savedLinks(folder), healths(app)]).toEqual([[], [55, 8, 4]])
})
