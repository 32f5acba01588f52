import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Heap } from '../../../src/core/combat/exact/heap'
import { simdKernels } from '../../../src/core/combat/exact/kernels'

function eachCell(at, stride, rows, columns, visit) {
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++) visit(at + row * stride + column, row, column)
}

/** Each kernel as plainly as it can be said. */
function scalarKernels(cells) {
  const weigh = (rectangle, weightOf) => {
    let total = 0
    eachCell(...rectangle, (at, row, column) => (total += cells[at] * weightOf(row, column)))
    return total
  }
  return {
    clear: (at, count) => void cells.fill(0, at, at + count),
    sum: (...rectangle) => weigh(rectangle, () => 1),
    weighRows: (...args) => weigh(args.slice(0, 4), (row) => cells[args[4] + row]),
    weighColumns: (...args) => weigh(args.slice(0, 4), (_, column) => cells[args[4] + column]),
    addScaled: (to, toStride, from, stride, rows, columns, scale) =>
      eachCell(
        from,
        stride,
        rows,
        columns,
        (at, row, column) => (cells[to + row * toStride + column] += scale * cells[at]),
      ),
    moveRows: (to, toStride, from, stride, rows, columns, moves) =>
      eachCell(from, stride, rows, columns, (at, row, column) => {
        cells[to + cells[moves + 2 * row] * toStride + column] += cells[moves + 2 * row + 1] * cells[at]
      }),
    moveColumns: (to, toStride, from, stride, rows, columns, moves) =>
      eachCell(from, stride, rows, columns, (at, row, column) => {
        cells[to + row * toStride + cells[moves + 2 * column]] += cells[moves + 2 * column + 1] * cells[at]
      }),
    convolveRows: (to, toStride, width, from, stride, rows, columns, taps, tapCount) =>
      eachCell(to, toStride, rows, width, (at, row, column) => {
        for (let tap = 0; tap < tapCount; tap++) {
          const source = column + cells[taps + 2 * tap]
          if (source >= 0 && source < columns)
            cells[at] += cells[taps + 2 * tap + 1] * cells[from + row * stride + source]
        }
      }),
  }
}

const [FROM, TO, MOVES, TAPS, SCRATCH, SIZE] = [3, 401, 800, 900, 1000, 1200]

const shapes = fc.record({
  rows: fc.integer({ min: 1, max: 5 }),
  columns: fc.integer({ min: 1, max: 45 }),
  width: fc.integer({ min: 1, max: 45 }),
  gap: fc.integer({ min: 0, max: 2 }),
  offsets: fc.uniqueArray(fc.integer({ min: -50, max: 50 }), { minLength: 1, maxLength: 12 }),
})

const ARGUMENTS = {
  clear: ({ rows, columns }) => [TO, rows * columns],
  sum: (_, from) => from,
  weighRows: (_, from) => [...from, TO],
  weighColumns: (_, from) => [...from, TO],
  addScaled: ({ columns }, from) => [TO, columns, ...from, 0.37],
  moveRows: (_, from) => [TO, 50, ...from, MOVES],
  moveColumns: (_, from) => [TO, 50, ...from, MOVES],
  convolveRows: ({ width, gap, offsets }, from) => [
    TO,
    width + gap,
    width,
    ...from,
    TAPS,
    offsets.length,
    SCRATCH,
  ],
}

test.each(Object.keys(ARGUMENTS))('%s does what its scalar twin does, and touches nothing else', (name) => {
  const heap = new Heap(simdKernels())
  heap.reserve(SIZE)
  fc.assert(
    fc.property(shapes, (shape) => {
      const plain = Float64Array.from({ length: SIZE }, (_, i) => Math.abs(Math.sin(i + shape.columns)))
      for (let i = 0; i < 45; i++) plain[MOVES + 2 * i] = (3 * i + shape.gap) % 6
      shape.offsets.toSorted((a, b) => a - b).forEach((offset, i) => (plain[TAPS + 2 * i] = offset))
      heap.cells.set(plain)
      const args = ARGUMENTS[name](shape, [FROM, shape.columns + shape.gap, shape.rows, shape.columns])
      expect(heap.kernels[name](...args) ?? 0).toBeCloseTo(scalarKernels(plain)[name](...args) ?? 0, 10)
      expect(
        plain.subarray(0, SCRATCH).findIndex((value, i) => Math.abs(value - heap.cells[i]) > 1e-12),
      ).toBe(-1)
    }),
    { seed: 3, numRuns: 150 },
  )
})
