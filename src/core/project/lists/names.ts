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

export function isListName(key: unknown): key is ListName {
  return LIST_NAMES.includes(key as ListName)
}
