/** The manual has a window of its own, so that a page can stay open beside the steps that it describes. */
import { BrowserWindow, screen } from 'electron'
import { HELP_TOPICS, type HelpTopic } from '../ipc/commands/help'
import { PAGE_URL } from './security'
import { SANDBOXED, windowLooks } from './window'

/** With Ctrl or Cmd: zoom, the clipboard and Quit. The menu's other shortcuts would act on the project. */
const SHARED_KEYS = new Set(['-', '=', '0', 'a', 'c', 'v', 'x', 'q'])

let help: BrowserWindow | undefined

function createHelpWindow(main: BrowserWindow): BrowserWindow {
  const { width, height } = screen.getDisplayMatching(main.getBounds()).workAreaSize
  const window = new BrowserWindow({
    ...windowLooks(),
    width: Math.min(width, 1080),
    height: Math.min(height, 860),
    autoHideMenuBar: true,
    // It has no preload, and so no way to reach the project.
    webPreferences: SANDBOXED,
  })
  const close = (): void => window.destroy()
  window.webContents.on('before-input-event', (_, { key, control, meta }) => {
    window.webContents.setIgnoreMenuShortcuts(!SHARED_KEYS.has(key))
    if (key === 'w' && (control || meta)) window.close()
  })
  window.webContents.on('render-process-gone', close)
  main.once('closed', close)
  window.once('closed', () => {
    main.off('closed', close)
    help = undefined
  })
  return window
}

export function showHelp(main: BrowserWindow, topic: HelpTopic): void {
  help ??= createHelpWindow(main)
  // A load that fails has been cut short by the next one, or by closing.
  help.loadURL(`${PAGE_URL}help.html#${HELP_TOPICS[topic]}`).catch(() => undefined)
  if (help.isMinimized()) help.restore()
  help.focus()
}
