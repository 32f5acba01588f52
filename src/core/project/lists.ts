/** One descriptor for each list of a project. Editors, renaming, import, Compare and notes all read these. */
import type { z } from 'zod'
import { armorClasses, weaponClasses } from './lists/classes'
import { curves } from './lists/curves'
import type { ListDefinition, ListRole, ListTrait, Taking } from './lists/definition'
import { enemies, terrains } from './lists/enemies'
import { ammo, armor, weapons } from './lists/gear'
import { heroes } from './lists/heroes'
import { isListName, LIST_NAMES, type ListName } from './lists/names'
import { encounters, gauntlets, parties } from './lists/parties'
import { perks } from './lists/perks'
import { skills, statuses } from './lists/skills'
import { tiers } from './lists/tiers'
import { describeFields, type FieldDescriptor } from './schema/describe'

export { isListName, LIST_NAMES, type ListName }

const DEFINITIONS = {
  tiers,
  weaponClasses,
  armorClasses,
  weapons,
  ammo,
  armor,
  enemies,
  terrains,
  perks,
  curves,
  heroes,
  skills,
  statuses,
  parties,
  encounters,
  gauntlets,
} satisfies Record<ListName, ListDefinition>

export type RowSchema<List extends ListName> = (typeof DEFINITIONS)[List]['schema']
export type WrittenRow<List extends ListName = ListName> = z.infer<RowSchema<List>>

/** A list's definition, with what follows from its schema. */
export interface ListDescriptor extends ListDefinition {
  readonly fields: readonly FieldDescriptor[]
  /** The field that tells its rows apart. */
  readonly idKey: 'id' | 'tier'
  /** Each row is in one tier, or in all of them. */
  readonly tiered: boolean
}

function describe(definition: ListDefinition): ListDescriptor {
  const fields = describeFields(definition.schema)
  const idKey = 'id' in definition.schema.shape ? 'id' : 'tier'
  return { ...definition, fields, idKey, tiered: fields.some(({ kind }) => kind === 'tier') }
}

export const LISTS = Object.fromEntries(
  LIST_NAMES.map((list) => [list, describe(DEFINITIONS[list])]),
) as Readonly<Record<ListName, ListDescriptor>>

/** Each way in which the rows of one list, the `taker`, take those of another. */
export const TAKINGS: readonly (Taking & { readonly taker: ListName })[] = LIST_NAMES.flatMap((taker) => {
  const { takes } = LISTS[taker]
  return takes ? { ...takes, taker } : []
})

export function isTiered(key: unknown): boolean {
  return isListName(key) && LISTS[key].tiered
}

export function hasRole(key: unknown, ...roles: readonly ListRole[]): boolean {
  return isListName(key) && roles.includes(LISTS[key].role)
}

export function hasTrait(key: unknown, trait: ListTrait): boolean {
  return isListName(key) && (LISTS[key].traits?.includes(trait) ?? false)
}

/** Whether a name of this kind must be the id of a row. A class or a tag exists as soon as it is typed. */
export function needsRow(referent: unknown): boolean {
  return hasRole(referent, 'subject', 'definition')
}

/** Whether no row can name the rows of this list, so that a game is sound without any of them. */
export function isLeafList(key: unknown): boolean {
  const names = ({ refersTo, fields = [] }: FieldDescriptor): boolean =>
    refersTo === key || fields.some(names)
  return hasRole(key, 'subject') && !LIST_NAMES.some((list) => LISTS[list].fields.some(names))
}
