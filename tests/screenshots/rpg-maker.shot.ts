import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { sweepDone } from '../e2e/results'
import { expect, ROOT, scratchFolder, test } from '../e2e/support'
import { prepare, shoot, SOLVING } from './shoot'

test('the picture of an RPG Maker game', async ({ launch }) => {
  const game = join(scratchFolder(), 'Husk Harvest')
  cpSync(join(ROOT, 'tests', 'fixtures', 'games', 'husk-harvest'), game, { recursive: true })
  const app = await launch()
  const { page } = app
  await prepare(app)
  await app.dialogs.willOpen(game)
  await page.getByRole('button', { name: 'Open a game…' }).click()
  await expect(page.getByText('In the same gear')).toBeVisible(SOLVING)
  await sweepDone(page)
  // The banner names the folder that the project was saved in.
  await page.getByRole('button', { name: 'Dismiss' }).first().click()
  await shoot('rpg-maker', page)
})
