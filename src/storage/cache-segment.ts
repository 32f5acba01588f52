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

function pack(value: unknown): Promise<Buffer> {
  return promisify(gzip)(JSON.stringify(value), { level: 1, chunkSize: 1 << 18 })
}

async function unpack<T>(bytes: Buffer): Promise<T> {
  return JSON.parse((await promisify(gunzip)(bytes, { chunkSize: 1 << 16 })).toString()) as T
}

export async function writeSegment<Value>(file: string, entries: Entries<Value>): Promise<void> {
  const [index, body] = await Promise.all([pack(entries.map(([key]) => key)), pack(entries)])
  const length = Buffer.alloc(LENGTH_BYTES)
  length.writeUInt32LE(index.length)
  // No fsync: a segment that a power cut damages is simply solved again.
  await writeFile(file, Buffer.concat([length, index, body]), { fsync: false, timeout: 0 })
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
