import { PRIORITY, type Task } from './task'

const LARGEST_BATCH = 64

type Lanes = Map<string | null, Task[]>

/** Waiting tasks, by priority and then by lane, and which worker each lane is pinned to. */
export class TaskQueue {
  private levels: Lanes[] = TaskQueue.emptyLevels()
  private readonly owners = new Map<string | null, number>()

  constructor(private readonly workers: number) {}

  private static emptyLevels(): Lanes[] {
    return Array.from({ length: PRIORITY.unwanted }, (): Lanes => new Map())
  }

  /** Returns false, and queues nothing, if the task is stale or cancelled. */
  add(task: Task, end: 'back' | 'front' = 'back'): boolean {
    const lanes: Lanes | undefined = this.levels[task.priority()]
    const tasks = lanes?.get(task.lane)
    if (!tasks) lanes?.set(task.lane, [task])
    else if (end === 'back') tasks.push(task)
    else tasks.unshift(task)
    return lanes !== undefined
  }

  drain(): Task[] {
    const tasks = this.levels.flatMap((lanes) => [...lanes.values()].flat())
    this.levels = TaskQueue.emptyLevels()
    return tasks
  }

  /** The most urgent batch from `worker`'s own lanes, from unowned lanes, or from a worker it may steal from. */
  take(worker: number, mayStealFrom: (owner: number) => boolean, mayTakeLong: boolean): Task[] {
    for (const lanes of this.levels) {
      let stolen: string | null | undefined
      for (const [lane, [first]] of lanes) {
        if (first.request.isLong && !mayTakeLong) continue
        const owner = this.owners.get(lane) ?? worker
        if (owner === worker) {
          if (lane !== null && !first.request.isLong) this.owners.set(lane, worker)
          return this.batchFrom(lanes, lane)
        }
        // Steal the last lane, which its owner would reach latest.
        if (mayStealFrom(owner)) stolen = lane
      }
      if (stolen !== undefined) return this.batchFrom(lanes, stolen)
    }
    return []
  }

  private batchFrom(lanes: Lanes, lane: string | null): Task[] {
    const tasks = lanes.get(lane)!
    // Near the end, leave some for idle workers to steal.
    const share = lanes.size < this.workers ? Math.ceil(tasks.length / this.workers) : tasks.length
    // A task that may have killed a worker goes alone, so that a second death is known to be its fault.
    const limit = tasks[0].deaths ? 1 : Math.min(share, LARGEST_BATCH)
    let size = 1
    while (size < limit && tasks[size].request === tasks[0].request && !tasks[size].deaths) size++
    if (size === tasks.length) lanes.delete(lane)
    return tasks.splice(0, size)
  }
}
