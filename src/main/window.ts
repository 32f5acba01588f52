import { BrowserWindow, dialog, nativeTheme, screen, type Rectangle } from 'electron'
import icon from '../../resources/icon.png?asset'
import { PAGE_URL } from './security'
import type { Settings, WindowState } from './settings'
import type { Workbench } from './workbench'

const BACKGROUND = { light: '#f6f7f9', dark: '#111216' }
const MOST_CRASHES_A_MINUTE = 3

function overlaps(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

/** Where the window last was, unless that display is gone. */
function placeFor(last: WindowState | null): Partial<Rectangle> {
  if (last && screen.getAllDisplays().some(({ workArea }) => overlaps(workArea, last))) {
    return { x: last.x, y: last.y, width: last.width, height: last.height }
  }
  const { width, height } = screen.getPrimaryDisplay().workAreaSize
  return { width: Math.min(width, 1480), height: Math.min(height, 920) }
}

export function createWindow(settings: Settings, preload: string, bridgeArguments: string[]): BrowserWindow {
  const window = new BrowserWindow({
    ...placeFor(settings.window),
    minWidth: 640,
    minHeight: 360,
    title: 'Counterweight',
    icon,
    backgroundColor: nativeTheme.shouldUseDarkColors ? BACKGROUND.dark : BACKGROUND.light,
    webPreferences: {
      preload,
      additionalArguments: bridgeArguments,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  if (settings.window?.maximized) window.maximize()
  window.on('close', () =>
    settings.setWindow({ ...window.getNormalBounds(), maximized: window.isMaximized() }),
  )
  window.on('page-title-updated', (event) => event.preventDefault())
  return window
}

/** The project lives in this process, so a page that crashes only needs loading again. */
export function loadPage(workbench: Workbench): void {
  const { window } = workbench
  let crashes: number[] = []
  // A load that fails has been cut short by a crash or by closing, and both are dealt with.
  const load = (): void => void window.loadURL(PAGE_URL).catch(() => undefined)

  async function recover(): Promise<void> {
    crashes = [...crashes.filter((time) => Date.now() - time < 60_000), Date.now()]
    await workbench.session?.project.flush()
    if (crashes.length > MOST_CRASHES_A_MINUTE) {
      const { response } = await dialog.showMessageBox(window, {
        type: 'error',
        message: 'The window keeps stopping.',
        detail: 'No edit has been lost.',
        buttons: ['Try Again', 'Quit'],
        cancelId: 1,
      })
      if (response === 1) return window.close()
    }
    workbench.notify('warning', 'The window stopped and was started again. No edit was lost.')
    if (!window.isDestroyed()) load()
  }

  window.webContents.on('render-process-gone', (_, { reason }) => {
    workbench.disconnect()
    if (reason !== 'clean-exit' && !window.isDestroyed()) void recover()
  })
  load()
}
