import { useEventListener, useResizeObserver } from '@vueuse/core'
import { reactive, type Ref } from 'vue'

export interface Viewport {
  width: number
  height: number
  left: number
  top: number
}

export interface Range {
  readonly start: number
  /** One past the last. */
  readonly end: number
}

/** An element's inner size and scroll position, kept up to date. */
export function useViewport(target: Readonly<Ref<HTMLElement | null>>): Readonly<Viewport> {
  const viewport = reactive({ width: 0, height: 0, left: 0, top: 0 })
  function read(): void {
    if (!target.value) return
    const { clientWidth: width, clientHeight: height, scrollLeft: left, scrollTop: top } = target.value
    Object.assign(viewport, { width, height, left, top })
  }
  useResizeObserver(target, read)
  useEventListener(target, 'scroll', read, { passive: true })
  return viewport
}

/** Which of `count` items of one size are in view, with `spare` more on either side. */
export function visibleRange(
  offset: number,
  length: number,
  size: number,
  count: number,
  spare: number,
): Range {
  const end = Math.min(count, Math.ceil((offset + length) / size) + spare)
  return { start: Math.min(end, Math.max(0, Math.floor(offset / size) - spare)), end }
}
