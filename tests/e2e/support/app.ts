import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test'
import { ensureElectron } from '../../../scripts/setup/electron'
import { isRoot } from '../../../scripts/setup/shell'
import { readJson, ROOT, scratchFolder, scratchProject } from '../../support/files'
import { Dialogs } from './dialogs'

const THEMES = ['light', 'dark'] as const
const COLOR_RULES = ['color-contrast', 'link-in-text-block']
const START_TIMEOUT_MS = 120_000

export interface LaunchOptions {
  /** A document, or the path of a project folder or JSON file: the app opens a scratch copy of it. */
  project?: object | string
  /** A folder to open as it is, such as that of an earlier launch. */
  folder?: string
  /** An earlier launch's `userData`, to start again with its preferences and cache. */
  userData?: string
  args?: string[]
  env?: Record<string, string>
  /** A packaged app to start, in place of the checkout's build. */
  packaged?: string
  /** Leaves the window at the size that the app chose. */
  keepSize?: boolean
}

/** The built app, running in real Electron with preferences and a cache of its own. */
export class App {
  readonly dialogs: Dialogs
  /** Uncaught errors and console errors of the window. A test that causes one on purpose empties this. */
  readonly errors: string[] = []

  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
    readonly folder: string,
    readonly userData: string,
  ) {
    this.dialogs = new Dialogs(electron)
  }

  static async launch(options: LaunchOptions = {}) {
    const folder = options.folder ?? (options.project ? scratchProject(options.project) : '')
    const userData = options.userData ?? scratchFolder()
    const electron = await _electron.launch({
      executablePath: options.packaged ?? ensureElectron(),
      args: [...(options.packaged ? [] : [ROOT]), ...(folder ? [folder] : []), ...(options.args ?? [])],
      cwd: userData,
      env: {
        ...process.env,
        COUNTERWEIGHT_USER_DATA: userData,
        COUNTERWEIGHT_CACHE_DIR: join(userData, 'results'),
        ...options.env,
      },
      chromiumSandbox: !isRoot,
      // Playwright would otherwise force the light theme over the app's own choice.
      colorScheme: null,
      timeout: START_TIMEOUT_MS,
    })
    try {
      const app = new App(
        electron,
        await electron.firstWindow({ timeout: START_TIMEOUT_MS }),
        folder,
        userData,
      )
      await app.watchForErrors()
      await app.dialogs.install()
      await app.page.waitForLoadState()
      if (!options.keepSize) await app.resize(1280, 720)
      return app
    } catch (error) {
      electron.process().kill('SIGKILL')
      throw error
    }
  }

  /** balance.json as it is on disk now. Saving is asynchronous, so read it inside `expect.poll`. */
  saved() {
    return readJson(this.folder, 'balance.json')
  }

  /** The process ids of the utility processes that solve fights. */
  solverIds() {
    return this.electron.evaluate(({ app }) =>
      app.getAppMetrics().flatMap(({ name, pid }) => (name === 'Counterweight solver' ? [pid] : [])),
    )
  }

  /** Chooses an item of the native menu, once it exists and is enabled. */
  async menu(id: string) {
    const choose = () =>
      this.electron.evaluate(({ BrowserWindow, Menu }, itemId) => {
        const item = Menu.getApplicationMenu()?.getMenuItemById(itemId)
        const window = BrowserWindow.getFocusedWindow() ?? BrowserWindow.getAllWindows()[0]
        if (item?.enabled) item.click(undefined, window, window.webContents)
        return Boolean(item?.enabled)
      }, id)
    await expect.poll(choose, { message: `the menu item "${id}" is enabled` }).toBe(true)
  }

  /** Sets the size of the page, without the window's frame and menu bar. */
  async resize(width: number, height: number) {
    const window = await this.electron.browserWindow(this.page)
    const sizeAfterResizing = async () => {
      await window.evaluate((it, size) => it.setContentSize(size.width, size.height), { width, height })
      const zoom = await window.evaluate((it) => it.webContents.getZoomFactor())
      return this.page.evaluate((by) => [innerWidth * by, innerHeight * by].map(Math.round), zoom)
    }
    await expect.poll(sizeAfterResizing, { timeout: 30_000 }).toEqual([width, height])
  }

  /** Zooms as the View menu does, and waits for the page to take its new size. */
  async zoom(factor: number) {
    const window = await this.electron.browserWindow(this.page)
    const width = await window.evaluate(
      (it, to) => (it.webContents.setZoomFactor(to), it.getContentSize()[0]),
      factor,
    )
    await this.page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) < 1, width / factor)
    await this.settleAnimations()
  }

  async setTheme(theme: 'light' | 'dark') {
    await this.electron.evaluate(({ nativeTheme }, source) => (nativeTheme.themeSource = source), theme)
    await this.page.waitForFunction((it) => matchMedia(`(prefers-color-scheme: ${it})`).matches, theme)
    await this.settleAnimations()
  }

  /** Fails on any serious or critical axe finding in what is on screen, in either theme. */
  async expectAccessible(page = this.page) {
    for (const theme of THEMES) {
      await this.setTheme(theme)
      // Loading axe costs more than running it, and a theme changes nothing but colours.
      const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined
      const axe = new AxeBuilder({ page, axeSource })
      // The default mode opens a second page, which Electron does not allow.
      const { violations } = await axe
        .options({ ...(theme === 'dark' && { runOnly: COLOR_RULES }), resultTypes: ['violations'] })
        .setLegacyMode()
        .analyze()
      const findings = violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`))
      expect(findings, `axe findings in the ${theme} theme`).toEqual([])
    }
    await this.setTheme('light')
  }

  /** Writes `PREFIX-light-1280.png` and so on: both themes, at 1280 × 720 and 1920 × 1080. */
  async screenshots(prefix: string) {
    for (const [width, height] of [
      [1920, 1080],
      [1280, 720],
    ]) {
      await this.resize(width, height)
      for (const theme of THEMES.toReversed()) {
        await this.setTheme(theme)
        await this.page.screenshot({ path: `${prefix}-${theme}-${width}.png` })
      }
    }
  }

  /** Quits the app, and ends it by force if something (such as a question about unsaved edits) stops that. */
  async close() {
    const deadline = setTimeout(() => this.electron.process().kill('SIGKILL'), 20_000)
    await this.electron.close().finally(() => clearTimeout(deadline))
  }

  /** Ends the app and every process of its own at once, with no chance to tidy up. */
  async kill() {
    const child = this.electron.process()
    const ended = once(child, 'exit')
    if (process.platform === 'win32') execFileSync('taskkill', ['/pid', String(child.pid), '/t', '/f'])
    // Playwright starts it as the leader of a new process group.
    else process.kill(-child.pid, 'SIGKILL')
    await ended
  }

  /** While the disk is full, every file that the app streams out fails, its recovery copies included. */
  async setDiskFull(isFull: boolean) {
    await this.electron.evaluate((_, full) => {
      const { prototype } = process.getBuiltinModule('node:fs').WriteStream
      const refuse = (_chunk, _encoding, done) => done(Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' }))
      globalThis.realWrite ??= prototype._write
      prototype._write = full ? refuse : globalThis.realWrite
    }, isFull)
  }

  private async watchForErrors() {
    const record = (message) => message.type() === 'error' && this.errors.push(message.text())
    const recordUncaught = (error) => this.errors.push(error.stack ?? error.message)
    for (const message of await this.page.consoleMessages()) record(message)
    for (const error of await this.page.pageErrors()) recordUncaught(error)
    this.page.on('console', record).on('pageerror', recordUncaught)
  }

  private async settleAnimations() {
    await this.page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
      const finite = document.getAnimations().filter((it) => it.effect?.getTiming().iterations !== Infinity)
      await Promise.allSettled(finite.map((it) => it.finished))
    })
  }
}
