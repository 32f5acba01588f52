interface Store<Key, Value> {
  get(key: Key): Value | undefined
  set(key: Key, value: NoInfer<Value>): unknown
}

/** The value kept under `key`, made first if it is missing. */
export function remembered<Key, Value>(
  store: Store<Key, Value>,
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  let value = store.get(key)
  if (value === undefined) store.set(key, (value = make()))
  return value
}
