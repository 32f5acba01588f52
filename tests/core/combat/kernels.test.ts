import fc from 'fast-check'
import bytes from 'virtual:wasm/solver'
import { expect, test } from 'vitest'
import { instantiate } from '../../../src/core/combat/wasm'

const [FROM, WEIGHTS, TO, SCRATCH, SIZE] = [3, 301, 602, 900, 1600]
const SCALE = 0.37
const range = (count) => Array.from({ length: count }, (_, i) => i)
const total = (values) => values.reduce((a, b) => a + b, 0)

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
  convolve: {
    scalar: (cells, { count, width, shift, taps }) =>
      range(width).forEach((i) =>
        taps.forEach((tap, index) => {
          const first = i + shift + (tap >> 1)
          for (const source of tap % 2 ? [first, first + 1] : [first])
            if (source >= 0 && source < count)
              cells[TO + i] += SCALE * cells[WEIGHTS + index] * cells[FROM + source]
        }),
      ),
    args: (at, { count, width, shift, taps }) => [
      ...[at(TO), width, at(FROM), count, shift],
      ...[at(SIZE), at(WEIGHTS), taps.length, SCALE, at(SCRATCH)],
    ],
  },
}

const shapes = fc.record({
  count: fc.oneof(fc.integer({ min: 0, max: 45 }), fc.integer({ min: 250, max: 290 })),
  width: fc.integer({ min: 1, max: 45 }),
  shift: fc.integer({ min: -60, max: 10 }),
  taps: fc
    .uniqueArray(fc.integer({ min: 0, max: 140 }), { minLength: 1, maxLength: 12 })
    .map((taps) => taps.toSorted((a, b) => a - b)),
})

test.each(Object.keys(KERNELS))('%s does what its scalar twin does, and touches nothing else', (name) => {
  const wasm = instantiate(bytes, new Proxy({}, { get: () => expect.unreachable }))
  const start = wasm.allocate(8 * SIZE + 48)
  const at = (index) => start + 8 * index
  const cells = new Float64Array(wasm.memory.buffer, start, SIZE)
  const { scalar, args } = KERNELS[name]
  fc.assert(
    fc.property(shapes, (shape) => {
      const plain = Float64Array.from({ length: SIZE }, (_, i) => Math.abs(Math.sin(i + shape.count)))
      cells.set(plain)
      new Int32Array(wasm.memory.buffer, at(SIZE), 12).set(shape.taps)
      expect(wasm[name](...args(at, shape)) ?? 0).toBeCloseTo(scalar(plain, shape) ?? 0, 10)
      expect(plain.subarray(0, SCRATCH).findIndex((value, i) => Math.abs(value - cells[i]) > 1e-12)).toBe(-1)
    }),
    { seed: 3, numRuns: 150 },
  )
})
