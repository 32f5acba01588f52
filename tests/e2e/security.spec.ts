import { once } from 'node:events'
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { basename, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { savedLinks } from '../support/files'
import { command, setValue } from './bridge'
import { sweepDone } from './results'
import { SMALL_GAME } from './small-game'
import { cliJson, expect, ROOT, scratchFolder, scratchProject, test } from './support'

test('the window is shut in', async ({ launch }) => {
  let connections = 0
  const server = createServer((_, response) => response.end('reached')).on('connection', () => connections++)
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const outside = `http://127.0.0.1:${server.address().port}/`
  const app = await launch({ project: SMALL_GAME })
  const { page, electron } = app
  await sweepDone(page)

  await test.step('it is sandboxed and isolated, and sees only declared commands', async () => {
    const preferences = await electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    )
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
    const seen = () => [typeof require, typeof process, typeof globalThis.counterweight.commands['no.such']]
    expect(await page.evaluate(seen)).toEqual(['undefined', 'undefined', 'undefined'])
  })

  await test.step('a command or job of the wrong shape is refused', async () => {
    const edit = { label: 'Bad', changes: [{ op: 'set', path: 'name', value: 'x' }] }
    expect((await command(page, 'project.edit', edit)).error.message).toContain('refused')
    const job = { name: 'sweep.solve', sources: [{ kind: 'working' }] }
    expect((await command(page, 'results.job', job)).error.message).toContain('no job')
  })

  await test.step('a key named __proto__ crosses as any other', async () => {
    const stats = '{"__proto__":3,"___proto__":4}'
    await setValue(page, ['weapons', 0, 'stats'], JSON.parse(stats))
    await expect.poll(() => JSON.stringify(app.saved().weapons[0].stats)).toBe(stats)
  })

  await test.step('no inline script runs, and no text becomes code', async () => {
    const ran = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement('script'), { text: 'globalThis.ran = true' }))
      return globalThis.ran
    })
    expect(ran).toBeUndefined()
    // From a timer, since the test's own call into the page is exempt from the policy.
    // eslint-disable-next-line no-eval
    const evaluated = page.evaluate(() => new Promise((done) => setTimeout(done)).then(() => eval('1')))
    await expect(evaluated).rejects.toThrow('unsafe-eval')
  })

  await test.step('it reaches neither the network nor the project’s files', async () => {
    const fetched = (url) =>
      page.evaluate(
        (it) =>
          fetch(it, { mode: 'no-cors' }).then(
            () => true,
            () => false,
          ),
        url,
      )
    expect(await fetched(outside)).toBe(false)
    expect(await fetched(pathToFileURL(join(app.folder, 'balance.json')).href)).toBe(false)
    expect(await page.evaluate(async () => (await fetch('/..%2fmain%2findex.js')).status)).toBe(404)
    const fromSession = electron.evaluate(({ net }, url) => net.fetch(url), outside)
    await expect(fromSession).rejects.toThrow('ERR_BLOCKED_BY_CLIENT')
  })

  await test.step('it gets no permission but the clipboard', async () => {
    const state = (name) =>
      page.evaluate(async (it) => (await navigator.permissions.query({ name: it })).state, name)
    expect([await state('notifications'), await state('clipboard-read')]).toEqual(['denied', 'granted'])
  })

  await test.step('it cannot open a window or navigate', async () => {
    expect(await page.evaluate((url) => window.open(url), outside)).toBeNull()
    const wasPrevented = await electron.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
      return new Promise((done) =>
        webContents.once('will-frame-navigate', (event) => done(event.defaultPrevented)),
      )
    }, outside)
    expect(wasPrevented).toBe(true)
  })

  await test.step('no other window may send commands', async () => {
    const reply = await electron.evaluate(
      async ({ BrowserWindow }, preload) => {
        const additionalArguments = ['--counterweight-commands=app.getPreferences']
        const other = new BrowserWindow({ show: false, webPreferences: { preload, additionalArguments } })
        await other.loadURL('data:text/html,')
        return other.webContents
          .executeJavaScript('counterweight.commands["app.getPreferences"](1)')
          .finally(() => other.destroy())
      },
      join(ROOT, 'out', 'preload', 'index.cjs'),
    )
    expect(reply.error.message).toContain('own page')
  })

  expect(connections).toBe(0)
  server.close()
  app.errors.length = 0
})

test("a stranger's project reaches no file outside its folder until this user imports that file", async ({
  launch,
}) => {
  const table = join(scratchFolder(), 'private.csv')
  const contents = 'id,HP,Dmg\nogre,90,5\n'
  const folder = scratchProject({ name: 'Gift', rules: { preset: '2d10' } })
  writeFileSync(table, contents)
  await cliJson('import', folder, table, '--as', 'enemies')
  const app = await launch({ folder })
  const { page, userData } = app
  const [{ file: link }] = savedLinks(folder)
  const saved = { origin: { kind: 'saved', link }, choices: { list: 'enemies' } }
  const writeBack = { force: true, addRows: true, removeRows: true }
  await setValue(page, ['enemies', 0, 'health'], 1)

  await test.step('its mapping can neither read nor write, nor does Cancel allow it', async () => {
    expect(await command(page, 'tables.allowFile', { link: saved.origin.link })).toEqual({ value: false })
    expect((await command(page, 'tables.previewImport', saved)).error.message).toContain('have not let')
    const { fingerprint } = (await command(page, 'tables.previewWriteBack', writeBack)).value
    const { value } = await command(page, 'tables.writeBack', { ...writeBack, fingerprint })
    expect(value).toMatchObject([{ changes: [], error: expect.stringContaining('have not let') }])
  })

  await test.step("a snapshot's name or id is no path", async () => {
    const name = `../../${basename(dirname(table))}/snapshot`
    const { value } = await command(page, 'snapshots.take', { name, note: '' })
    expect(readdirSync(join(folder, 'snapshots'))).toEqual([`${value.id}.json`])
    const { error } = await command(page, 'snapshots.restore', { id: '../balance' })
    expect(error.message).toContain('has no snapshot')
  })

  await test.step('an export replaces a link that lies in wait for it, and none of the project’s files', async () => {
    const exportTo = async (...path: string[]) => {
      await app.dialogs.willSave(join(folder, ...path))
      return command(page, 'tables.exportData', { format: 'json', resolved: false })
    }
    const diary = join(scratchFolder(), 'diary.json')
    writeFileSync(diary, 'mine')
    symlinkSync(diary, join(folder, 'gift-data.json'))
    expect(await exportTo('gift-data.json')).toEqual({ value: join(folder, 'gift-data.json') })
    expect(readFileSync(diary, 'utf8')).toBe('mine')
    symlinkSync(table, join(folder, 'gift-table.json'))
    expect((await exportTo('gift-table.json')).error.message).toContain('an imported table')
    expect((await exportTo('snapshots', 'any.json')).error.message).toContain('own file')
  })

  expect([readdirSync(dirname(table)), readFileSync(table, 'utf8')]).toEqual([['private.csv'], contents])

  await test.step('importing the file agrees to it, for this user and from then on', async () => {
    const chosen = { ...saved, origin: { kind: 'file', path: table } }
    const { fingerprint } = (await command(page, 'tables.previewImport', chosen)).value
    expect(await command(page, 'tables.import', { ...chosen, fingerprint })).not.toHaveProperty('error')
    await app.close()
    const again = await launch({ folder, userData })
    expect(await command(again.page, 'tables.previewImport', saved)).toHaveProperty('value.preview')
    await expect(cliJson('write-back', folder)).rejects.toThrow('have not let')
  })
})
