import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue'

/** Follows `source` at once, but then rests for `pause` milliseconds. It always ends on the latest value. */
export function useThrottled<Value>(source: () => Value, pause: () => number): Readonly<ShallowRef<Value>> {
  const value = shallowRef(source())
  let resting: ReturnType<typeof setTimeout> | undefined

  function update(): void {
    resting = undefined
    if (value.value === source()) return
    value.value = source()
    resting = setTimeout(update, pause())
  }

  watch(source, () => resting ?? update())
  onScopeDispose(() => clearTimeout(resting))
  return value
}
