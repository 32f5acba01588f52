import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron'
import { CHANNELS, COMMANDS_ARGUMENT, EVENTS_ARGUMENT } from '../ipc/channels'
import type { Bridge } from '../ipc/wire'

function oneForEach<T>(argument: string, make: (name: string) => T): Record<string, T> {
  const names = process.argv.find((candidate) => candidate.startsWith(argument))?.slice(argument.length)
  return Object.fromEntries((names?.split(',') ?? []).map((name) => [name, make(name)]))
}

const bridge: Bridge = {
  commands: oneForEach(
    COMMANDS_ARGUMENT,
    (name) => (ticket: number, input: unknown) => ipcRenderer.invoke(CHANNELS.command, name, ticket, input),
  ),
  events: oneForEach(EVENTS_ARGUMENT, (name) => (listener: (json: string) => void) => {
    const forward = (_: IpcRendererEvent, json: string): void => listener(json)
    ipcRenderer.on(CHANNELS.event(name), forward)
    return () => void ipcRenderer.off(CHANNELS.event(name), forward)
  }),
  cancel: (ticket) => ipcRenderer.send(CHANNELS.cancel, ticket),
  pathOf: (file) => webUtils.getPathForFile(file),
  onProgress: (listener) => {
    ipcRenderer.on(CHANNELS.progress, (_, ticket: number, progress: unknown) => listener(ticket, progress))
  },
}

contextBridge.exposeInMainWorld('counterweight', bridge)
