import { setFlagsFromString } from 'node:v8'
import { Worker } from 'node:worker_threads'
import type { Spawn } from './transport'

/** With a limit, a thread that runs out of memory ends alone and not with the whole process. */
const HEAP_LIMIT_MB = 2048
/** Half the usual. V8 starts a full collection as soon as a heap has less room left than its young generation takes. */
const YOUNG_LIMIT_MB = 24
/**
 * How far a heap may grow between collections, by the size of the process. While that is small a collection
 * finds little, as a solver is still filling its caches.
 */
const FIRST_HEAP_GROWTH = 300
const LATER_HEAP_GROWTH = [
  { fromBytes: 250e6, percent: 150 },
  { fromBytes: 360e6, percent: 45 },
]

let early: Worker | undefined
let growthStage = 0
let threadsLoading = 0

function newThread(entry: URL | string): Worker {
  return new Worker(entry, {
    resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB, maxYoungGenerationSizeMb: YOUNG_LIMIT_MB },
  })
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
    threadsLoading++
    // A thread's first message only says that it has loaded the engine.
    worker.once('message', () => {
      if (--threadsLoading === 0) tuneForSolving()
      worker.on('message', onMessage).on('message', spareMemory)
    })
    worker.on('error', (error: Error) => (reason = error.message))
    worker.on('exit', (code) => onExit(reason ?? `exit code ${code}`))
    return { send: (message) => worker.postMessage(message), kill: () => void worker.terminate() }
  }
}

/**
 * With a solver on every core, the compiler's and the collector's own threads compete with them.
 * This waits until every thread has loaded: once a flag has changed, V8 turns down all saved bytecode, Node's own too.
 */
export function tuneForSolving(): void {
  // Inlining less and, on Node 20, optimising later take a third off a short sweep's CPU time.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150')
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString('--interrupt-budget=400000')
  // A thread that collects its own young garbage waits for no helper that has no core.
  setFlagsFromString('--no-parallel-scavenge')
  if (growthStage === 0) setFlagsFromString(`--heap-growing-percent=${FIRST_HEAP_GROWTH}`)
}

function spareMemory(): void {
  const next = LATER_HEAP_GROWTH.at(growthStage)
  if (!next || process.memoryUsage.rss() < next.fromBytes) return
  growthStage++
  setFlagsFromString(`--heap-growing-percent=${next.percent}`)
}
