import { piecesOf, type ArmorChoice } from '../../../core/boards/gear/detail'
import type { Variant } from '../../../core/boards/cell'
import type { NameOf } from '../../../core/project/rows'
import type { HeatmapSettings } from './settings'

const ARMOR_LABELS = {
  best: 'Best armor',
  worst: 'Worst armor',
  average: 'Average armor',
  pieces: 'Chosen pieces',
}

export function armorLabel(variant: Variant, nameOf: NameOf): string {
  const armor = variant as ArmorChoice
  return armor.kind === 'class'
    ? `Full set: ${nameOf('armorClasses', armor.armorClass)}`
    : ARMOR_LABELS[armor.kind]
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
