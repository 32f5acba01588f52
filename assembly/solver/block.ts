import { tooLarge } from './host'
import { addScaled, cell, clear, sum } from './kernels'
import { Arena, MAX_CELLS } from './memory'

export const ROWS = 0
export const COLUMNS = 1

/**
 * Chances over a rectangle of two indexes, one for each fighter. `row` and `column` are those of the
 * first cell. Blocks are never written once they are filled, so one can be a view of another.
 */
@unmanaged
export class Block {
  at: usize = 0
  stride: i32 = 0
  row: i32 = 0
  rows: i32 = 1
  column: i32 = 0
  columns: i32 = 0
  /** The blocks that have been made of this one, each with its `maker` and the `next` of them. */
  private made: Block | null = null
  private maker: usize = 0
  private next: Block | null = null

  static zeros(arena: Arena, row: i32, rowEnd: i32, column: i32, columnEnd: i32): Block {
    if (<i64>(rowEnd - row) * (columnEnd - column) > MAX_CELLS) tooLarge()
    const count = (rowEnd - row) * (columnEnd - column)
    const block = arena.make<Block>()
    block.at = arena.take(cell(0, count))
    block.stride = columnEnd - column
    block.cover(row, rowEnd, column, columnEnd)
    clear(block.at, count)
    return block
  }

  start(direction: i32): i32 {
    return direction === ROWS ? this.row : this.column
  }

  end(direction: i32): i32 {
    return direction === ROWS ? this.row + this.rows : this.column + this.columns
  }

  address(row: i32, column: i32): usize {
    return cell(this.at, (row - this.row) * this.stride + column - this.column)
  }

  /** Where a row begins, counting the block's own rows from 0. */
  line(index: i32): usize {
    return cell(this.at, index * this.stride)
  }

  part(arena: Arena, row: i32, rowEnd: i32, column: i32, columnEnd: i32): Block {
    const part = arena.make<Block>()
    part.at = this.address(row, column)
    part.stride = this.stride
    part.cover(row, rowEnd, column, columnEnd)
    return part
  }

  /** A view in which every index along a direction is lower by `amount`, cut to those from `start` up to `end`. */
  lowered(arena: Arena, direction: i32, start: i32, end: i32, amount: i32): Block {
    if (direction === ROWS) {
      const part = this.part(arena, start + amount, end + amount, this.column, this.end(COLUMNS))
      part.row = start
      return part
    }
    const part = this.part(arena, this.row, this.end(ROWS), start + amount, end + amount)
    part.column = start
    return part
  }

  madeBy(maker: usize): Block | null {
    let block = this.made
    while (block && block.maker !== maker) block = block.next
    return block
  }

  remember(maker: usize, made: Block): Block {
    made.maker = maker
    made.next = this.made
    this.made = made
    return made
  }

  sum(): f64 {
    if (this.stride === this.columns) return sum(this.at, this.rows * this.columns)
    let total: f64 = 0
    for (let i = 0; i < this.rows; i++) total += sum(this.line(i), this.columns)
    return total
  }

  /** Of one row or column. */
  sumAt(direction: i32, index: i32): f64 {
    if (direction === ROWS) return sum(this.line(index - this.row), this.columns)
    let total: f64 = 0
    for (let i = 0; i < this.rows; i++) total += load<f64>(cell(this.line(i), index - this.column))
    return total
  }

  /** Adds `scale` times a block that this one covers. */
  add(from: Block, scale: f64): void {
    const to = this.address(from.row, from.column)
    if (this.stride === from.columns && from.stride === from.columns)
      return addScaled(to, from.at, from.rows * from.columns, scale)
    for (let i = 0; i < from.rows; i++)
      addScaled(cell(to, i * this.stride), from.line(i), from.columns, scale)
  }

  /** Cuts off all but empty edges that together hold no more than `allowance`, and gives what they held. */
  trim(allowance: f64): f64 {
    return this.trimEnds(ROWS, allowance / 4) + this.trimEnds(COLUMNS, allowance / 4)
  }

  private trimEnds(direction: i32, allowance: f64): f64 {
    let start = this.start(direction)
    let end = this.end(direction)
    let low: f64 = 0
    let high: f64 = 0
    for (let edge: f64; start < end - 1 && low + (edge = this.sumAt(direction, start)) <= allowance; start++)
      low += edge
    for (let edge: f64; start < end - 1 && high + (edge = this.sumAt(direction, end - 1)) <= allowance; end--)
      high += edge
    if (direction === ROWS) {
      this.at = this.address(start, this.column)
      this.cover(start, end, this.column, this.end(COLUMNS))
    } else {
      this.at = this.address(this.row, start)
      this.cover(this.row, this.end(ROWS), start, end)
    }
    return low + high
  }

  private cover(row: i32, rowEnd: i32, column: i32, columnEnd: i32): void {
    this.row = row
    this.rows = rowEnd - row
    this.column = column
    this.columns = columnEnd - column
    this.made = null
  }
}
