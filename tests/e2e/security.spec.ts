import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { command, setValue } from './bridge'
import { sweepDone } from './results'
import { SMALL_GAME } from './small-game'
import { expect, ROOT, test } from './support'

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

  await test.step('no inline script runs', async () => {
    const ran = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement('script'), { text: 'globalThis.ran = true' }))
      return globalThis.ran
    })
    expect(ran).toBeUndefined()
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
