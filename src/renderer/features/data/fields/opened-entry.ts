import { watch } from 'vue'
import type { Path } from '../../../../core/problem'
import { samePath } from '../../../../core/project/identity'
import { useFollowedPath } from '../../../composables/identity'
import { useEditors } from '../store'
import { startsWith } from './field-facts'

export interface OpenedEntry {
  isOpen(index: number): boolean
  setOpen(index: number, open: boolean): void
}

/** Of the entries of a list that are each a long form, one is open at a time. One that is gone to opens. */
export function useOpenedEntry(list: () => Path): OpenedEntry {
  const editors = useEditors()
  const opened = useFollowedPath()
  watch(
    [() => editors.formTarget, list],
    ([target, path]) => {
      const index = target && startsWith(target, path) ? target.at(path.length) : undefined
      if (index !== undefined) opened.value = [...path, index]
    },
    { immediate: true },
  )
  return {
    isOpen: (index) => samePath(opened.value, [...list(), index]),
    setOpen: (index, open) => void (opened.value = open ? [...list(), index] : null),
  }
}
