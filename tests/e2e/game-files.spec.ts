import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, scratchFolder } from '../support/files'
import { setValue } from './bridge'
import { expect, test } from './support'

test('a folder of Godot resources is imported through a picked path, tuned and written back', async ({
  launch,
}) => {
  const game = scratchFolder()
  cpSync(join(ROOT, 'tests', 'fixtures', 'games', 'godot'), game, { recursive: true })
  const wolf = join(game, 'enemies', 'wolf.tres')
  const before = readFileSync(wolf, 'utf8')
  const app = await launch({
    project: { name: 'Marsh', rules: { preset: '2d10' }, weapons: [{ id: 'knife', damage: 6 }] },
  })
  const { page } = app
  const dialog = page.getByRole('dialog')
  const savedWolf = () => app.saved().enemies?.at(2)

  await test.step('a path is picked by its values', async () => {
    await app.dialogs.willOpen(join(game, 'enemies'))
    await app.menu('import')
    await dialog.getByRole('button', { name: 'Choose a folder…' }).click()
    await expect(dialog.getByText('Enemies: 3 rows added')).toBeVisible()
    await expect(dialog.getByRole('listitem').filter({ hasText: 'moves[0].damage' })).toContainText('14 · 6')
    await dialog.getByRole('searchbox', { name: 'Find a path' }).fill('armor')
    await dialog.getByLabel('Path hide.armor').selectOption({ label: 'Rating' })
    await expect(dialog.getByLabel('Column hide.armor').locator('option:checked')).toHaveText('Rating')
    await dialog.getByRole('button', { name: 'Import', exact: true }).click()
    await expect.poll(savedWolf).toMatchObject({ name: 'Bog Wolf', health: 55, rating: 1 })
  })

  await test.step('the tuned number is all that changes', async () => {
    await setValue(page, ['enemies', 2, 'rating'], 3)
    await app.menu('writeBack')
    await dialog.getByRole('button', { name: 'Write 1 cell' }).click()
    await expect(page.getByText('Wrote to wolf.tres.').last()).toBeVisible()
    expect(readFileSync(wolf, 'utf8')).toBe(before.replace('armor = 1', 'armor = 3'))
  })

  await test.step('a change to a file that the folder only refers to is noticed', async () => {
    const bite = join(game, 'moves', 'bite.tres')
    writeFileSync(bite, readFileSync(bite, 'utf8').replace('damage = 6', 'damage = 10'))
    await expect(page.getByText('enemies has changed since it was imported.')).toBeVisible()
  })
})
