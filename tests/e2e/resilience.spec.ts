import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { command, setValue } from './bridge'
import { cellValues, sweepDone } from './results'
import { SMALL_GAME } from './small-game'
import { expect, readJson, scratchFolder, test, type App } from './support'

const WOLF_HEALTH = ['enemies', 0, 'health']

const undoLabel = (app: App) =>
  app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('undo').label)

test('killed solvers are replaced, and their work is redone', async ({ launch }) => {
  const app = await launch({ project: SMALL_GAME })
  const undisturbed = await launch({ project: SMALL_GAME })
  await sweepDone(app.page)
  await expect.poll(() => app.solverIds()).toHaveLength(2)
  const killed = await app.solverIds()
  // Frozen first, so that they are sure to die with the edit's work in hand.
  for (const pid of killed) process.kill(pid, 'SIGSTOP')
  const before = await cellValues(app.page)
  await setValue(app.page, WOLF_HEALTH, 120)
  for (const pid of killed) process.kill(pid, 'SIGKILL')

  await setValue(undisturbed.page, WOLF_HEALTH, 120)
  await expect.poll(() => cellValues(app.page)).not.toEqual(before)
  await expect(async () =>
    expect(await cellValues(app.page)).toEqual(await cellValues(undisturbed.page)),
  ).toPass()
  await sweepDone(app.page)
})

test('a crashed window comes back with its edits and its undo history', async ({ launch }) => {
  const app = await launch({ project: SMALL_GAME })
  await sweepDone(app.page)
  await setValue(app.page, WOLF_HEALTH, 120)
  // Playwright lets go of a page that has crashed, so the new one is read through the main process.
  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const reloaded = new Promise((done) => webContents.once('did-finish-load', done))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await reloaded
  })
  const text = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    )
  await expect.poll(text).toContain('No edit was lost')
  await expect.poll(text).toContain('fights solved')
  expect(app.saved().enemies[0].health).toBe(120)
  await expect.poll(() => undoLabel(app)).toBe('Undo Set health')
  await app.menu('undo')
  await expect.poll(() => app.saved().enemies[0].health).toBe(55)
})

test('trouble with the file loses nothing', async ({ launch }) => {
  const app = await launch({ project: SMALL_GAME })
  const { page, folder } = app
  const file = join(folder, 'balance.json')
  const press = (name: string) => page.getByRole('button', { name }).click()
  await sweepDone(page)

  await test.step('a change on disk is reloaded', async () => {
    writeFileSync(file, JSON.stringify({ ...SMALL_GAME, name: 'Pulled from git' }, null, 2))
    await expect(page.getByText('Pulled from git').first()).toBeVisible()
  })

  await test.step('conflict markers are named by line, and left alone', async () => {
    const conflicted = readFileSync(file, 'utf8').replace('\n', '\n<<<<<<< HEAD\n')
    writeFileSync(file, conflicted)
    await expect(page.getByText(/line 2.*conflict marker/)).toBeVisible()
    await setValue(page, WOLF_HEALTH, 60)
    await command(page, 'project.save')
    expect(readFileSync(file, 'utf8')).toBe(conflicted)
  })

  await test.step('a change under unsaved edits asks', async () => {
    writeFileSync(file, JSON.stringify({ ...SMALL_GAME, name: 'Merged' }))
    await press('Keep my edits')
    await expect.poll(() => app.saved().enemies[0].health).toBe(60)
  })

  await test.step('a folder that vanishes fails the save, stops the close, and Save As rescues it', async () => {
    rmSync(folder, { recursive: true })
    await setValue(page, WOLF_HEALTH, 70)
    await expect(page.getByText(/is gone/)).toBeVisible()
    expect(await command(page, 'project.close')).toEqual({ value: false })
    expect(await app.dialogs.shown()).toMatchObject([{ message: 'Your latest edits are not saved.' }])
    const rescue = scratchFolder()
    await app.dialogs.willOpen(rescue)
    await press('Save as…')
    await expect(page.getByText(/is gone/)).toBeHidden()
    expect(readJson(rescue, 'balance.json').enemies[0].health).toBe(70)
    expect(existsSync(folder)).toBe(false)
  })
})

test('quitting saves the last edit, and reopening keeps the pinned baseline and solves nothing again', async ({
  launch,
}) => {
  const first = await launch({ project: SMALL_GAME })
  await sweepDone(first.page)
  const changes = [{ op: 'set', path: WOLF_HEALTH, value: 1 }]
  await command(first.page, 'project.pinBaseline', { source: { kind: 'working', changes } })
  await setValue(first.page, ['name'], 'Last words')
  await first.close()
  expect(first.saved().name).toBe('Last words')

  const { page } = await launch({ userData: first.userData })
  await page.evaluate(() =>
    globalThis.counterweight.events['results.updated']((json) => {
      const { side, progress } = JSON.parse(json)
      if (side === 'working') globalThis.progress = progress
    }),
  )
  await page
    .getByRole('button', { name: /Last words/ })
    .first()
    .click()
  await sweepDone(page)
  expect(await page.evaluate(() => globalThis.progress)).toMatchObject({ total: 9, cached: 9, solved: 0 })
  const baseline = await command(page, 'project.readSource', { source: { kind: 'baseline' } })
  expect(JSON.parse(baseline.value).enemies[0].health).toBe(1)
})
