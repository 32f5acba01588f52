/** A state's chance, and that chance times the mean number of turns that led to it, come before its cells. */
const CHANCE = 0
const TURNS = 1
const CELLS = 2

/** Different states of one battle, each with the chance of reaching it. They are kept in the order first added. */
export class StateSet {
  size = 0
  private rows: Float64Array
  private hashes = new Int32Array(4)
  /** An open hash table of positions, from 1. */
  private table = new Int32Array(8)
  private readonly width: number

  constructor(cellCount: number) {
    this.width = CELLS + cellCount
    this.rows = new Float64Array(this.hashes.length * this.width)
  }

  /** `words` is the memory of `cells`. */
  add(cells: Float64Array, words: Int32Array, chance: number, turns: number): void {
    if (this.size === this.hashes.length) this.grow()
    let hash = 0
    for (let i = 0; i < words.length; i += 2)
      hash = Math.imul(((hash << 13) | (hash >>> 19)) ^ words[i] ^ words[i + 1], 0x9e3779b1)
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b)
    hash ^= hash >>> 15
    const { table, rows, width } = this
    let slot = hash & (table.length - 1)
    while (
      table[slot] !== 0 &&
      !(this.hashes[table[slot] - 1] === hash && this.holds(table[slot] - 1, cells))
    )
      slot = (slot + 1) & (table.length - 1)
    if (table[slot] === 0) {
      this.hashes[this.size] = hash
      rows.set(cells, this.size * width + CELLS)
      table[slot] = ++this.size
    }
    const row = (table[slot] - 1) * width
    rows[row + CHANCE] += chance
    rows[row + TURNS] += turns
  }

  chanceAt(position: number): number {
    return this.rows[position * this.width + CHANCE]
  }

  turnsAt(position: number): number {
    return this.rows[position * this.width + TURNS]
  }

  cellsAt(position: number): Float64Array {
    return this.rows.subarray(position * this.width + CELLS, (position + 1) * this.width)
  }

  private holds(position: number, cells: Float64Array): boolean {
    const first = position * this.width + CELLS
    for (let i = 0; i < cells.length; i++) if (this.rows[first + i] !== cells[i]) return false
    return true
  }

  private grow(): void {
    const { rows, hashes } = this
    this.rows = new Float64Array(2 * rows.length)
    this.rows.set(rows)
    this.hashes = new Int32Array(2 * hashes.length)
    this.hashes.set(hashes)
    const table = (this.table = new Int32Array(2 * this.table.length))
    hashes.forEach((hash, position) => {
      let slot = hash & (table.length - 1)
      while (table[slot] !== 0) slot = (slot + 1) & (table.length - 1)
      table[slot] = position + 1
    })
  }
}
