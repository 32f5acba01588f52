import { randomUUID } from 'node:crypto'
import { readdir, rm, stat, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { readSegment, readSegmentKeys, Segment, type Entries } from './cache-segment'

export interface CacheLimits {
  readonly files: number
  readonly bytes: number
  /** Also bounds the time that reading the indexes adds to a start. */
  readonly entries: number
}

const LIMITS: CacheLimits = { files: 200, bytes: 100 * 1024 * 1024, entries: 150_000 }
const SEGMENT_ENTRIES = 2000
const WRITE_DELAY_MS = 2000

/** The folder may be the user's choice, so only files named like ours are ever touched, unfinished ones too. */
const SEGMENT_NAME = /^results-[\da-f-]{36}\.bin(\.[\w-]+)?$/

function ignore(): undefined {
  return undefined
}

/**
 * Values by content key, in a bounded folder that any number of processes share: each writes files of its own.
 * No failure here matters, since whatever is missing or damaged is solved again.
 */
export class DiskCache<Value> {
  private readonly fileOf = new Map<string, string>()
  private readonly keysOf = new Map<string, readonly string[]>()
  private segment: Segment<Value>
  private timer: NodeJS.Timeout | undefined
  private readonly surveyed: Promise<void>
  /** Reading the indexes and writing, one after another. */
  private upkeep: Promise<void>

  constructor(
    private readonly folder: string,
    private readonly limits: CacheLimits = LIMITS,
  ) {
    this.segment = this.newSegment()
    this.upkeep = this.survey()
    this.surveyed = this.upkeep
  }

  /** Every entry of the files that hold any of these keys. */
  async read(keys: readonly string[]): Promise<Entries<Value>> {
    await this.surveyed
    const files = new Set(keys.flatMap((key) => this.fileOf.get(key) ?? []))
    return (await Promise.all([...files].map((file) => this.use(file)))).flat()
  }

  add(key: string, value: Value): void {
    this.segment.add(key, value)
    this.timer ??= setTimeout(() => void this.flush(), WRITE_DELAY_MS).unref()
    if (this.segment.keys.length < SEGMENT_ENTRIES) return
    void this.flush()
    this.segment = this.newSegment()
  }

  /** Rewrites the segment that is being filled, so that a day of small edits leaves few files. */
  flush(): Promise<void> {
    if (!this.timer) return this.upkeep
    clearTimeout(this.timer)
    this.timer = undefined
    const { segment } = this
    const write = async (): Promise<void> => {
      this.index(segment.file, await segment.write())
      await this.survey()
    }
    return (this.upkeep = this.upkeep.then(write).catch(ignore))
  }

  private newSegment(): Segment<Value> {
    return new Segment(join(this.folder, `results-${randomUUID()}.bin`))
  }

  private async use(file: string): Promise<Entries<Value>> {
    try {
      const entries = await readSegment<Value>(file)
      await utimes(file, new Date(), new Date()).catch(ignore)
      return entries
    } catch {
      await this.discard(file)
      return []
    }
  }

  private index(file: string, keys: readonly string[]): void {
    this.keysOf.set(file, keys)
    for (const key of keys) this.fileOf.set(key, file)
  }

  private async discard(file: string): Promise<void> {
    for (const key of this.keysOf.get(file) ?? []) if (this.fileOf.get(key) === file) this.fileOf.delete(key)
    this.keysOf.delete(file)
    await rm(file, { force: true }).catch(ignore)
  }

  /** Indexes the files not yet seen, and deletes the least recently used beyond the limits. */
  private async survey(): Promise<void> {
    const names = (await readdir(this.folder).catch(() => [])).filter((name) => SEGMENT_NAME.test(name))
    const files = await Promise.all(
      names.map(async (name) => {
        const file = join(this.folder, name)
        if (!this.keysOf.has(file))
          await readSegmentKeys(file)
            .then((keys) => this.index(file, keys))
            .catch(ignore)
        const { size = 0, mtimeMs = 0 } = (await stat(file).catch(ignore)) ?? {}
        return { file, size, mtimeMs }
      }),
    )
    let bytes = 0
    let entries = 0
    for (const [position, { file, size }] of files.sort((a, b) => b.mtimeMs - a.mtimeMs).entries()) {
      bytes += size
      entries += this.keysOf.get(file)?.length ?? 0
      const { limits } = this
      if (position >= limits.files || bytes > limits.bytes || entries > limits.entries)
        await this.discard(file)
    }
  }
}
