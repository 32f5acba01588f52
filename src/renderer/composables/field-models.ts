/** Lets `v-model` bind to the fields of a value that is never changed in place. */
export function fieldModels<Value extends object>(
  read: () => Value,
  change: (part: Partial<Value>) => unknown,
): { -readonly [Key in keyof Value]: Value[Key] } {
  return new Proxy({} as Value, {
    get: (_, key) => Reflect.get(read(), key),
    set(_, key, value): boolean {
      change({ [key]: value } as Partial<Value>)
      return true
    },
  })
}
