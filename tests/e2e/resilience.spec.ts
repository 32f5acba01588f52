import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { command, setValue } from './bridge'
import { cellAt, percent, sweepDone } from './results'
import { SMALL_GAME } from './small-game'
import { cliJson, expect, readJson, ROOT, scratchFolder, test, type App } from './support'

const WOLF_HEALTH = ['enemies', 0, 'health']

const undoLabel = (app: App) =>
  app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('undo').label)

/** A real solver, which takes memory without end when it is given the knife against the wolf. */
const greedySolver = (entry: string) => `
  import ${JSON.stringify(pathToFileURL(entry).href)}
  process.parentPort.prependListener('message', ({ data }) => {
    const isFatal = data.inputs?.some((input) => input?.row === 'knife' && input.column === 'wolf')
    for (const hoard = []; isFatal; ) hoard.push(new Array(1e6).fill(0.5))
  })`

test('solvers that are killed or run out of memory are replaced, and say so', async ({ launch }) => {
  const app = await launch({ project: SMALL_GAME })
  const { page, electron } = app
  await sweepDone(page)

  async function killSolversDuring(edit: () => Promise<unknown>) {
    const solvers = await app.solverIds()
    // Frozen first, so that they are sure to die with the edit's work in hand.
    for (const pid of solvers) process.kill(pid, 'SIGSTOP')
    await edit().finally(() => solvers.forEach((pid) => process.kill(pid, 'SIGKILL')))
  }

  async function expectResultsFor(health: number) {
    await expect.poll(() => app.saved().enemies[0].health).toBe(health)
    const [{ cells }] = (await cliJson('run', app.folder)).tiers
    for (const { weapon, enemy, win } of cells)
      await expect(cellAt(page, weapon, enemy)).toHaveAccessibleName(new RegExp(`: ${percent(win)}$`))
  }

  await test.step('the work of a killed one is redone', async () => {
    await killSolversDuring(() => setValue(page, WOLF_HEALTH, 60))
    await expect(page.getByText(/A solver stopped.*no edit was lost/).first()).toBeVisible()
    await app.expectAccessible()
    await expectResultsFor(60)
  })

  await test.step('a matchup that takes all the memory fails alone, and the edit is saved', async () => {
    const script = join(scratchFolder(), 'greedy.mjs')
    const chunks = join(ROOT, 'out', 'main', 'chunks')
    const entry = readdirSync(chunks).find((name) => name.startsWith('utility-entry'))
    writeFileSync(script, greedySolver(join(chunks, entry)))
    await electron.evaluate(({ utilityProcess }, greedy) => {
      const fork = (globalThis.realFork = utilityProcess.fork)
      const execArgv = ['--js-flags=--max-old-space-size=128']
      utilityProcess.fork = (_, args, options) => fork(greedy, args, { ...options, execArgv })
    }, script)
    await killSolversDuring(() => setValue(page, WOLF_HEALTH, 65))
    await expect(page.getByText('1 matchup failed')).toBeVisible()
    await page.getByRole('button', { name: /^1 error/ }).click()
    await expect(page.getByText(/stopped 3 times .*lack of memory/).first()).toBeVisible()
    await expect.poll(() => app.saved().enemies[0].health).toBe(65)
  })

  await test.step('it is solved once there is memory again', async () => {
    await electron.evaluate(({ utilityProcess }) => void (utilityProcess.fork = globalThis.realFork))
    await killSolversDuring(() => setValue(page, WOLF_HEALTH, 70))
    await expectResultsFor(70)
  })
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

  await test.step('a full disk spoils no file, stops the close, and gets the edit once there is room', async () => {
    await app.setDiskFull(true)
    await setValue(page, WOLF_HEALTH, 62)
    await expect(page.getByText(/Not saved.*the disk is full/)).toBeVisible()
    await app.expectAccessible()
    const snapshot = await command(page, 'snapshots.take', { name: 'No room', note: '' })
    expect(snapshot.error.message).toContain('the disk is full')
    expect(await command(page, 'project.close')).toEqual({ value: false })
    expect(await app.dialogs.shown()).toMatchObject([{ detail: expect.stringContaining('the disk is full') }])
    expect(app.saved().enemies[0].health).toBe(60)
    await app.setDiskFull(false)
    await expect(page.getByText('Not saved.')).toBeHidden()
    expect(app.saved().enemies[0].health).toBe(62)
    expect(readdirSync(folder, { recursive: true }).sort()).toEqual(['balance.json', 'snapshots'])
  })

  await test.step('a folder that goes away gets the edit when it comes back', async () => {
    renameSync(folder, `${folder}-away`)
    await setValue(page, WOLF_HEALTH, 64)
    await expect(page.getByText(/Not saved.*is gone/)).toBeVisible()
    renameSync(`${folder}-away`, folder)
    await expect(page.getByText('Not saved.')).toBeHidden()
    expect(app.saved().enemies[0].health).toBe(64)
  })

  await test.step('a folder that vanishes fails the save, stops the close, and Save As rescues it', async () => {
    rmSync(folder, { recursive: true })
    await setValue(page, WOLF_HEALTH, 70)
    await expect(page.getByText(/is gone/)).toBeVisible()
    expect(await command(page, 'project.close')).toEqual({ value: false })
    expect((await app.dialogs.shown())[1]).toMatchObject({ message: 'Your latest edits are not saved.' })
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

test('a new project does not take the pinned baseline of a deleted one of its name', async ({ launch }) => {
  const { page, userData } = await launch()
  const create = () => command(page, 'project.create', { name: 'Game', preset: '2d10' })
  await create()
  const changes = [{ op: 'set', path: ['name'], value: 'Deleted' }]
  await command(page, 'project.pinBaseline', { source: { kind: 'working', changes } })
  await command(page, 'project.close')
  rmSync(join(userData, 'projects', 'game'), { recursive: true })
  await create()
  const baseline = await command(page, 'project.readSource', { source: { kind: 'baseline' } })
  expect(JSON.parse(baseline.value).name).toBe('Game')
})
