import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../support/files'
import { expect, scratchFolder, test } from './support'

const GAME = { format: 1, rules: { preset: 'capped' }, weapons: [{ id: 'Sword', damage: 9, accuracy: 80 }] }
const TABLE =
  'Name,HP,Damage,Hit,Def,Fire Resist\n# Act 1\n\xafo\xb3nierz,1.200,30,90%,2,25\nRat,50,4,75%,0,-50\n'

test('the import dialog asks what is in doubt, and then shows a sample fight', async ({ launch }) => {
  const app = await launch({ project: GAME })
  const file = join(scratchFolder(), 'monsters.csv')
  writeFileSync(file, TABLE, 'latin1')
  await app.menu('import')
  await app.dialogs.willOpen(file)
  await app.page.getByRole('button', { name: 'Choose a file' }).click()
  const dialog = app.page.getByRole('dialog')
  const finish = dialog.getByRole('button', { name: 'Import', exact: true })

  for (const name of ['Żołnierz (Central European)', '1.200 is 1200', 'It reduces damage', '25 is 25%']) {
    const answer = dialog.getByRole('button', { name })
    await expect(answer).toBeVisible()
    await expect(finish).toBeDisabled()
    await answer.click()
    await expect(answer).toBeHidden()
  }
  await expect(
    dialog.getByText('Sword hits Żołnierz (1,200 health) 80% of the time, for 7 damage a hit.'),
  ).toBeVisible()
  await finish.click()
  await expect
    .poll(() => app.saved().enemies?.[0])
    .toMatchObject({ name: 'Żołnierz', health: 1200, accuracy: 90, rating: 2, resist: { fire: 0.25 } })
})

test('a workbook’s hidden row is imported only on request', async ({ launch }) => {
  const app = await launch({ project: GAME })
  await app.menu('import')
  await app.dialogs.willOpen(join(ROOT, 'tests', 'fixtures', 'tables', 'hidden-column.xlsx'))
  await app.page.getByRole('button', { name: 'Choose a file' }).click()
  const dialog = app.page.getByRole('dialog')
  await expect(dialog.getByText('1 row added')).toBeVisible()
  await dialog.getByText('Import hidden rows').click()
  await expect(dialog.getByText('2 rows added')).toBeVisible()
})
