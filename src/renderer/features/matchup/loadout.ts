import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { Matchup } from '../../../core/combat/options'
import { GEAR, matchupOf, piecesOf, type GearResult } from '../../../core/boards/gear/detail'
import { cellId } from '../../../core/boards/cell'
import { useRenames } from '../../composables/renames'
import { steady } from '../../composables/steady'
import { useProject } from '../../stores/project'
import { useResults } from '../../stores/results'
import { useView } from '../../stores/view'

/** What the designer has chosen in place of the best armor, the best-scoring ammunition and the enemy's terrains. */
export type Choices = Partial<Pick<Matchup, 'armor' | 'ammo' | 'terrain'>>

export interface SelectedLoadout {
  /** Null until the sweep has said which armor is best. */
  readonly matchup: ComputedRef<Matchup | null>
  readonly cell: ComputedRef<GearResult | undefined>
  readonly failure: ComputedRef<string | undefined>
  /** True while the sweep may yet find other armor best. */
  readonly isCellPending: ComputedRef<boolean>
  readonly choices: ComputedRef<Choices>
  choose(changes: Choices): void
  reset(): void
}

/** The selected cell as one duel. */
export function useSelectedLoadout(): SelectedLoadout {
  const [project, results, view] = [useProject(), useResults(), useView()]
  const chosen = shallowRef<Choices>({})
  watch(
    () => view.selections,
    () => (chosen.value = { armor: piecesOf(view.selectedVariant) }),
    { immediate: true, flush: 'sync' },
  )
  watch(
    () => view.selectedVariant,
    (variant) => (chosen.value = { ...chosen.value, armor: piecesOf(variant) }),
    { flush: 'sync' },
  )
  useRenames((idNow) => {
    const { armor, ammo, terrain } = chosen.value
    chosen.value = {
      armor: armor?.map((piece) => idNow('armor', piece)),
      ammo: ammo && idNow('ammo', ammo),
      terrain: terrain && idNow('terrains', terrain),
    }
  })

  const id = computed(() => (view.selected?.board === GEAR ? cellId(view.selected) : ''))
  const latest = computed(() => results.latestCell(id.value))
  const cell = computed(() => latest.value.result as GearResult | undefined)
  // A choice is dropped once its row is deleted.
  const choices = computed((): Choices => {
    const { armor, ammo, terrain } = chosen.value
    const kept = (list: string, row?: string): string | undefined =>
      row !== undefined && project.rows(list).has(row) ? row : undefined
    return {
      armor: armor?.filter((piece) => kept('armor', piece)),
      ammo: kept('ammo', ammo),
      terrain: kept('terrains', terrain),
    }
  })
  // The same object for the same duel, or every report of the sweep would start the jobs again.
  const matchup = steady((): Matchup | null => {
    const armor = choices.value.armor ?? cell.value?.detail.best.armor
    return view.selected && armor ? { ...choices.value, ...matchupOf(view.selected, armor) } : null
  })

  return {
    matchup,
    cell,
    choices,
    failure: computed(() => latest.value.failure),
    isCellPending: computed(() => latest.value.isPending),
    choose: (changes) => (chosen.value = { ...choices.value, ...changes }),
    reset: () => view.selected && view.select(view.selected),
  }
}
