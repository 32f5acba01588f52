/** Indexes from here on are not kept, so the host is asked each time. */
const MOST_KEPT: u32 = 4096

/** What the host has said for each small index; 0 where it has not been asked. */
@unmanaged
export class Table {
  private values: usize = 0
  private size: u32 = 0

  at(index: u32): usize {
    return index < this.size ? load<usize>(this.values + ((<usize>index) << 2)) : 0
  }

  keep(index: u32, value: usize): void {
    if (index >= MOST_KEPT) return
    if (index >= this.size) {
      const size = 2 * index + 3
      const values = heap.alloc((<usize>size) << 2)
      memory.fill(values, 0, (<usize>size) << 2)
      memory.copy(values, this.values, (<usize>this.size) << 2)
      this.values = values
      this.size = size
    }
    store<usize>(this.values + ((<usize>index) << 2), value)
  }
}
