import type { ListName } from '../../project/fields'

/** What studios call our fields and lists, with case, spaces and punctuation taken out. Earlier names win. */
const FIELD_ALIASES: Readonly<Record<string, string>> = {
  id: 'key identifier uid guid slug internalname itemid weaponid enemyid monsterid armorid',
  name: 'displayname title label itemname weaponname enemyname monstername armorname item',
  note: 'notes comment comments description desc remarks',
  tags: 'tag properties traits keywords',
  health: 'hp hitpoints maxhp maxhealth hpmax healthpoints basehp basehealth life',
  defense: 'defence ac armorclass def evasion avoid dodge',
  accuracy: 'tohit attackbonus atkbonus hitbonus tohitbonus hitmodifier attackmodifier acc hit aim',
  damage: 'dmg damagedice dmgdice damageroll damagerange basedamage basedmg dam might mt',
  'damage.min': 'mindamage mindmg dmgmin minimumdamage damageminimum min',
  'damage.max': 'maxdamage maxdmg dmgmax maximumdamage damagemaximum max',
  damageType: 'dmgtype element',
  shots: 'attacks numberofattacks attacksperturn attacksperround numattacks multiattack hits burst',
  clip: 'clipsize magazine magazinesize mag magsize rounds',
  minRange: 'minimumrange rangemin',
  optimalRange: 'range normalrange effectiverange optrange reach rng',
  maxRange: 'maximumrange rangemax longrange',
  class: 'weaponclass category weapontype armortype family',
  caliber: 'calibre ammotype ammo ammunition',
  rating: 'armorrating armor dr damagereduction soak protection',
  slot: 'bodypart equipslot equipmentslot',
  perks: 'perk',
  text: 'tooltip description desc',
}

/** Names that mean one thing in one list and another in the next. They outrank the general ones. */
const LIST_FIELD_ALIASES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  weapons: { name: 'weapon', class: 'type' },
  enemies: { name: 'enemy monster creature mob npc unit', tags: 'type' },
  armor: { name: 'piece', class: 'type set' },
  ammo: { name: 'ammo ammunition', damageType: 'type' },
  perks: { name: 'perk', text: 'description desc' },
  terrains: { name: 'terrain' },
}

const LIST_ALIASES: Readonly<Record<string, string>> = {
  weapons: 'weapon guns',
  enemies: 'enemy monsters monster creatures mobs bestiary npcs',
  armor: 'armors',
  ammo: 'ammunition',
  terrains: 'terrain',
}

export function plainName(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=.)[([][^)\]]{0,30}[)\]]/g, '')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('armour', 'armor')
}

/** The other names of a field, best first. */
export function fieldAliases(list: ListName, target: string): { specific: string[]; general: string[] } {
  return {
    specific: LIST_FIELD_ALIASES[list]?.[target]?.split(' ') ?? [],
    general: FIELD_ALIASES[target]?.split(' ') ?? [],
  }
}

/** Whether a sheet or a file is named after a list, as `Monsters v2.csv` is after `enemies`. */
export function isNamedAfter(name: string, list: ListName): boolean {
  const names = [list.toLowerCase(), ...(LIST_ALIASES[list]?.split(' ') ?? [])]
  return [name, ...name.split(/[^\p{L}]+/u)].some((word) => names.includes(plainName(word)))
}
