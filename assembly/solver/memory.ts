// Nothing is ever freed: the host replaces the whole instance once it has grown large. Memory may hold anything at first.
import { tooLarge } from './host'

/** No arena or table may pass this, which keeps a fight that is too large from taking the machine with it. */
export const MAX_CELLS = 24_000_000
const CHUNK_BYTES: usize = 1 << 20

@unmanaged
class Chunk {
  at: usize = 0
  size: usize = 0
  next: Chunk | null = null
}

/** Memory that is handed out piece by piece, and taken back all at once. */
@unmanaged
export class Arena {
  private first: Chunk = new Chunk()
  private chunk: Chunk | null = null
  private top: usize = 0
  private end: usize = 0
  private taken: usize = 0

  reset(): void {
    this.chunk = this.first
    this.top = this.end = this.taken = 0
  }

  @inline
  take(bytes: usize): usize {
    bytes = (bytes + 15) & ~15
    this.taken += bytes
    if (this.taken > 8 * MAX_CELLS) tooLarge()
    if (this.top + bytes > this.end) this.moveOn(bytes)
    this.top += bytes
    return this.top - bytes
  }

  /** Its fields hold whatever was there before. */
  make<T>(): T {
    return changetype<T>(this.take(offsetof<T>()))
  }

  private moveOn(bytes: usize): void {
    let chunk = changetype<Chunk>(this.chunk)
    do {
      if (!chunk.next) {
        const added = new Chunk()
        added.size = max(CHUNK_BYTES, bytes + (bytes >> 1))
        added.at = heap.alloc(added.size)
        chunk.next = added
      }
      chunk = changetype<Chunk>(chunk.next)
    } while (chunk.size < bytes)
    this.chunk = chunk
    this.top = chunk.at
    this.end = chunk.at + chunk.size
  }
}

/** A list of doubles that keeps its contents as it grows. */
@unmanaged
export class Cells {
  at: usize = 0
  private capacity: i32 = 0

  /** Where the first `count` are. */
  reserve(count: i32): usize {
    if (count > this.capacity) this.grow(count)
    return this.at
  }

  private grow(count: i32): void {
    if (count > MAX_CELLS) tooLarge()
    const capacity = 16 + count + (count >> 1)
    const at = heap.alloc((<usize>capacity) << 3)
    memory.copy(at, this.at, (<usize>this.capacity) << 3)
    this.at = at
    this.capacity = capacity
  }
}

/** For one operation at a time. */
export const scratch = new Cells()
