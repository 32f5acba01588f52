import { GEAR, piecesOf, type ArmorChoice, type GearResult } from '../../../core/boards/gear/detail'
import type { Variant } from '../../../core/boards/cell'
import type { NameOf } from '../../../core/project/rows'
import type { SweepView } from '../../../ipc/sweep'
import type { Choice } from '../../components/types'
import type { HeatmapSettings } from './settings'

const ARMOR_LABELS = {
  best: 'Best armor',
  worst: 'Worst armor',
  average: 'Average armor',
  pieces: 'Chosen pieces',
}

function armorLabel(variant: Variant, nameOf: NameOf): string {
  const armor = variant as ArmorChoice
  return armor.kind === 'class'
    ? `Full set: ${nameOf('armorClasses', armor.armorClass)}`
    : ARMOR_LABELS[armor.kind]
}

/** The best, average and worst armor, a full set of each of `classes`, and any `others`. */
export function armorChoices(
  classes: Iterable<string>,
  nameOf: NameOf,
  others: readonly ArmorChoice[] = [],
): Choice<Variant>[] {
  const sets = Array.from(classes, (armorClass): ArmorChoice => ({ kind: 'class', armorClass }))
  const choices: ArmorChoice[] = [
    { kind: 'best' },
    { kind: 'average' },
    { kind: 'worst' },
    ...sets,
    ...others,
  ]
  return choices.map((value) => ({ value, label: armorLabel(value, nameOf) }))
}

/** The armor that a swept tier can be compared in. A chosen set stays on offer even if it is gone. */
export function comparedArmor(
  { results }: SweepView,
  tier: number,
  chosen: Variant,
  nameOf: NameOf,
): Choice<Variant>[] {
  const any = [...results.values()].find(
    (result): result is GearResult => result.board === GEAR && result.tier === tier,
  )
  const sets = [...(any?.detail.sets ?? []), chosen as ArmorChoice]
  return armorChoices(new Set(sets.flatMap((set) => ('armorClass' in set ? set.armorClass : []))), nameOf)
}

/** As a chart's subtitle says it, with chosen pieces by name. */
export function describeArmor(variant: Variant, nameOf: NameOf): string {
  const pieces = piecesOf(variant)?.map((id) => nameOf('armor', id))
  return pieces ? pieces.join(', ') || 'No armor' : armorLabel(variant, nameOf)
}

export type StoredSettings = Partial<HeatmapSettings & { armor: Variant; weapon: HeatmapSettings['across'] }>

/** A project may have remembered the variant as `armor`, and `across` as `weapon`. */
export function fromStored({ armor, weapon, ...settings }: StoredSettings): Partial<HeatmapSettings> {
  return { ...(armor && { variant: armor }), ...(weapon && { across: weapon }), ...settings }
}
