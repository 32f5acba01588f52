import { memoize } from '../memo'

/** Where something lies in a WebAssembly instance's memory; 0 for nothing. */
export type Pointer = number

/** Above any health, and small enough that sums of two fit in 32 bits. */
export const BEYOND_HEALTH = 2 ** 30

export function asInt32Loss(loss: number): number {
  return Math.max(-BEYOND_HEALTH, Math.min(BEYOND_HEALTH, loss))
}

const modules = new WeakMap<Uint8Array, WebAssembly.Module>()

/** The code is compiled once, and stays warm from one instance to the next. */
export function moduleOf(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  return memoize(modules, bytes, () => new WebAssembly.Module(bytes))
}

/** A new instance. `more` holds what it imports besides its `host.ts`. */
export function instantiate<Exports>(
  bytes: Uint8Array<ArrayBuffer>,
  host: object,
  more: object = {},
): Exports {
  return new WebAssembly.Instance(moduleOf(bytes), { host, ...more } as WebAssembly.Imports)
    .exports as Exports
}
