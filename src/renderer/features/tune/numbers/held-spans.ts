import { computed, shallowRef, type WritableComputedRef } from 'vue'
import { addressOf, pathOf, type Address } from '../../../../core/compare/address'
import { knobAt } from '../../../../core/tune/numbers/knob'
import type { Span } from '../../../../core/tune/numbers/span'
import { addressNow, useRenames } from '../../../composables/renames'
import { steady } from '../../../composables/steady'
import { useProject } from '../../../stores/project'

/** Numbers with their ranges. Each is held by its row's id, so it follows the row when that moves or is renamed. */
export function useHeldSpans(): WritableComputedRef<readonly Span[]> {
  const project = useProject()
  const held = shallowRef<readonly { span: Span; address: Address }[]>([])
  useRenames((idNow) => {
    held.value = held.value.map(({ span, address }) => ({ span, address: addressNow(address, idNow) }))
  })
  const spans = steady(() =>
    held.value.flatMap(({ span, address }) => {
      // A rule may hold a position that only the preset has.
      const path = address[0] === 'rules' ? span.path : pathOf(project.document, address)
      return path && knobAt(project.document, path) ? [{ ...span, path }] : []
    }),
  )
  return computed({
    get: () => spans.value,
    set(chosen: readonly Span[]) {
      held.value = chosen.map((span) => ({ span, address: addressOf(project.document, span.path) }))
    },
  })
}
