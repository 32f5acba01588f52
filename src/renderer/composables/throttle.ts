import { watchThrottled } from '@vueuse/core'
import { shallowRef, type MaybeRefOrGetter, type ShallowRef } from 'vue'

/** Follows `source` at once, but then rests for `pause` milliseconds. It always ends on the latest value. */
export function useThrottled<Value>(
  source: () => Value,
  pause: MaybeRefOrGetter<number>,
): Readonly<ShallowRef<Value>> {
  const value = shallowRef(source())
  watchThrottled(source, (latest) => (value.value = latest), { throttle: pause })
  return value
}
