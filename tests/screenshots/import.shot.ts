import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, scratchFolder, test } from '../e2e/support'
import { prepare, shoot } from './shoot'

const MONSTERS = 'Name,HP,AC,To Hit,Damage\nGoblin,7,15,+4,1d6+2\nOgre,59,11,+6,2d8+4\n'

test('the picture of an import', async ({ launch }) => {
  const app = await launch({ project: { name: 'My game', rules: { preset: 'd20' } } })
  const { page } = app
  const file = join(scratchFolder(), 'monsters.csv')
  writeFileSync(file, MONSTERS)
  await prepare(app)
  await app.menu('import')
  await app.dialogs.willOpen(file)
  await page.getByRole('button', { name: 'Choose a file' }).click()
  await expect(page.getByText(/Goblin hits/)).toBeVisible()
  await shoot('import', page, page.getByRole('dialog'))
})
