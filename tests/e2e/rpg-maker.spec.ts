import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openTab, typeInto } from './editors'
import { expect, ROOT, scratchFolder, test } from './support'

test('a dropped game is opened with no question, tuned, written back and taken in again', async ({
  launch,
}) => {
  test.slow()
  const game = join(scratchFolder(), 'Husks')
  cpSync(join(ROOT, 'tests', 'fixtures', 'games', 'husk-harvest'), game, { recursive: true })
  const enemies = join(game, 'data', 'Enemies.json')
  const before = readFileSync(enemies, 'utf8')
  const withHealth = (health) => before.replace(/("params":\s*\[\s*)\d+/, `$1${health}`)
  const app = await launch()
  const { page } = app
  const dialog = page.getByRole('dialog')

  await test.step('it opens on the level that each troop needs', async () => {
    await page.getByRole('button', { name: 'Open a game…' }).waitFor()
    const devTools = await page.context().newCDPSession(page)
    const data = { items: [], files: [game], dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await devTools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
    await page.getByText(`Your work is saved in ${join(app.userData, 'projects')}`).waitFor()
    await page.getByText('The lowest level at which Starting party wins').waitFor()
    expect(await app.dialogs.shown()).toEqual([])
  })

  await test.step('the tuned number is all that changes', async () => {
    await app.menu('screen:data')
    await openTab(page, 'Enemies')
    await typeInto(page, 'Plain Husk', 'health', '4321')
    await app.menu('writeBack')
    await dialog.getByText('Close the game in RPG Maker').waitFor()
    await dialog.getByRole('button', { name: 'Write 1 cell' }).click()
    await page.getByText('Wrote to Enemies.json.').last().waitFor()
    expect(readFileSync(enemies, 'utf8')).toBe(withHealth(4321))
  })

  await test.step('a change on both sides is marked until a side is chosen', async () => {
    await typeInto(page, 'Plain Husk', 'health', '55')
    writeFileSync(enemies, withHealth(66))
    await page.getByRole('button', { name: 'Review' }).click()
    await dialog.getByRole('button', { name: 'Take all from the file' }).click()
    await dialog.getByText('0 rows added, 1 changed').waitFor()
    await dialog.getByRole('button', { name: 'Import', exact: true }).click()
    await page.getByText('Husks has changed since it was imported.').waitFor({ state: 'hidden' })
  })
})
