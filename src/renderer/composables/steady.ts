import { computed, type ComputedRef } from 'vue'

/** Keeps its identity for as long as it holds the same plain data. */
export function steady<Value>(read: () => Value): ComputedRef<Value> {
  return computed((previous) => {
    const value = read()
    return previous !== undefined && JSON.stringify(previous) === JSON.stringify(value) ? previous : value
  })
}
