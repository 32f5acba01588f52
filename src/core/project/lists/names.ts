/** In the order of the file. A name added here makes the compiler ask for all else that a list needs. */
export const LIST_NAMES = [
  'tiers',
  'weaponClasses',
  'armorClasses',
  'weapons',
  'ammo',
  'armor',
  'enemies',
  'terrains',
  'perks',
  'curves',
  'heroes',
  'skills',
  'statuses',
  'parties',
  'encounters',
  'gauntlets',
] as const

export type ListName = (typeof LIST_NAMES)[number]

/** The lists that players read first in patch notes. Any other follows in the order of the file. */
export const PLAYERS_ORDER: readonly ListName[] = [
  'heroes',
  'parties',
  'skills',
  'statuses',
  'weapons',
  'armor',
  'ammo',
  'perks',
  'enemies',
  'encounters',
  'gauntlets',
]

export function isListName(key: unknown): key is ListName {
  return LIST_NAMES.includes(key as ListName)
}
