import fc from 'fast-check'
import bytes from 'virtual:wasm/solver'
import { expect, test } from 'vitest'
import { instantiate } from '../../../src/core/combat/wasm'

const [FROM, WEIGHTS, TO, SIZE] = [3, 301, 602, 900]
const SCALE = 0.37
const range = (count) => Array.from({ length: count }, (_, i) => i)
const total = (values) => values.reduce((a, b) => a + b, 0)

function newInstance() {
  const memory = new WebAssembly.Memory({ initial: 1 })
  return instantiate(bytes, new Proxy({}, { get: () => expect.unreachable }), { env: { memory } })
}

/** Each kernel as plainly as it can be said, and how the real one is called on the same cells. */
const KERNELS = {
  clear: {
    scalar: (cells, { count }) => void cells.fill(0, TO, TO + count),
    args: (at, { count }) => [at(TO), count],
  },
  sum: {
    scalar: (cells, { count }) => total(range(count).map((i) => cells[FROM + i])),
    args: (at, { count }) => [at(FROM), count],
  },
  rampSum: {
    scalar: (cells, { count, shift }) => total(range(count).map((i) => (shift + i) * cells[FROM + i])),
    args: (at, { count, shift }) => [at(FROM), count, shift],
  },
  dot: {
    scalar: (cells, { count }) => total(range(count).map((i) => cells[FROM + i] * cells[WEIGHTS + i])),
    args: (at, { count }) => [at(FROM), at(WEIGHTS), count],
  },
  addScaled: {
    scalar: (cells, { count }) => range(count).forEach((i) => (cells[TO + i] += SCALE * cells[FROM + i])),
    args: (at, { count }) => [at(TO), at(FROM), count, SCALE],
  },
  addWeighted: {
    scalar: (cells, { count }) =>
      range(count).forEach((i) => (cells[TO + i] += SCALE * cells[WEIGHTS + i] * cells[FROM + i])),
    args: (at, { count }) => [at(TO), at(FROM), at(WEIGHTS), count, SCALE],
  },
}

const shapes = fc.record({
  count: fc.oneof(fc.integer({ min: 0, max: 45 }), fc.integer({ min: 250, max: 290 })),
  shift: fc.integer({ min: -60, max: 10 }),
})

test.each(Object.keys(KERNELS))('%s does what its scalar twin does, and touches nothing else', (name) => {
  const wasm = newInstance()
  const start = wasm.allocate(8 * SIZE)
  const at = (index) => start + 8 * index
  const cells = new Float64Array(wasm.memory.buffer, start, SIZE)
  const { scalar, args } = KERNELS[name]
  fc.assert(
    fc.property(shapes, (shape) => {
      const plain = Float64Array.from({ length: SIZE }, (_, i) => Math.abs(Math.sin(i + shape.count)))
      cells.set(plain)
      expect(wasm[name](...args(at, shape)) ?? 0).toBeCloseTo(scalar(plain, shape) ?? 0, 10)
      expect(plain.findIndex((value, i) => Math.abs(value - cells[i]) > 1e-12)).toBe(-1)
    }),
    { seed: 3, numRuns: 150 },
  )
})

const convolutions = fc.record({
  rows: fc.integer({ min: 1, max: 9 }),
  count: fc.oneof(fc.integer({ min: 1, max: 45 }), fc.integer({ min: 250, max: 290 })),
  start: fc.integer({ min: 0, max: 70 }),
  width: fc.integer({ min: 1, max: 45 }),
  // Few chances and close amounts, so that many neighbours are equally likely.
  amounts: fc.uniqueArray(fc.tuple(fc.integer({ min: 0, max: 40 }), fc.constantFrom(0.1, 0.3)), {
    minLength: 1,
    maxLength: 30,
    size: 'max',
    selector: ([amount]) => amount,
  }),
})

test('asking how much memory is used takes none', () => {
  const wasm = newInstance()
  const before = wasm.bytesUsed()
  expect(wasm.bytesUsed()).toBe(before)
  wasm.allocate(1000)
  expect(wasm.bytesUsed()).toBeGreaterThanOrEqual(before + 1000)
})

test('convolve does what its scalar twin does, and touches nothing else', () => {
  const [STRIDE, LOWEST, TARGET] = [301, 60, 9 * 301]
  const wasm = newInstance()
  const at = wasm.allocate(16 * TARGET)
  const cells = () => new Float64Array(wasm.memory.buffer, at, 2 * TARGET)
  fc.assert(
    fc.property(convolutions, ({ rows, count, start, width, amounts }) => {
      const plain = cells().map((_, i) => Math.abs(Math.sin(i + count)))
      cells().set(plain)
      const loss = wasm.newLoss(amounts.length)
      for (const [amount, chance] of amounts.toSorted(([a], [b]) => a - b)) {
        wasm.pushAmount(loss, amount, chance)
        for (const row of range(rows))
          for (let column = start; column < start + width; column++) {
            const source = column + amount - LOWEST
            if (source >= 0 && source < count)
              plain[TARGET + row * STRIDE + column] += SCALE * chance * plain[row * STRIDE + source]
          }
      }
      const to = wasm.newBlock(at + 8 * TARGET, STRIDE, rows, 0, STRIDE)
      wasm.convolve(to, wasm.newBlock(at, STRIDE, rows, LOWEST, count), loss, start, start + width, SCALE)
      expect(cells().findIndex((value, i) => Math.abs(value - plain[i]) > 1e-12)).toBe(-1)
    }),
    { seed: 3, numRuns: 150 },
  )
})
