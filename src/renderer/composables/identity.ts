/** Keeps what the window points at on the same entries while the document changes under it. */
import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import type { Path } from '../../core/problem'
import type { Json } from '../../core/project/document'
import { followPath, movesBetween, samePath } from '../../core/project/identity'
import { useProject } from '../stores/project'

/** A path that moves with its entry. It turns null when that is gone, or another project is opened. */
export function useFollowedPath(start: Path | null = null, onGone?: () => void): ShallowRef<Path | null> {
  const project = useProject()
  const path = shallowRef(start)
  watch(
    () => project.current,
    (now, before) => {
      if (!path.value) return
      const isSameProject = now && before?.session === now.session
      const moved = isSameProject ? followPath(before.document, now.document, path.value) : null
      if (!samePath(moved, path.value)) path.value = moved
      if (!moved) onGone?.()
    },
    { flush: 'sync' },
  )
  return path
}

/** A `v-for` key for each entry, which stays with it when it is edited or moved. */
export function useEntryKeys(entries: () => readonly Json[]): ComputedRef<readonly number[]> {
  let before: readonly Json[] = []
  let issued = 0
  return computed((keys = []) => {
    const now = entries()
    const kept = new Map(movesBetween(before, now, '').map((to, from) => [to, keys[from]]))
    before = now
    return now.map((_, position) => kept.get(position) ?? issued++)
  })
}
