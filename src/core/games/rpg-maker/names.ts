/** The ids of imported rows, and the words that formulas read the game's own terms by. */
import { asMember, isFormulaName } from '../../formula/tokens'
import { memoize } from '../../memo'
import { DEFAULT_DAMAGE_TYPE } from '../../project/schema/row-fields'
import { UNTYPED } from '../../project/schema/traits'
import { PARAMS, type Database } from './database'

export const actorId = (id: number): string => `actor-${id}`
export const weaponId = (id: number): string => `weapon-${id}`
export const armorId = (id: number): string => `armor-${id}`
export const skillId = (id: number): string => `skill-${id}`
export const itemId = (id: number): string => `item-${id}`
export const stateId = (id: number): string => `state-${id}`
export const enemyId = (id: number): string => `enemy-${id}`
export const troopId = (id: number): string => `troop-${id}`
export const mapId = (id: number): string => `map-${id}`
export const buffId = (param: number): string => `buff-${PARAMS[param]}`
export const debuffId = (param: number): string => `debuff-${PARAMS[param]}`
export const curveId = (classId: number, param: number): string => `class_${classId}_${PARAMS[param]}`

/** What rates and buffs of a parameter multiply. */
export function ratedStat(param: number): string {
  return param === 0 ? 'maxHealth' : PARAMS[param]
}

/** A formula for the stacks of a status on `owner`. */
export function stacksOf(owner: string, status: string): string {
  return `${owner}.status.[${status}]`
}

/** Gives each key a word of its own, made from its name. */
class Words {
  private readonly words = new Map<string, string>()
  private readonly taken: Set<string>

  constructor(...reserved: string[]) {
    this.taken = new Set(reserved)
  }

  of(kind: string, id: number, name: string | null | undefined, prefix: string = ''): string {
    return memoize(this.words, `${kind} ${id}`, () => {
      const plain = (name ?? '')
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, '_')
        .replace(/^_|_$/g, '')
        .slice(0, 40)
      let word = prefix + (plain !== '' && isFormulaName(prefix + plain) ? plain : `${kind}_${id}`)
      while (this.taken.has(word)) word += `_${id}`
      this.taken.add(word)
      return word
    })
  }
}

/** Gives each key a label of its own: its name, less the signs that would end it in a formula or a cell's list. */
class Labels {
  private readonly labels = new Map<number, string>()
  private readonly taken: Set<string>

  constructor(
    private readonly noun: string,
    ...reserved: string[]
  ) {
    this.taken = new Set(reserved)
  }

  of(id: number, name: string | null | undefined): string {
    return memoize(this.labels, id, () => {
      let label = (name ?? '').replace(/[\s\p{Cc}.,:;"_[\]]+/gu, ' ').trim() || `${this.noun} ${id}`
      while (this.taken.has(label)) label += ` ${id}`
      this.taken.add(label)
      return label
    })
  }
}

export class Names {
  private readonly types = new Words(UNTYPED)
  private readonly tags = new Words('physical', 'magical', 'critical', 'attack')
  private readonly stats = new Words()
  private readonly supplies = new Labels('Item', 'health', 'mp', 'tp')
  private readonly weaponClasses = new Labels('Weapon type')
  private readonly armorClasses = new Labels('Armor type')
  /** By equipment type. Two of one name are told apart by their numbers. */
  readonly slots: ReadonlyMap<number, string>

  constructor(private readonly database: Database) {
    const { equipTypes } = database.system
    const used = new Set([...database.Armors.values()].map(({ etypeId }) => etypeId))
    const taken = new Set<string>()
    this.slots = new Map(
      [...used]
        .sort((a, b) => a - b)
        .map((type) => {
          const name = equipTypes[type]?.trim() || 'Slot'
          const slot = taken.has(name) || name === 'Slot' ? `${name} ${type}` : name
          taken.add(slot)
          return [type, slot]
        }),
    )
  }

  element(id: number): string {
    const name = this.database.system.elements[id]
    return id <= 0
      ? UNTYPED
      : this.types.of('element', id, name?.toLowerCase() === DEFAULT_DAMAGE_TYPE ? DEFAULT_DAMAGE_TYPE : name)
  }

  skillType(id: number): string {
    return this.tags.of('type', id, this.database.system.skillTypes[id])
  }

  /** The tag that only this skill has. */
  skill(id: number): string {
    return this.tags.of('skill', id, this.database.Skills.get(id)?.name)
  }

  /** The tag of gear that grants a skill. */
  grants(id: number): string {
    return this.tags.of('grant', id, this.database.Skills.get(id)?.name, 'grants_')
  }

  /** The tag that says what its bearer wields. */
  weaponType(id: number): string {
    return this.tags.of('weapon', id, this.database.system.weaponTypes[id])
  }

  weaponClass(id: number): string {
    return this.weaponClasses.of(id, this.database.system.weaponTypes[id])
  }

  armorClass(id: number): string {
    return this.armorClasses.of(id, this.database.system.armorTypes[id])
  }

  /** The stat that holds the chance that an attack adds a state. */
  inflicts(id: number): string {
    return this.stats.of('state', id, this.database.States.get(id)?.name, 'inflicts_')
  }

  supply(id: number): string {
    return this.supplies.of(id, this.database.Items.get(id)?.name)
  }

  /** A formula for how many of an item the party has left. */
  stockOf(id: number): string {
    return `supplies.${asMember(this.supply(id))}`
  }
}
