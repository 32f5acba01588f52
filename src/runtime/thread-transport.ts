import { setFlagsFromString } from 'node:v8'
import { Worker } from 'node:worker_threads'
import type { Spawn } from './transport'

/** With a limit, a thread that runs out of memory ends alone and not with the whole process. */
const HEAP_LIMIT_MB = 2048
const SPARING_FROM_BYTES = 330e6

let early: Worker | undefined
let isSparing = false

function newThread(entry: URL | string): Worker {
  return new Worker(entry, { resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB } })
}

/** Starts the first thread before any pool asks for it. It keeps no process alive, and is forgotten if it fails. */
export function startThreadEarly(entry: URL | string): void {
  early = newThread(entry).on('error', () => (early = undefined))
  early.unref()
}

/** `entry` is the built `worker/thread-entry`. */
export function threadSpawner(entry: URL | string): Spawn {
  return ({ onMessage, onExit }) => {
    const worker = early ?? newThread(entry)
    early = undefined
    worker.ref()
    let reason: string | undefined
    worker.once('message', tuneForSolving)
    worker.on('message', onMessage)
    worker.on('message', spareMemory)
    worker.on('error', (error: Error) => (reason = error.message))
    worker.on('exit', (code) => onExit(reason ?? `exit code ${code}`))
    return { send: (message) => worker.postMessage(message), kill: () => void worker.terminate() }
  }
}

/**
 * With a solver on every core, the compiler's and the collector's own threads compete with them.
 * This waits for a worker's first answer: once a flag has changed, V8 turns down all saved bytecode, Node's own too.
 */
function tuneForSolving(): void {
  if (isSparing) return
  // Inlining less and, on Node 20, optimising later take a third off a short sweep's CPU time.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150')
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString('--interrupt-budget=600000')
  // Left alone, a heap grows to several times what it holds.
  setFlagsFromString('--heap-growing-percent=100')
}

/** Collects more often once the process is large. Before that it would find little: a solver is still filling its caches. */
function spareMemory(): void {
  if (isSparing || process.memoryUsage.rss() < SPARING_FROM_BYTES) return
  isSparing = true
  setFlagsFromString('--heap-growing-percent=40')
}
