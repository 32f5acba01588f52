import { computed, shallowRef, type Ref, type WritableComputedRef } from 'vue'

/** Follows `usual` until a value is assigned, which is kept in `chosen`. Setting that to null goes back to `usual`. */
export function chosenOr<Value>(
  usual: () => Value,
  chosen: Ref<Value | null> = shallowRef(null),
): WritableComputedRef<Value> {
  return computed({ get: () => chosen.value ?? usual(), set: (value) => (chosen.value = value) })
}
