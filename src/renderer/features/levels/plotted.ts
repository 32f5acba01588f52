import { computed, type ComputedRef, type WritableComputedRef } from 'vue'
import type { ItemList } from '../../../core/levels/lines'
import type { Quantity } from '../../../core/levels/quantity'
import type { Choice } from '../../components/types'
import { steady } from '../../composables/steady'
import { useProject } from '../../stores/project'
import { useRemembered } from '../../stores/ui-state'
import { listChoices, quantityChoices, useChoice } from './choices'

export const FORMULA = 'formula'

export interface Plotted {
  readonly lists: ComputedRef<readonly Choice<ItemList>[]>
  readonly list: WritableComputedRef<ItemList>
  readonly choices: ComputedRef<readonly Choice<string>[]>
  readonly chosen: WritableComputedRef<string>
  readonly formula: WritableComputedRef<string>
  readonly quantity: ComputedRef<Quantity>
  readonly label: ComputedRef<string>
}

/** The number that the stats and ratio charts follow. They share the choice. */
export function usePlotted(): Plotted {
  const project = useProject()
  const lists = computed(() => listChoices(project.document))
  const list = useChoice('levels.list', () => lists.value)
  const formula = useRemembered('levels.formula', 'level')
  const known = computed(() => quantityChoices(project.document, list.value))
  const choices = computed(() => [...known.value, { value: FORMULA, label: 'A formula…' }])
  const chosen = useChoice('levels.quantity', () => choices.value)
  const choice = computed(() => known.value.find(({ value }) => value === chosen.value))
  return {
    lists,
    list,
    choices,
    chosen,
    formula,
    quantity: steady((): Quantity => choice.value?.quantity ?? { kind: 'formula', formula: formula.value }),
    label: computed(() => choice.value?.label ?? formula.value),
  }
}
