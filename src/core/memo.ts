interface Store<Key, Value> {
  get(key: Key): Value | undefined
  set(key: Key, value: NoInfer<Value>): unknown
}

/** The value kept under `key`, made first if it is missing. */
export function memoize<Key, Value>(store: Store<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  let value = store.get(key)
  if (value === undefined) store.set(key, (value = make()))
  return value
}

/**
 * A bounded cache for hot loops. It keeps two generations and drops the older one whole, so a hit costs
 * one lookup, with none of an LRU list's bookkeeping. It holds at most twice `capacity`.
 */
export class RecentCache<Value> implements Store<string, Value> {
  private young = new Map<string, Value>()
  private old = new Map<string, Value>()
  private size = 0

  constructor(
    private readonly capacity: number,
    private readonly sizeOf: (value: Value) => number = () => 1,
  ) {}

  get(key: string): Value | undefined {
    const recent = this.young.get(key)
    if (recent !== undefined) return recent
    const older = this.old.get(key)
    if (older !== undefined) this.set(key, older)
    return older
  }

  set(key: string, value: Value): void {
    if (this.size > this.capacity) {
      this.old = this.young
      this.young = new Map()
      this.size = 0
    }
    this.young.set(key, value)
    this.size += this.sizeOf(value)
  }
}

/** Values kept under a list of keys, which spares joining the keys into one text. */
export class Trie<Value> {
  value: Value | undefined = undefined
  /** Most lists go on in one way only, which needs no map. */
  private firstKey: unknown = undefined
  private first: Trie<Value> | null = null
  private others: Map<unknown, Trie<Value>> | null = null

  at(key: unknown): Trie<Value> {
    if (!this.first) {
      this.firstKey = key
      return (this.first = new Trie<Value>())
    }
    if (key === this.firstKey) return this.first
    let branch = (this.others ??= new Map<unknown, Trie<Value>>()).get(key)
    if (!branch) this.others.set(key, (branch = new Trie<Value>()))
    return branch
  }
}
