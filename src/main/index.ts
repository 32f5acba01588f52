import { join, resolve } from 'node:path'
import { app, dialog, nativeTheme } from 'electron'
import { defaultWorkers, Runtime } from '../runtime/runtime'
import { cacheFolder } from '../storage/cache-folder'
import { keepDialogFolderIn } from './dialogs'
import { BRIDGE_ARGUMENTS, openGateway } from './gateway'
import { followWithMenus } from './menu'
import { loadPage } from './page'
import { mayLeave, openExample, openProject, addToRecent } from './projects'
import { prepareSecurity, secureSession } from './security'
import { Settings } from './settings'
import { spawnUtilityProcess } from './utility-transport'
import { createWindow } from './window'
import { Workbench } from './workbench'

const { COUNTERWEIGHT_USER_DATA, COUNTERWEIGHT_WORKERS } = process.env
const BUILD = join(import.meta.dirname, '..')

/** Two at least, so that a long search never holds up the answer to an edit. */
function workerCount(): number {
  const asked = Number(COUNTERWEIGHT_WORKERS)
  return Number.isInteger(asked) && asked > 0 ? asked : Math.max(2, defaultWorkers())
}

async function openFromArguments(workbench: Workbench): Promise<void> {
  const words = process.argv.slice(1)
  const example = words.find((word) => /^--example(=|$)/.test(word))
  // Run from a checkout, Electron's first argument is the app itself.
  const path = words.filter((word) => !word.startsWith('-')).at(process.defaultApp ? 1 : 0)
  if (path !== undefined) await openProject(workbench, resolve(path))
  else if (example) await openExample(workbench, example.split('=')[1])
}

/** Holds the window open until the project is saved, or the user has chosen to leave it. */
function saveBeforeClosing(workbench: Workbench): void {
  const { window, runtime, settings } = workbench
  let isClosing = false
  async function close(): Promise<void> {
    if (!(await mayLeave(workbench))) return
    if (workbench.session) addToRecent(workbench)
    await Promise.all([workbench.session?.close(), runtime.close()])
    settings.flush()
    window.destroy()
  }
  window.on('close', (event) => {
    event.preventDefault()
    if (isClosing) return
    isClosing = true
    close()
      .catch(workbench.report)
      .finally(() => (isClosing = false))
  })
  // Windows shuts down without closing windows. It waits while one objects, and goes on once the app has quit.
  window.on('query-session-end', (event) => {
    event.preventDefault()
    window.close()
  })
}

async function start(): Promise<void> {
  const settings: Settings = new Settings(() => workbench.session?.project.file)
  const runtime = new Runtime({
    spawn: spawnUtilityProcess,
    workers: workerCount(),
    cacheFolder: cacheFolder(),
    onDeath: (reason) =>
      workbench.notify(
        'info',
        `A solver stopped (${reason}). Another takes over its work, and no edit was lost.`,
      ),
  })
  nativeTheme.themeSource = settings.preferences.theme
  secureSession(join(BUILD, 'renderer'))
  const window = createWindow(settings, join(BUILD, 'preload', 'index.cjs'), BRIDGE_ARGUMENTS)
  const workbench: Workbench = new Workbench(window, runtime, settings)
  keepDialogFolderIn(settings)
  openGateway(workbench)
  followWithMenus(workbench)
  saveBeforeClosing(workbench)
  // Before the page loads, so that it never shows the start screen on its way to a project.
  await openFromArguments(workbench).catch(workbench.report)
  loadPage(workbench)
  runtime.warmUp()
}

if (COUNTERWEIGHT_USER_DATA) app.setPath('userData', resolve(COUNTERWEIGHT_USER_DATA))
prepareSecurity()
// Ctrl+C in a terminal, or a shutdown, saves like any other way of quitting.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => app.quit())
app.on('window-all-closed', () => app.quit())
app
  .whenReady()
  .then(start)
  .catch(({ message }: Error) => {
    dialog.showErrorBox('Counterweight could not start', message)
    app.exit(1)
  })
