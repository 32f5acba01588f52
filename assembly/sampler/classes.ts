import * as host from './host'

/** Larger answers are not kept, so the host is asked each time. */
const MAX_ANSWERS: u32 = 4096

/** Which answers to a question the rules cannot tell apart. All questions about one fact share it. */
@unmanaged
export class Classes {
  /** For each answer its class plus 1, or 0. */
  private known: usize = 0
  private size: u32 = 0

  /** Negative for an answer that has none. */
  of(question: i32, answer: u32): i32 {
    const known = answer < this.size ? <i32>load<u16>(this.known + ((<usize>answer) << 1)) : 0
    return known > 0 ? known - 1 : this.ask(question, answer)
  }

  private ask(question: i32, answer: u32): i32 {
    const found = host.classOf(question, answer)
    if (answer >= MAX_ANSWERS) return found
    if (answer >= this.size) {
      this.known = grown(this.known, (<usize>this.size) << 1, (<usize>answer + 1) << 2)
      this.size = 2 * (answer + 1)
    }
    store<u16>(this.known + ((<usize>answer) << 1), found + 1)
    return found
  }
}

/** A larger copy, filled up with zeros. */
export function grown(from: usize, bytes: usize, toBytes: usize): usize {
  const to = heap.alloc(toBytes)
  memory.fill(to, 0, toBytes)
  memory.copy(to, from, bytes)
  return to
}
