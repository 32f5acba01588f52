import { memoize } from '../../memo'

/** Where something lies in a WebAssembly instance's memory; 0 for nothing. */
export type Pointer = number

/** Above any health, and small enough that sums of two fit in 32 bits. */
export const BEYOND_HEALTH = 2 ** 30

export function asInt32Loss(loss: number): number {
  return Math.max(-BEYOND_HEALTH, Math.min(BEYOND_HEALTH, loss))
}

const modules = new WeakMap<Uint8Array, WebAssembly.Module>()

/** A new instance with memory of its own. The code is compiled once, and stays warm from one to the next. */
export function instantiate<Exports>(bytes: Uint8Array<ArrayBuffer>, host: object): Exports {
  const module = memoize(modules, bytes, () => new WebAssembly.Module(bytes))
  return new WebAssembly.Instance(module, { host: host as WebAssembly.ModuleImports }).exports as Exports
}
