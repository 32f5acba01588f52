import {
  BrowserWindow,
  nativeTheme,
  screen,
  type BrowserWindowConstructorOptions,
  type Rectangle,
} from 'electron'
import icon from '../../resources/icon.png?asset'
import type { Settings, WindowState } from './settings'

const BACKGROUND = { light: '#f6f7f9', dark: '#111216' }

export const SANDBOXED = { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false }

export function windowLooks(): BrowserWindowConstructorOptions {
  return {
    minWidth: 640,
    minHeight: 360,
    title: 'Counterweight',
    icon,
    backgroundColor: nativeTheme.shouldUseDarkColors ? BACKGROUND.dark : BACKGROUND.light,
  }
}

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
    ...windowLooks(),
    webPreferences: { ...SANDBOXED, preload, additionalArguments: bridgeArguments },
  })
  if (settings.window?.maximized) window.maximize()
  window.on('close', () =>
    settings.setWindow({ ...window.getNormalBounds(), maximized: window.isMaximized() }),
  )
  window.on('page-title-updated', (event) => event.preventDefault())
  return window
}
