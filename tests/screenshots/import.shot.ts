import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sweepDone } from '../e2e/results'
import { expect, ROOT, scratchFolder, test } from '../e2e/support'
import { prepare, shoot } from './shoot'

const MONSTERS = 'Name,HP,AC,To Hit,Damage\nGoblin,7,15,+4,1d6+2\nOgre,59,11,+6,2d8+4\n'
const SOURCES = { import: 'monsters.csv', godot: 'godot/enemies', unity: 'unity/Assets/Enemies' }

test('the pictures of getting a game in', async ({ launch }) => {
  const app = await launch({ project: { rules: { preset: 'd20' } } })
  const { page } = app
  const desk = scratchFolder()
  cpSync(join(ROOT, 'tests/fixtures/games'), desk, { recursive: true })
  writeFileSync(join(desk, SOURCES.import), MONSTERS)
  const devTools = await page.context().newCDPSession(page)
  async function drop(path) {
    const data = { items: [], files: [join(desk, path)], dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await devTools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
  }
  await prepare(app)
  await page.getByRole('navigation').waitFor()

  const dialog = page.getByRole('dialog')
  for (const [name, path] of Object.entries(SOURCES)) {
    await drop(path)
    await expect(dialog.getByText('Sample fight')).toBeVisible()
    await shoot(name, page, dialog)
    await dialog.getByRole('button', { name: 'Cancel' }).click()
    await expect(dialog).toBeHidden()
  }

  await app.menu('close')
  await page.getByRole('button', { name: 'Open a game…' }).waitFor()
  await drop('husk-harvest')
  await expect(page.getByText(/^The lowest level at which/)).toBeVisible()
  await sweepDone(page)
  await page.getByRole('button', { name: 'Dismiss', exact: true }).click()
  await shoot('rpg-maker', page)
})
