import type { ArmorChoice } from '../../../core/boards/gear/detail'
import type { TierPlan } from '../../../ipc/sweep'
import type { HeatmapSettings, Order } from './settings'
import type { TierGear } from './tier-gear'

type NameOf = (list: string, id: string) => string

const ARMOR_LABELS = {
  best: 'Best armor',
  worst: 'Worst armor',
  average: 'Average armor',
  pieces: 'Chosen pieces',
}
const WEAPON_LABELS = { best: 'Best weapon', average: 'All weapons averaged' }

export function armorLabel(armor: ArmorChoice, nameOf: NameOf): string {
  return armor.kind === 'class'
    ? `Full set: ${nameOf('armorClasses', armor.armorClass)}`
    : ARMOR_LABELS[armor.kind]
}

export function weaponLabel(weapon: HeatmapSettings['weapon'], nameOf: NameOf): string {
  return typeof weapon === 'object' ? nameOf('weapons', weapon.id) : WEAPON_LABELS[weapon]
}

/** The gear that the cells are shown for, as a chart's subtitle says it. */
export function describeGear({ rows, armor, weapon }: HeatmapSettings, nameOf: NameOf): string {
  if (rows === 'armorClasses') return weaponLabel(weapon, nameOf)
  if (armor.kind !== 'pieces') return armorLabel(armor, nameOf)
  return armor.armor.map((id) => nameOf('armor', id)).join(', ') || 'No armor'
}

/** The settings without any choice of an item that this tier lacks. */
export function fitToTier(
  settings: HeatmapSettings,
  plan: TierPlan | undefined,
  gear: TierGear,
): HeatmapSettings {
  const { weapons = [], enemies = [] } = plan ?? {}
  const { armor, weapon, rows } = settings
  const hasArmor =
    armor.kind === 'pieces'
      ? armor.armor.every((id) => gear.pieces.includes(id))
      : armor.kind !== 'class' || gear.armorClasses.includes(armor.armorClass)
  const fitOrder = (order: Order, ids: readonly string[]): Order =>
    typeof order === 'object' && !ids.includes(order.against) ? 'highest' : order
  return {
    ...settings,
    armor: hasArmor ? armor : { kind: 'best' },
    weapon: typeof weapon === 'object' && !weapons.includes(weapon.id) ? 'best' : weapon,
    rowOrder: fitOrder(settings.rowOrder, enemies),
    columnOrder: fitOrder(settings.columnOrder, rows === 'weapons' ? weapons : gear.armorClasses),
  }
}
