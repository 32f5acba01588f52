import { dialog } from 'electron'
import { PAGE_URL } from './security'
import type { Workbench } from './workbench'

const MAX_CRASHES_A_MINUTE = 3

/** The project lives in this process, so a page that crashes only needs loading again. */
export function loadPage(workbench: Workbench): void {
  const { window } = workbench
  let crashes: number[] = []
  // A load that fails has been cut short by a crash or by closing, and both are dealt with.
  const load = (): void => void window.loadURL(PAGE_URL).catch(() => undefined)

  async function recover(): Promise<void> {
    crashes = [...crashes.filter((time) => Date.now() - time < 60_000), Date.now()]
    await workbench.session?.project.flush()
    if (crashes.length > MAX_CRASHES_A_MINUTE) {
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
