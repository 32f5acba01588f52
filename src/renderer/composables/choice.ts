import { computed, shallowRef, type Ref, type WritableComputedRef } from 'vue'
import type { Choice } from '../components/types'

/**
 * Follows `usual` until a value is assigned, which is kept in `chosen`.
 * It goes back to `usual` while that is null, or is not among `offered`.
 */
export function chosenOr<Value>(
  usual: () => Value,
  chosen: Ref<Value | null> = shallowRef(null),
  offered?: () => readonly Choice<Value>[],
): WritableComputedRef<Value> {
  const isOffered = (): boolean => offered?.().some(({ value }) => value === chosen.value) ?? true
  return computed({
    get: () => (isOffered() ? chosen.value : null) ?? usual(),
    set: (value) => (chosen.value = value),
  })
}
