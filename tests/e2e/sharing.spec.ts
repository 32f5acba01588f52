import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { command, setValue } from './bridge'
import { SMALL_GAME } from './small-game'
import { cliJson, expect, scratchFolder, test, type App } from './support'

const setHealth = ({ page }: App, enemy: number, health: number) =>
  setValue(page, ['enemies', enemy, 'health'], health)

const shows = ({ page }: App, text: string | RegExp) => expect(page.getByText(text).first()).toBeVisible()

async function keepBoth(app: App) {
  await shows(app, 'Changed elsewhere.')
  await app.page.getByRole('button', { name: 'Keep both' }).click()
  await expect(app.page.getByText('Changed elsewhere.')).toBeHidden()
}

/** Holds an edit back from the file for as long as `meanwhile` takes, which makes a sure thing of a narrow race. */
async function editDuring(app: App, enemy: number, health: number, meanwhile: () => Promise<unknown>) {
  await app.setDiskFull(true)
  await setHealth(app, enemy, health)
  await meanwhile()
  await app.setDiskFull(false)
}

test('two windows and the command line on one project lose no edit', async ({ launch }) => {
  const first = await launch({ project: SMALL_GAME })
  const { folder, userData } = first
  const second = await launch({ folder, userData })
  const file = join(folder, 'balance.json')
  const healths = () => first.saved().enemies.map(({ health }) => health)

  await test.step('each window takes in what the other saves', async () => {
    await setHealth(first, 0, 1)
    await shows(second, 'The project changed on disk and was reloaded.')
    await setHealth(second, 1, 2)
    await shows(first, 'The project changed on disk and was reloaded.')
    expect(healths()).toEqual([1, 2, 70])
  })

  await test.step('of two that edit at once, the later is asked and can keep both edits', async () => {
    await editDuring(first, 0, 3, async () => {
      await setHealth(second, 1, 4)
      await expect.poll(healths).toEqual([1, 4, 70])
    })
    await keepBoth(first)
    expect(healths()).toEqual([3, 4, 70])
  })

  await test.step('so can a window that the command line gets ahead of', async () => {
    const table = join(scratchFolder(), 'enemies.csv')
    writeFileSync(table, 'id,HP\nbandit,6\n')
    await editDuring(first, 0, 5, () => cliJson('import', folder, table, '--as', 'enemies'))
    await keepBoth(first)
    expect(healths()).toEqual([5, 4, 6])
  })

  await test.step('two windows that end with edits they cannot save both get them back', async () => {
    const inWindow = async ({ page }: App) =>
      JSON.parse((await command(page, 'project.readSource', { source: { kind: 'working' } })).value)
    await expect.poll(() => inWindow(second)).toEqual(first.saved())
    const sound = readFileSync(file, 'utf8')
    writeFileSync(file, '{')
    for (const [enemy, app] of [first, second].entries()) {
      await setHealth(app, enemy, 7 + enemy)
      await command(app.page, 'project.save')
    }
    await second.kill()
    await command(first.page, 'project.close')
    writeFileSync(file, sound)

    await command(first.page, 'project.open', { path: folder })
    await shows(first, 'Another window has edits that it could not save.')
    expect(healths()).toEqual([7, 4, 6])
    await command(first.page, 'project.open', { path: folder })
    await keepBoth(first)
    expect(healths()).toEqual([7, 8, 6])
  })
})
