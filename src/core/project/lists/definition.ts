import type { z } from 'zod'
import type { JsonObject } from '../document'
import type { ListName } from './names'

/**
 * How the rows of a list come into a fight.
 * - `subject`: they are tested for their own sake, as weapons are.
 * - `definition`: they do nothing until something names them, as perks do.
 * - `class`: like a definition, but a name needs no row.
 * - `implied`: they are found by other means, as ammunition is by its caliber.
 *
 * Naming a subject or definition that has no row is an error, and deleting a row takes it off all that name it.
 */
export type ListRole = 'subject' | 'definition' | 'class' | 'implied'

/**
 * Whose side a row is on.
 * - `challenger`, `opponent`: it stands on the player's side of a fight, or on the other.
 * - `carried`: it is on the side of whoever has it.
 * - `winner`: it is tried out or worn, and so is itself said to win.
 */
export type ListTrait = 'challenger' | 'opponent' | 'carried' | 'winner'

/** The jobs by which the tabs are grouped. */
export type ListGroup = 'Fighters and gear' | 'Battles' | 'Abilities' | 'The game'

/** How a row takes rows of an `implied` list without naming them, as a weapon takes its ammunition. */
export interface Taking {
  readonly list: ListName
  /** The field that both have. A row takes those with the same value in it, from its own tier or an earlier one. */
  readonly by: string
  /** The field that the taken rows supply, so that the taker needs none of its own. */
  readonly gives: string
}

/** All that is written down about a list. Its id, tier and references are stated on the fields of its schema. */
export interface ListDefinition {
  readonly schema: z.ZodObject
  readonly label: string
  /** One row, in lower case: "armor piece". */
  readonly singular: string
  readonly plural: string
  readonly help: string
  readonly role: ListRole
  readonly traits?: readonly ListTrait[]
  /** The order of its rows can change a result. */
  readonly ordered?: boolean
  /** The lists whose rows make up one of its own, such as a party's heroes. The usual one comes first. */
  readonly madeOf?: readonly ListName[]
  readonly takes?: Taking
  /** The fields that tuning suggests for one of its rows, the likeliest first. Default: all of its numbers. */
  readonly suspects?: readonly string[]
  /** Ids that may be named though no row has them. */
  readonly builtIn?: readonly string[]
  /** A global pattern that matches each id of this list within a formula, and nothing around it. */
  readonly inFormulas?: RegExp
  /** Left out for a list that is not edited as a grid. */
  readonly grid?: {
    readonly group: ListGroup
    /** Tabs are sorted by this number. */
    readonly tab: number
    /** The columns that come first, and show even while no row uses them. */
    readonly usual: readonly string[]
    /** What a new row starts with, so that it is valid at once. */
    readonly starter?: JsonObject
    /** What to do next, shown while the list is empty. */
    readonly advice?: string
  }
  /** What studios call the list, in lower case with spaces between the names. */
  readonly aliases?: string
  /** By field, the headers that mean it in this list only. They outrank the general ones. */
  readonly fieldAliases?: Readonly<Record<string, string>>
}
