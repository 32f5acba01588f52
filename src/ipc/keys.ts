/**
 * Electron's context bridge drops a key named `__proto__`, which to a designer is a name like any other.
 * So it is sent as `___proto__`, and a key that already looks like that gains an underscore too.
 */

/** The copy is also free of Vue's reactive proxies, which cannot cross to another process. */
function withKeys(value: unknown, rename: (key: string) => string): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item) => withKeys(item, rename))
  if (Object.prototype.toString.call(value) !== '[object Object]') return value
  return Object.fromEntries(
    Object.entries(value).map(([key, entry]) => [rename(key), withKeys(entry, rename)]),
  )
}

export function escapeKeys(value: unknown): unknown {
  return withKeys(value, (key) => (/^_{2,}proto__$/.test(key) ? `_${key}` : key))
}

export function restoreKeys(value: unknown): unknown {
  return withKeys(value, (key) => (/^_{3,}proto__$/.test(key) ? key.slice(1) : key))
}
