import { watch, type Ref } from 'vue'
import type { Path } from '../../../../core/problem'
import { useEditors } from '../store'

/** Finds the part of a form that edits `path`. */
export const selectorOf = (path: Path): string => `[data-path="${CSS.escape(JSON.stringify(path))}"]`

/** Brings the form's field at the wanted path into view and focus, or else the nearest part that holds it. */
export function useFormTarget(form: Readonly<Ref<HTMLElement | null>>): void {
  const editors = useEditors()

  function nearest(root: HTMLElement, path: Path): Element | null {
    return root.querySelector(selectorOf(path)) ?? (path.length > 1 ? nearest(root, path.slice(0, -1)) : null)
  }

  watch(
    [() => editors.formTarget, form],
    ([path, root]) => {
      if (!path || !root) return
      editors.formTarget = null
      const part = nearest(root, path)
      part?.scrollIntoView({ block: 'nearest' })
      const control =
        part?.querySelector<HTMLElement>('textarea, select, input') ?? part?.querySelector('button')
      control?.focus()
      if (control instanceof HTMLTextAreaElement) control.select()
    },
    { flush: 'post' },
  )
}
