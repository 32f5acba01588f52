import { LISTS, type ListName } from '../../project/lists'

const LOW = ['min', 'minimum', 'low', 'lo', 'lower', 'from']
const HIGH = ['max', 'maximum', 'high', 'hi', 'upper', 'to']
const DAMAGE = [
  'damage',
  'dmg',
  'dam',
  'basedamage',
  'basedmg',
  'physicaldamage',
  'physdmg',
  'weapondamage',
  'atk',
  'attack',
]
const PERCENT = /[%％]|(?<!\p{L})(?:pct|percent(?:age)?)(?!\p{L})|(?<=\p{Ll})(?:Pct|Percent)$/u

function endNames(ends: readonly string[]): string {
  return DAMAGE.flatMap((damage) => ends.flatMap((end) => [end + damage, damage + end])).join(' ')
}

/** What studios call our fields, with case, spaces and punctuation taken out. Earlier names win. */
const FIELD_ALIASES: Readonly<Record<string, string>> = {
  id: 'key identifier uid guid slug internalname itemid weaponid enemyid monsterid armorid',
  name: 'displayname title label itemname weaponname enemyname monstername armorname item',
  note: 'notes comment comments description desc remarks',
  tags: 'tag properties traits keywords',
  health:
    'hp hitpoints maxhp maxhealth hpmax healthpoints basehp basehealth life mhp healthmax hitpointsmax maxhitpoints maxlife',
  defense: 'defence ac armorclass def evasion avoid dodge evade eva avo',
  accuracy:
    'tohit attackbonus atkbonus hitbonus tohitbonus hitmodifier attackmodifier acc hit aim hitchance hitrate chancetohit',
  damage: 'dmg damagedice damagedie dmgdice damageroll damagerange basedamage basedmg dam might mt',
  'damage.min': `${endNames(LOW)} min`,
  'damage.max': `${endNames(HIGH)} max`,
  damageType: 'dmgtype element',
  shots: 'attacks numberofattacks attacksperturn attacksperround numattacks multiattack hits burst',
  clip: 'clipsize magazine magazinesize mag magsize rounds',
  minRange: 'minimumrange rangemin rngmin minrng',
  optimalRange: 'range normalrange effectiverange optrange reach rng',
  maxRange: 'maximumrange rangemax longrange rngmax maxrng',
  class: 'weaponclass category weapontype armortype family',
  caliber: 'calibre ammotype ammo ammunition',
  rating: 'armorrating armor dr damagereduction soak protection',
  slot: 'bodypart equipslot equipmentslot',
  perks: 'perk',
  text: 'tooltip description desc',
}

/** A header without its case, spaces and punctuation. */
export function fullName(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('armour', 'armor')
}

/** Also without a remark in brackets, unless that names an end of a range: `Damage (min)` is not the damage. */
export function plainName(text: string): string {
  const remark = /(?<=.)[([]([^)\]]{0,30})[)\]]/g
  return fullName(
    text.normalize('NFKC').replace(remark, (_, inner: string) => (isRangeEnd(inner) ? inner : '')),
  )
}

export function isRangeEnd(text: string): boolean {
  return LOW.includes(fullName(text)) || HIGH.includes(fullName(text))
}

export function saysPercent(header: string): boolean {
  return PERCENT.test(header) || PERCENT.test(header.toLowerCase())
}

/** In lower case: `fireResPct` has `fire`, `res` and `pct`. */
export function allWordsOf(header: string): string[] {
  const spaced = header.normalize('NFKC').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
  return spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
}

/** The words of a header, less any that say "percent". */
export function wordsOf(header: string): string[] {
  return allWordsOf(header).filter((word) => !PERCENT.test(word))
}

/** The other names of a field, best first. */
export function fieldAliases(list: ListName, target: string): { specific: string[]; general: string[] } {
  return {
    specific: LISTS[list].fieldAliases?.[target]?.split(' ') ?? [],
    general: FIELD_ALIASES[target]?.split(' ') ?? [],
  }
}

/** Whether a sheet or a file is named after a list, as `Monsters v2.csv` is after `enemies`. */
export function isNamedAfter(name: string, list: ListName): boolean {
  const names = [list.toLowerCase(), ...(LISTS[list].aliases?.split(' ') ?? [])]
  return [name, ...name.split(/[^\p{L}]+/u)].some((word) => names.includes(plainName(word)))
}
