import type { Reply } from '../ipc/wire'
import type { FromWorker } from '../worker/protocol'
import { PRIORITY, type Task } from './task'
import type { Spawn, WorkerHandle } from './transport'

/** The working data, the baseline and a few recent variants. */
const DOCUMENTS_KEPT = 6

/** How long a worker may stay in stale work. Replacing it any sooner would throw warm caches away too often. */
const STALE_GRACE_MS = 2000

export interface SlotEvents {
  /** `replies` answer the first of the tasks. */
  readonly onDone: (tasks: readonly Task[], replies: readonly Reply[]) => void
  readonly onDeath: (tasks: readonly Task[], reason: string) => void
}

/** One place in the pool. Its worker starts when first needed, and again after it has died. */
export class WorkerSlot {
  tasks: readonly Task[] = []
  startedAt = 0
  private worker: WorkerHandle | null = null
  /** The keys of the documents that the worker holds, least recently used first. */
  private readonly documents = new Set<string>()
  private staleTimer: NodeJS.Timeout | undefined

  constructor(
    private readonly spawn: Spawn,
    private readonly events: SlotEvents,
  ) {}

  get isIdle(): boolean {
    return this.tasks.length === 0
  }

  start(): WorkerHandle {
    if (this.worker) return this.worker
    const worker: WorkerHandle = this.spawn({
      onMessage: (message) => {
        if (worker === this.worker) this.receive(message)
      },
      onExit: (reason) => {
        if (worker === this.worker) this.events.onDeath(this.stop(), reason)
      },
    })
    return (this.worker = worker)
  }

  assign(tasks: readonly Task[]): void {
    const { job, options, documents: needed } = tasks[0].request
    const documents = needed.map(({ key, text }) => {
      const isKnown = this.documents.delete(key)
      this.documents.add(key)
      return isKnown ? { key } : { key, text }
    })
    const forget = [...this.documents].slice(0, -Math.max(DOCUMENTS_KEPT, needed.length))
    for (const key of forget) this.documents.delete(key)
    this.tasks = tasks
    this.startedAt = performance.now()
    this.start().send({
      type: 'run',
      job,
      documents,
      forget,
      options,
      inputs: tasks.map(({ input }) => input),
    })
  }

  /** Asks the worker to leave work that nobody wants, and ends it if it is still at it after the grace period. */
  review(): void {
    if (this.staleTimer || !this.isStale()) return
    this.worker?.send({ type: 'cancel' })
    this.staleTimer = setTimeout(() => {
      this.staleTimer = undefined
      if (this.isStale()) this.events.onDone(this.stop(), [])
    }, STALE_GRACE_MS)
  }

  /** Gives the tasks that it had in hand. */
  stop(): readonly Task[] {
    const { worker } = this
    this.worker = null
    this.documents.clear()
    worker?.kill()
    return this.release()
  }

  private isStale(): boolean {
    return !this.isIdle && this.tasks.every((task) => task.priority() === PRIORITY.unwanted)
  }

  private release(): readonly Task[] {
    const { tasks } = this
    this.tasks = []
    clearTimeout(this.staleTimer)
    this.staleTimer = undefined
    return tasks
  }

  private receive(message: FromWorker): void {
    if (message.type === 'done') this.events.onDone(this.release(), message.replies)
    else this.tasks[0]?.progress?.(message.progress)
  }
}
