import { setFlagsFromString } from 'node:v8'
import { Worker } from 'node:worker_threads'
import type { Spawn } from './transport'

/** With a limit, a thread that runs out of memory ends alone and not with the whole process. */
const HEAP_LIMIT_MB = 2048

/** `entry` is the built `worker/thread-entry`. */
export function threadSpawner(entry: URL | string): Spawn {
  tuneForSolving()
  return ({ onMessage, onExit }) => {
    const worker = new Worker(entry, { resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB } })
    let reason: string | undefined
    worker.on('message', onMessage)
    worker.on('error', (error: Error) => (reason = error.message))
    worker.on('exit', (code) => onExit(reason ?? `exit code ${code}`))
    return { send: (message) => worker.postMessage(message), kill: () => void worker.terminate() }
  }
}

/** With a solver on every core, the compiler's and the collector's own threads compete with them. */
function tuneForSolving(): void {
  // Inlining less and, on Node 20, optimising later take a third off a short sweep's CPU time.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150')
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString('--interrupt-budget=600000')
  // Nearly all that a solver keeps at first is in its caches, so collecting any sooner finds nothing.
  setFlagsFromString('--initial-old-space-size=100')
  // Left alone, the heap of a long sweep grows to several times what it holds.
  setFlagsFromString('--heap-growing-percent=40')
}
