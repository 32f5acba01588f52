import { computed, type ComputedRef, type Ref } from 'vue'
import type { ArmorChoice } from '../../../core/boards/gear/detail'
import type { DataSource } from '../../../ipc/schemas'
import type { SweepView } from '../../../ipc/sweep'
import { cellId } from '../../../core/boards/cell'
import { useMeasuredTier, winWith, type Reading } from './measured-tier'
import { averageReading } from './readings'
import type { HeatmapSettings } from './settings'

export interface Side {
  readonly source: DataSource
  readonly sweep: SweepView
  readonly tier: number
  /** These two go by the working data's ids. */
  readonly weapons: readonly string[]
  readonly armorClasses: readonly string[]
  /** The id that this side knows a working row by. */
  idOf(list: string, id: string): string
}

export interface SideCells {
  /** `row` is a weapon or an armor class. */
  read(row: string, enemy: string): Reading
  /** The weapon whose matchup stands for the cell. */
  weaponOf(row: string, enemy: string): string
}

function choicesOf({ rows, armor }: HeatmapSettings, { armorClasses, idOf }: Side): ArmorChoice[] {
  const setOf = (id: string): ArmorChoice => ({ kind: 'class', armorClass: idOf('armorClasses', id) })
  if (rows === 'armorClasses') return armorClasses.map(setOf)
  if (armor.kind === 'pieces') return [{ kind: 'pieces', armor: armor.armor.map((id) => idOf('armor', id)) }]
  return [armor.kind === 'class' ? setOf(armor.armorClass) : armor]
}

/** The heatmap's readings for the working data or for the baseline. */
export function useSideCells(
  settings: Readonly<Ref<HeatmapSettings>>,
  side: () => Side | null,
): ComputedRef<SideCells | null> {
  const current = computed(side)
  const measured = useMeasuredTier(
    () =>
      current.value && {
        ...current.value,
        measure: settings.value.measure,
        armor: choicesOf(settings.value, current.value),
      },
  )

  return computed(() => {
    if (!current.value) return null
    const { sweep, tier, weapons, armorClasses, idOf } = current.value
    const { rows, weapon: chosen } = settings.value
    const { cell } = measured.value
    const reading = (weapon: string, enemy: string, choice?: number): Reading =>
      cell(idOf('weapons', weapon), idOf('enemies', enemy), choice)
    if (rows === 'weapons') return { read: reading, weaponOf: (row) => row }

    const choices = choicesOf(settings.value, current.value)
    function weaponOf(row: string, enemy: string): string {
      if (typeof chosen === 'object') return chosen.id
      const wins = weapons.map((weapon) => {
        const pair = sweep.pairs.get(
          cellId({ tier, weapon: idOf('weapons', weapon), enemy: idOf('enemies', enemy) }),
        )
        return (pair && winWith(pair, choices[armorClasses.indexOf(row)])?.value) ?? -1
      })
      return weapons[wins.indexOf(Math.max(...wins))]
    }
    function read(row: string, enemy: string): Reading {
      const choice = armorClasses.indexOf(row)
      if (typeof chosen === 'object') return reading(chosen.id, enemy, choice)
      const all = weapons.map((weapon) => reading(weapon, enemy, choice))
      if (chosen === 'average') return averageReading(all)
      return { ...reading(weaponOf(row, enemy), enemy, choice), stale: all.some(({ stale }) => stale) }
    }
    return { read, weaponOf }
  })
}
