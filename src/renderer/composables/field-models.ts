export type FieldModels<Value> = { -readonly [Key in keyof Value]: Value[Key] }

/** Lets `v-model` bind to the fields of a value that is never changed in place. */
export function fieldModels<Value extends object>(
  read: () => Value,
  change: (part: Partial<Value>) => unknown,
): FieldModels<Value> {
  return new Proxy({} as Value, {
    get: (_, key) => Reflect.get(read(), key),
    set(_, key, value): boolean {
      change({ [key]: value } as Partial<Value>)
      return true
    },
  })
}

/** Without the item if it has it, and else with it. */
export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item]
}
