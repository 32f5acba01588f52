import { LRUCache } from 'lru-cache'
import type { Reply } from '../ipc/wire'
import type { DiskCache } from '../storage/disk-cache'
import type { Pool } from './pool'
import { PRIORITY, type Task } from './task'

const ENTRIES_IN_MEMORY = 60_000

export interface Waiter {
  priority(): number
  /** `isFresh` is true only for the waiter whose request started the work. */
  settle(reply: Reply, isFresh: boolean): void
}

/** Work by content key, done once: whoever asks later gets it from the cache, or joins the task under way. */
export class SharedWork<Value> {
  private memory = new LRUCache<string, { readonly value: Value }>({ max: ENTRIES_IN_MEMORY })
  private readonly underWay = new Map<string, Waiter[]>()

  constructor(
    private readonly pool: Pool,
    private readonly disk: DiskCache<Value> | null,
  ) {}

  /** A game larger than the cache would push out its own results, and be solved again on every edit. */
  makeRoomFor(entries: number): void {
    if (this.memory.max >= entries * 1.5) return
    const kept = this.memory.dump()
    this.memory = new LRUCache({ max: entries * 2 })
    this.memory.load(kept)
  }

  /** Brings into memory what the disk holds of these keys. */
  async recall(keys: readonly string[]): Promise<void> {
    this.makeRoomFor(keys.length)
    const entries = await this.disk?.read(keys.filter((key) => !this.memory.has(key)))
    for (const [key, value] of entries ?? []) this.memory.set(key, { value })
  }

  has(key: string): boolean {
    return this.memory.has(key)
  }

  /** Settles the waiter at once where the answer is known. After a join, the pool needs a review. */
  ask(
    key: string,
    work: Pick<Task, 'request' | 'input' | 'lane'>,
    waiter: Waiter,
  ): 'known' | 'joined' | 'queued' {
    const known = this.memory.get(key)
    if (known) {
      waiter.settle(known, false)
      return 'known'
    }
    if (this.underWay.get(key)?.push(waiter)) return 'joined'
    const waiters = [waiter]
    this.underWay.set(key, waiters)
    this.pool.add({
      ...work,
      priority: () =>
        waiters.reduce<number>((most, each) => Math.min(most, each.priority()), PRIORITY.unwanted),
      settle: (reply) => {
        this.underWay.delete(key)
        if ('value' in reply) this.keep(key, reply.value as Value)
        waiters.forEach((each, index) => each.settle(reply, index === 0))
      },
    })
    return 'queued'
  }

  private keep(key: string, value: Value): void {
    this.memory.set(key, { value })
    this.disk?.add(key, value)
  }
}
