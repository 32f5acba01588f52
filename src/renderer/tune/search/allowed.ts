import { computed, shallowRef, type WritableComputedRef } from 'vue'
import { valueAt } from '../../../core/project/edits'
import { isListName, LISTS } from '../../../core/project/fields'
import { rowPath } from '../../../core/tune/numbers/catalog'
import { knobAt } from '../../../core/tune/numbers/knob'
import type { Span } from '../../../core/tune/numbers/span'
import { useProject } from '../../stores/project'

/** The numbers that may move. Each is held by its row's id, so it follows the row when others come and go. */
export function useAllowedSpans(): WritableComputedRef<readonly Span[]> {
  const project = useProject()
  const held = shallowRef<readonly { span: Span; id: string | number | null }[]>([])
  return computed({
    get: () =>
      held.value.flatMap(({ span, id }) => {
        const [list, , ...field] = span.path
        const row = isListName(list) && id !== null ? rowPath(project.document, list, id) : null
        const path = id === null ? span.path : row && [...row, ...field]
        return path && knobAt(project.document, path) ? [{ ...span, path }] : []
      }),
    set(spans) {
      held.value = spans.map((span) => {
        const [list, index] = span.path
        return {
          span,
          id: isListName(list)
            ? (valueAt(project.document, [list, index, LISTS[list].idKey]) as string | number)
            : null,
        }
      })
    },
  })
}
