import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setValue } from './bridge'
import { cell, openTab } from './editors'
import { cellAt, cellValues, goTo, sweepDone } from './results'
import { SMALL_GAME } from './small-game'
import { expect, test } from './support'

const WOLF_HEALTH = ['enemies', 0, 'health']

test('stopped work, bad values and a damaged file all show as what they are', async ({ launch }) => {
  const app = await launch({ project: SMALL_GAME })
  const { page, folder, userData } = app
  const file = join(folder, 'balance.json')
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click()
  await sweepDone(page)
  const before = await cellValues(page)

  await test.step('Cancel leaves the touched cells out of date, and Resume solves them', async () => {
    const solvers = await app.solverIds()
    // Frozen, so that the sweep cannot finish before the click.
    for (const pid of solvers) process.kill(pid, 'SIGSTOP')
    try {
      await setValue(page, WOLF_HEALTH, 120)
      await press('Cancel')
    } finally {
      for (const pid of solvers) process.kill(pid, 'SIGCONT')
    }
    await expect(page.getByText(/^Stopped/)).toBeVisible()
    await expect(cellAt(page, 'knife', 'wolf')).toHaveAccessibleName(/out of date/i)
    await expect(cellAt(page, 'knife', 'bear')).not.toHaveAccessibleName(/out of date/i)
    await app.expectAccessible()
    await press('Resume')
    await sweepDone(page)
    await expect(cellAt(page, 'knife', 'wolf')).not.toHaveAccessibleName(/out of date/i)
    expect((await cellValues(page))['knife wolf']).not.toBe(before['knife wolf'])
  })

  await test.step('a fight that fails is marked and listed, and the rest keeps running', async () => {
    await setValue(page, ['perks'], [{ id: 'wild', effects: [{ stat: 'accuracy', add: '1 / (turn - 5)' }] }])
    await setValue(page, ['enemies', 1, 'perks'], ['wild'])
    await expect(page.getByText('3 matchups failed')).toBeVisible()
    await cellAt(page, 'knife', 'bear').hover()
    await expect(cellAt(page, 'knife', 'bear')).toHaveAccessibleName(/could not be solved/i)
    await expect(page.getByText(/division by zero/).first()).toBeVisible()
    expect((await cellValues(page))['knife bandit']).toBe(before['knife bandit'])
    await page.getByRole('button', { name: /^\d+ error/ }).click()
    await app.expectAccessible()
    await app.menu('undo')
    await expect(page.getByText('3 matchups failed')).toBeHidden()
  })

  await test.step('"Load the file" gives way to a change on disk, as a step that can be undone', async () => {
    writeFileSync(file, '{')
    await expect(page.getByText('Showing the last good version.')).toBeVisible()
    await setValue(page, WOLF_HEALTH, 60)
    writeFileSync(file, JSON.stringify({ ...SMALL_GAME, name: 'Merged' }, null, 2))
    await expect(page.getByText('Changed elsewhere.')).toBeVisible()
    await app.expectAccessible()
    await press('Load the file')
    await expect(page.getByText('Merged').first()).toBeVisible()
    await app.menu('undo')
    await expect.poll(() => app.saved().enemies[0].health).toBe(60)
  })

  await test.step('a typed value shows before the main process has answered', async () => {
    await goTo(page, 'Data')
    await openTab(page, 'Weapons')
    await cell(page, 'Knife', 'accuracy').click()
    await page.keyboard.type('7')
    await page.evaluate(() => {
      const target = document.querySelector('.grid-cell.active')
      globalThis.shownAtOnce = new Promise((resolve) =>
        // Still within the key's own task, so no reply can have come.
        addEventListener('keydown', () => resolve(target.textContent.trim())),
      )
    })
    await page.keyboard.press('Enter')
    expect(await page.evaluate(() => globalThis.shownAtOnce)).toBe('7')
    await expect.poll(() => app.saved().weapons[0].accuracy).toBe(7)
  })

  await app.resize(1100, 640)
  await app.close()
  const damaged = readFileSync(file, 'utf8').replace('\n', '\n<<<<<<< HEAD\n')
  writeFileSync(file, damaged)
  const again = await launch({ folder, userData, keepSize: true })

  await test.step('the window comes back at its size', async () => {
    await expect.poll(() => again.page.evaluate(() => [innerWidth, innerHeight])).toEqual([1100, 640])
  })

  await test.step('a damaged file opens as it last was, and is replaced only on request', async () => {
    await expect(again.page.getByText(/line 2.*conflict marker/)).toBeVisible()
    await again.expectAccessible()
    expect(readFileSync(file, 'utf8')).toBe(damaged)
    await again.page.getByRole('button', { name: 'Restore this version' }).click()
    await expect(again.page.getByText(/The file that was replaced is kept at/).last()).toBeVisible()
    expect(again.saved().enemies[0].health).toBe(60)
  })
})
