import { InputError } from '../core/problem'
import { cancelled, toWireError, type Reply } from '../ipc/wire'
import { TaskQueue } from './queue'
import type { Task } from './task'
import type { Spawn } from './transport'
import { WorkerSlot } from './worker-slot'

const MAX_DEATHS = 3

/** Once a worker has been busy this long, others may take the urgent tasks of its lanes. */
const HELD_UP_MS = 100

const DROPPED: Reply = { error: toWireError(cancelled()) }

/** Hands tasks to workers, most urgent first, and redoes the work of any that dies. */
export class Pool {
  private readonly slots: readonly WorkerSlot[]
  private readonly queue: TaskQueue
  private isDispatchDue = false
  private isClosed = false

  constructor(
    spawn: Spawn,
    size: number,
    private readonly onDeath?: (reason: string) => void,
  ) {
    const events = { onDone: this.finish.bind(this), onDeath: this.retry.bind(this) }
    this.slots = Array.from({ length: size }, () => new WorkerSlot(spawn, events))
    this.queue = new TaskQueue(size)
  }

  warmUp(): void {
    for (const slot of this.slots) slot.start()
  }

  add(task: Task, end: 'back' | 'front' = 'back'): void {
    if (this.isClosed || !this.queue.add(task, end)) return task.settle(DROPPED)
    if (this.isDispatchDue) return
    // Later, so that tasks added together are ranked and batched together.
    this.isDispatchDue = true
    queueMicrotask(() => {
      this.isDispatchDue = false
      this.dispatch()
    })
  }

  /** Reads every priority again, after a cancellation or a change of focus. */
  review(): void {
    for (const task of this.queue.drain()) this.add(task)
    for (const slot of this.slots) slot.review()
  }

  close(): void {
    this.isClosed = true
    for (const task of [...this.queue.drain(), ...this.slots.flatMap((slot) => slot.stop())])
      task.settle(DROPPED)
  }

  private dispatch(): void {
    const now = performance.now()
    this.offer((owner) => !this.slots[owner].isIdle && now - this.slots[owner].startedAt > HELD_UP_MS)
    this.offer(() => true)
  }

  private offer(mayStealFrom: (owner: number) => boolean): void {
    for (const [index, slot] of this.slots.entries()) {
      if (!slot.isIdle) continue
      const long = this.slots.filter(({ tasks }) => tasks[0]?.request.isLong).length
      const tasks = this.queue.take(index, mayStealFrom, long < Math.max(1, this.slots.length - 1))
      if (tasks.length === 0) continue
      try {
        slot.assign(tasks)
      } catch (error) {
        this.retry(slot.stop(), (error as Error).message)
      }
    }
  }

  private finish(tasks: readonly Task[], replies: readonly Reply[]): void {
    for (const task of tasks.slice(replies.length).reverse()) this.add(task, 'front')
    // Work that was given up as stale may be wanted again by now. If it is not, `add` drops it.
    const isGivenUp = (reply: Reply): boolean => 'error' in reply && reply.error.kind === 'cancelled'
    replies.forEach((reply, index) => isGivenUp(reply) && this.add(tasks[index], 'front'))
    this.dispatch()
    replies.forEach((reply, index) => isGivenUp(reply) || tasks[index].settle(reply))
  }

  private retry(tasks: readonly Task[], reason: string): void {
    this.onDeath?.(reason)
    for (const task of tasks.toReversed()) {
      task.deaths = (task.deaths ?? 0) + 1
      if (task.deaths < MAX_DEATHS) this.add(task, 'front')
      else {
        const message = `The solver stopped ${MAX_DEATHS} times (${reason}), most likely for lack of memory. Try the sampled method.`
        task.settle({ error: toWireError(new InputError(message)) })
      }
    }
    queueMicrotask(() => this.dispatch())
  }
}
