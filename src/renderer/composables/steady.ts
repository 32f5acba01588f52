import { computed, type ComputedRef } from 'vue'
import { sameValue } from '../../core/project/json'

/** `previous` where it holds the same plain data as `value`, so that nothing that depends on it runs again. */
export function unlessSame<Value>(previous: Value | undefined, value: Value): Value {
  return previous !== undefined && sameValue(previous, value) ? previous : value
}

/** Keeps its identity for as long as it holds the same plain data. */
export function steady<Value>(read: () => Value): ComputedRef<Value> {
  return computed((previous) => unlessSame(previous, read()))
}
