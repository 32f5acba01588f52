import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchProject } from '../support/files'
import { ROGUELIKE } from '../support/won-games'
import { goTo } from './results'
import { cliJson, expect, test } from './support'

test('a game that is always won is compared and written up by what its fights cost', async ({ launch }) => {
  const folder = scratchProject(ROGUELIKE)
  await cliJson('snapshot', folder, '--name', 'Launch')
  const enemies = ROGUELIKE.enemies.map((enemy) => ({ ...enemy, damage: enemy.damage * 2 }))
  writeFileSync(join(folder, 'balance.json'), JSON.stringify({ format: 1, ...ROGUELIKE, enemies }))
  const { page } = await launch({ folder })

  await goTo(page, 'Compare')
  await page.getByRole('tab', { name: 'Outcome' }).click()
  await expect(page.getByRole('region', { name: 'Biggest movers' })).toContainText('by mean health left')
  await page.getByRole('button', { name: /^Dagger against Ogre health left/ }).click()
  await expect(page.getByRole('region', { name: 'Attribution' })).toContainText('Health left')
  await expect(page.getByRole('list', { name: 'Causes' })).toContainText('damage 6 → 12')

  await goTo(page, 'Notes')
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText("Buff player's health left")
  await page.getByRole('checkbox', { name: 'Ogre' }).uncheck()

  await goTo(page, 'Compare')
  await page.locator('.toolbar').getByRole('button', { name: 'Export chart' }).click()
  await page.getByRole('menuitem', { name: 'The difference…' }).click()
  const dialog = page.getByRole('dialog', { name: 'Export chart' })
  await expect(dialog).toContainText('hidden items included')
  await expect(dialog.getByRole('checkbox', { name: 'Ogre' })).not.toBeChecked()
  await expect(dialog.getByRole('checkbox', { name: 'Orc' })).toBeChecked()
})
