import { Worker } from 'node:worker_threads'
import type { Spawn } from './transport'

/** With a limit, a thread that runs out of memory ends alone and not with the whole process. */
const HEAP_LIMIT_MB = 2048

/** `entry` is the built `worker/thread-entry`. */
export function threadSpawner(entry: URL | string): Spawn {
  return ({ onMessage, onExit }) => {
    const worker = new Worker(entry, { resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB } })
    let reason: string | undefined
    worker.on('message', onMessage)
    worker.on('error', (error: Error) => (reason = error.message))
    worker.on('exit', (code) => onExit(reason ?? `exit code ${code}`))
    return { send: (message) => worker.postMessage(message), kill: () => void worker.terminate() }
  }
}
