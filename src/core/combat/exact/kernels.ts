import bytes from 'virtual:kernels'

/** The exact solver's inner loops. Addresses and strides count doubles in `memory`. */
export interface Kernels {
  readonly memory: WebAssembly.Memory
  clear(at: number, count: number): void
  sum(at: number, stride: number, rows: number, columns: number): number
  /** to += scale × from. */
  addScaled(
    to: number,
    toStride: number,
    from: number,
    fromStride: number,
    rows: number,
    columns: number,
    scale: number,
  ): void
  /**
   * In each row, for i below `width`: to[i] += scale × Σ weight × from[i + offset], where `from` is 0 outside
   * its columns. `taps` holds pairs of offset and weight, by rising offset. `scratch` needs columns + width + 24.
   */
  convolveRows(
    to: number,
    toStride: number,
    width: number,
    from: number,
    fromStride: number,
    rows: number,
    columns: number,
    taps: number,
    tapCount: number,
    scale: number,
    scratch: number,
  ): void
}

export function simdKernels(): Kernels {
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Kernels
}
