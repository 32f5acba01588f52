/**
 * One file of the result cache: the length of its index, the index (its keys), then its entries.
 * Both parts are gzipped JSON, and gzip's checksum is what exposes a torn or damaged file.
 */
import { open, readFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { gunzip, gzip } from 'node:zlib'
import { writeFile } from 'atomically'

export type Entries<Value> = readonly (readonly [key: string, value: Value])[]

const LENGTH_BYTES = 4
const LARGEST_INDEX_BYTES = 1 << 20

/** How many entries are packed together. */
const ENTRIES_IN_A_PART = 64

function pack(text: string): Promise<Buffer> {
  return promisify(gzip)(text, { level: 1, chunkSize: 1 << 16 })
}

async function unpack<T>(bytes: Buffer): Promise<T> {
  return JSON.parse((await promisify(gunzip)(bytes, { chunkSize: 1 << 16 })).toString()) as T
}

/** A file in the making. Entries are packed as they come and only once, as gzip reads its parts end to end. */
export class Segment<Value> {
  readonly keys: string[] = []
  private readonly parts: Promise<Buffer>[] = []
  private unpacked = '['

  constructor(readonly file: string) {}

  add(key: string, value: Value): void {
    this.unpacked += `${this.keys.length > 0 ? ',' : ''}${JSON.stringify([key, value])}`
    if (this.keys.push(key) % ENTRIES_IN_A_PART !== 0) return
    // A copy, as zlib's own buffer has much room to spare. A part that fails reads as damage.
    this.parts.push(
      pack(this.unpacked).then(
        (part) => Buffer.from(part),
        () => Buffer.alloc(1),
      ),
    )
    this.unpacked = ''
  }

  /** Writes all that it holds so far, and gives the keys of that. */
  async write(): Promise<string[]> {
    const keys = [...this.keys]
    const [index, ...body] = await Promise.all([
      pack(JSON.stringify(keys)),
      ...this.parts,
      pack(`${this.unpacked}]`),
    ])
    const length = Buffer.alloc(LENGTH_BYTES)
    length.writeUInt32LE(index.length)
    // No fsync: a segment that a power cut damages is simply solved again.
    await writeFile(this.file, Buffer.concat([length, index, ...body]), { fsync: false, timeout: 0 })
    return keys
  }
}

export async function readSegmentKeys(file: string): Promise<string[]> {
  const handle = await open(file)
  try {
    const length = (await handle.read(Buffer.alloc(LENGTH_BYTES), 0, LENGTH_BYTES, 0)).buffer.readUInt32LE()
    const index = Buffer.alloc(Math.min(length, LARGEST_INDEX_BYTES))
    await handle.read(index, 0, index.length, LENGTH_BYTES)
    return await unpack(index)
  } finally {
    await handle.close()
  }
}

export async function readSegment<Value>(file: string): Promise<Entries<Value>> {
  const bytes = await readFile(file)
  return unpack(bytes.subarray(LENGTH_BYTES + bytes.readUInt32LE()))
}
