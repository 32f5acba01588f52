import bytes from 'virtual:kernels'

type Rectangle = [at: number, stride: number, rows: number, columns: number]
type Target = [to: number, toStride: number]

/** The exact solver's inner loops, from assembly/kernels.ts. Addresses and strides count doubles in `memory`. */
export interface Kernels {
  readonly memory: WebAssembly.Memory
  clear(at: number, count: number): void
  sum(...from: Rectangle): number
  /** The sum, with each row or column times its own weight. */
  weighRows(...args: [...Rectangle, weights: number]): number
  weighColumns(...args: [...Rectangle, weights: number]): number
  /** to += scale × from. */
  addScaled(...args: [...Target, ...Rectangle, scale: number]): void
  /** `moves` has a pair for each row or column of the source: the one that it is added to, and its weight. */
  moveRows(...args: [...Target, ...Rectangle, moves: number]): void
  moveColumns(...args: [...Target, ...Rectangle, moves: number]): void
  /**
   * In each row, for i below `width`: to[i] += Σ weight × from[i + offset], where `from` is 0 outside its
   * columns. `taps` holds pairs of offset and weight, by rising offset. `scratch` needs 3 × tapCount + columns + 36.
   */
  convolveRows(
    ...args: [...Target, width: number, ...Rectangle, taps: number, tapCount: number, scratch: number]
  ): void
}

export function simdKernels(): Kernels {
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Kernels
}
