import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { DISPLAY_PACKAGES, ensureSystemPackages } from './system-packages'

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** Where there is no display, starts an Xvfb and points DISPLAY at it. Returns the way to stop it. */
export async function ensureDisplay(): Promise<() => void> {
  if (hasDisplay()) return () => {}
  ensureSystemPackages(DISPLAY_PACKAGES)
  // With -displayfd the server picks a free display, and writes its number once it is ready.
  const options = ['-displayfd', '3', '-screen', '0', '2560x1440x24', '-nolisten', 'tcp', '-noreset']
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] })
  const number = await new Promise<string>((resolve, reject) => {
    const fail = (): void => reject(new Error('There is no display, and Xvfb could not be started.'))
    server.once('error', fail).once('exit', fail)
    // The line's end comes in a write of its own, and Xvfb exits if the pipe is closed before it.
    createInterface(server.stdio[3] as Readable).once('line', resolve)
  })
  process.env.DISPLAY = `:${number}`
  // Or it would keep this process from ever reaching its exit.
  server.stdio[3]?.destroy()
  server.unref()
  const stop = (): void => void server.kill()
  process.once('exit', stop)
  return stop
}
