/** In the order in which the keys first come up. An item whose key is undefined or empty is left out. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key | undefined,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (key !== undefined && key !== '' && !groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}

/** Just these fields, in this order. */
export function only<Value, Key extends keyof Value>(value: Value, ...keys: Key[]): Pick<Value, Key> {
  return Object.fromEntries(keys.map((key) => [key, value[key]])) as Pick<Value, Key>
}
