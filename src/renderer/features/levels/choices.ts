/** What the charts by level offer to choose from. */
import { computed, type ComputedRef, type WritableComputedRef } from 'vue'
import { usesList } from '../../../core/editing/in-use'
import { FIELDS_BY_LIST, ITEM_LISTS, type ItemField, type ItemList } from '../../../core/levels/lines'
import type { Quantity } from '../../../core/levels/quantity'
import type { ProjectDocument } from '../../../core/project/document'
import { fieldAt, LISTS, type ListName } from '../../../core/project/fields'
import { childOf, entriesOf, itemsOf } from '../../../core/project/json'
import { rowsOf, type Labelled } from '../../../core/project/rows'
import type { Choice } from '../../components/types'
import { chosenOr } from '../../composables/choice'
import { useRenames } from '../../composables/renames'
import { steady } from '../../composables/steady'
import { useProject } from '../../stores/project'
import { useRemembered } from '../../stores/ui-state'

/** More lines than this cannot be told apart. */
export const MAX_LINES = 16
/** The custom stat that is taken for the loot roll until another is chosen. */
export const LOOT_STAT = 'quality'

export const listChoice = <List extends ItemList>(value: List): Choice<List> => ({
  value,
  label: LISTS[value].label,
})

/** The lists that the game uses. In a game of one tier, only heroes have more levels than one. */
export function listChoices(doc: ProjectDocument): Choice<ItemList>[] {
  const lists = rowsOf(doc, 'tiers').length > 1 ? ITEM_LISTS : (['heroes'] as const)
  return lists.filter((list) => usesList(doc, list)).map(listChoice)
}

export const rowsIn = (list: string): Labelled[] =>
  Array.from(useProject().rows(list).values(), ({ id, name }) => ({ id, name }))

export const asChoices = (items: readonly Labelled[]): Choice<string>[] =>
  items.map(({ id, name }) => ({ value: id, label: name }))

/** An empty value stands for all of them. */
export const opponentsIn = (list: ListName): Choice<string>[] => [
  { value: '', label: `All ${LISTS[list].label.toLowerCase()}` },
  ...asChoices(rowsIn(list)),
]

export const fieldLabel = (list: ItemList, field: ItemField): string =>
  fieldAt([list, 0, field])?.label ?? 'Armor rating'

/** The custom stats that some row of the list has. */
export function statsIn(doc: ProjectDocument, list: ItemList): string[] {
  return [
    ...new Set(itemsOf(doc[list]).flatMap((row) => entriesOf(childOf(row, 'stats')).map(([name]) => name))),
  ]
}

export interface QuantityChoice extends Choice<string> {
  readonly quantity: Quantity
}

export function quantityChoices(doc: ProjectDocument, list: ItemList): QuantityChoice[] {
  return [
    ...FIELDS_BY_LIST[list].map((field): QuantityChoice => ({
      value: field,
      label: fieldLabel(list, field),
      quantity: { kind: 'field', field },
    })),
    ...statsIn(doc, list).map((stat): QuantityChoice => ({
      value: `self.${stat}`,
      label: stat,
      quantity: { kind: 'stat', stat },
    })),
  ]
}

/** A remembered choice, which gives way to `usual`, or else the first, while it is not on offer. */
export function useChoice<Value extends string = string>(
  key: string,
  options: () => readonly Choice<Value>[],
  usual: () => string | undefined = (): undefined => undefined,
): WritableComputedRef<Value> {
  function fallback(): Value {
    const offered = options().map(({ value }) => value)
    return offered.find((value) => value === usual()) ?? offered.at(0) ?? ('' as Value)
  }
  return chosenOr(fallback, useRemembered<Value | null>(key, null), options)
}

export interface Lines {
  readonly items: ComputedRef<readonly Labelled[]>
  readonly leftOut: WritableComputedRef<readonly string[]>
  readonly shown: ComputedRef<readonly Labelled[]>
}

/** Which rows get a line. The choice for one kind of row holds in every chart. */
export function useLines(kind: () => string, all: () => readonly Labelled[]): Lines {
  const byKind = useRemembered<Record<string, readonly string[]>>('levels.leftOut', {})
  const items = steady(all)
  const leftOut = computed({
    get: () => byKind.value[kind()] ?? [],
    set: (ids) => (byKind.value = { ...byKind.value, [kind()]: ids }),
  })
  useRenames((idNow) => {
    const followed = leftOut.value.map((id) => idNow(kind(), id))
    if (followed.join() !== leftOut.value.join()) leftOut.value = followed
  })
  const shown = steady(() => {
    const hidden = new Set(leftOut.value)
    const ticked = items.value.filter(({ id }) => !hidden.has(id))
    if (ticked.length <= MAX_LINES) return ticked
    // Lists mostly go tier by tier, so the first rows alone would leave the last levels bare.
    return Array.from(
      { length: MAX_LINES },
      (_, at) => ticked[Math.round((at * (ticked.length - 1)) / (MAX_LINES - 1))],
    )
  })
  return { items, leftOut, shown }
}
