/** Copies plain objects into the bytes that WebAssembly reads, by the layout that its compiler gave their classes. */
import { memoize } from '../../memo'
import type { Pointer } from '../wasm'

/** A `type` is a number's, `Handle`, another shape's name, or a `StaticArray` of any of these. */
export type Shapes = Record<
  string,
  { size: number; fields: { name: string; offset: number; type: string }[] }
>

/** Bytes that are valid at the address that they were made for. */
export class Image {
  /** What each `Handle` stands for. 0 is null. */
  readonly handles: unknown[] = [null]
  readonly addresses = new Map<unknown, Pointer>()
  private view = new DataView(new ArrayBuffer(1 << 15))
  private size = 0

  constructor(readonly start: Pointer) {}

  get bytes(): Uint8Array {
    return new Uint8Array(this.view.buffer, 0, this.size)
  }

  take(bytes: number): Pointer {
    const address = this.start + this.size
    const size = this.size + 8 * Math.ceil(bytes / 8)
    if (size > this.view.byteLength) {
      const larger = new Uint8Array(2 * size)
      larger.set(this.bytes)
      this.view = new DataView(larger.buffer)
    }
    this.size = size
    return address
  }

  setInt(address: Pointer, value: number): void {
    this.view.setInt32(address - this.start, value, true)
  }

  setByte(address: Pointer, value: number): void {
    this.view.setUint8(address - this.start, value)
  }

  setDouble(address: Pointer, value: number): void {
    this.view.setFloat64(address - this.start, value, true)
  }
}

type Write = (image: Image, address: Pointer, value: never) => void
/** Gives the address of the copy. What is met twice is copied once. */
export type Copy = (image: Image, value: object) => Pointer

const PLAIN: Readonly<Record<string, Write>> = {
  i32: (image, address, value: number) => image.setInt(address, value),
  bool: (image, address, value: boolean) => image.setByte(address, Number(value)),
  f64: (image, address, value: number) => image.setDouble(address, value),
  Handle: (image, address, value: unknown) =>
    image.setInt(address, value === null ? 0 : image.handles.push(value) - 1),
}

const EMPTY: readonly never[] = []

/** Gives the copier for each type. */
export function copiersOf(shapes: Shapes): (type: string) => Copy {
  const copiers = new Map<string, Copy>()

  const writerOf = (type: string): Write => {
    if (type in PLAIN) return PLAIN[type]
    const copy = copierFor(type)
    return (image, address, value: object | null) => {
      if (value !== null) image.setInt(address, image.addresses.get(value) ?? copy(image, value))
    }
  }

  const listCopier = (item: string): Copy => {
    const [write, width] = [writerOf(item), item === 'f64' ? 8 : 4]
    return (image, value) => {
      const list = (value as readonly never[]).length === 0 ? EMPTY : (value as readonly never[])
      return memoize(image.addresses, list, () => {
        // AssemblyScript keeps an array's size in bytes just before it.
        const address = image.take(8 + width * list.length) + 8
        image.setInt(address - 4, width * list.length)
        for (let i = 0; i < list.length; i++) write(image, address + width * i, list[i])
        return address
      })
    }
  }

  const objectCopier = ({ size, fields }: Shapes[string]): Copy => {
    // A shape may hold itself, so its fields are looked up when it is first copied.
    let writers: Write[] | undefined
    return (image, value) => {
      writers ??= fields.map(({ type }) => writerOf(type))
      const address = image.take(size)
      image.addresses.set(value, address)
      for (let i = 0; i < fields.length; i++)
        writers[i](image, address + fields[i].offset, (value as Record<string, never>)[fields[i].name])
      return address
    }
  }

  const copierFor = (type: string): Copy =>
    memoize(copiers, type, () => {
      const item = /^StaticArray<(.+)>$/.exec(type)?.[1]
      return item ? listCopier(item) : objectCopier(shapes[type])
    })
  return copierFor
}
