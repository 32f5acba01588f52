/** Every request from the window to the main process comes through here. Its sender and its input are checked. */
import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { z } from 'zod'
import { CHANNELS, COMMANDS_ARGUMENT, EVENTS_ARGUMENT } from '../ipc/channels'
import { gather } from '../ipc/define'
import { escapeKeys, restoreKeys } from '../ipc/keys'
import { toWireError, type Reply } from '../ipc/wire'
import type { Handler } from './handler'
import { isOurPage } from './security'
import type { Workbench } from './workbench'

const handlerFiles = import.meta.glob<readonly Handler[]>('./handlers/*.ts', {
  eager: true,
  import: 'default',
})
const handlers = new Map(
  Object.values(handlerFiles)
    .flat()
    .map((handler) => [handler.command.name, handler]),
)
const events = gather(import.meta.glob<object>('../ipc/commands/*.ts', { eager: true }), 'event')

/** Tells the preload script which functions to offer. */
export const BRIDGE_ARGUMENTS = [
  COMMANDS_ARGUMENT + [...handlers.keys()].join(','),
  EVENTS_ARGUMENT + [...events.keys()].join(','),
]

export function openGateway(workbench: Workbench): void {
  const { webContents } = workbench.window
  const calls = new Map<unknown, AbortController>()

  function isTrusted({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
    return sender === webContents && senderFrame?.parent === null && isOurPage(senderFrame.url)
  }

  async function answer(name: string, ticket: unknown, input: unknown, signal: AbortSignal): Promise<Reply> {
    const handler = handlers.get(name)
    if (!handler) throw new Error(`There is no command "${name}".`)
    const parsed = handler.command.input.safeParse(restoreKeys(input))
    if (!parsed.success)
      throw new Error(`The command "${name}" was refused. ${z.prettifyError(parsed.error)}`)
    let progressSent = 0
    const progress = (value: unknown): void => {
      if (signal.aborted) return
      webContents.send(CHANNELS.progress, ticket, escapeKeys(value))
      progressSent++
    }
    const run = { options: workbench.solveOptions, signal }
    const value = escapeKeys(await handler.run(parsed.data, { workbench, progress, run }))
    return progressSent > 0 ? { value, progressSent } : { value }
  }

  function abortAll(): void {
    for (const controller of calls.values()) controller.abort()
    calls.clear()
  }

  ipcMain.handle(
    CHANNELS.command,
    async (event, name: string, ticket: unknown, input: unknown): Promise<Reply> => {
      if (!isTrusted(event))
        return { error: toWireError(new Error('Only the app’s own page may send commands.')) }
      const controller = new AbortController()
      calls.set(ticket, controller)
      try {
        return await answer(name, ticket, input, controller.signal)
      } catch (error) {
        return { error: toWireError(error) }
      } finally {
        if (calls.get(ticket) === controller) calls.delete(ticket)
      }
    },
  )
  ipcMain.on(CHANNELS.cancel, (event, ticket: unknown) => {
    if (isTrusted(event)) calls.get(ticket)?.abort()
  })
  webContents.on('did-navigate', abortAll).on('render-process-gone', abortAll).on('destroyed', abortAll)
}
