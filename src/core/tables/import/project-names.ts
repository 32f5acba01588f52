/** The spellings that a project already uses, which a table's words are matched to. */
import { remembered } from '../../memo'
import type { Json, ProjectDocument } from '../../project/document'
import { fieldsOf, type ListName } from '../../project/fields'
import { rowId } from '../../project/rows'
import { knownNames, RESERVED_STATS, vocabularyOf } from '../../project/vocabulary'
import { nameOf, objectRows } from '../row-values'
import { columnLetters } from '../table'
import { targetField } from '../targets'

export interface ProjectNames {
  /** The custom stat that a header stands for: `Crit Chance` is `stats.critChance`. */
  statTarget(header: string, column: number): string
  /** A key that this version does not know, on the list's rows. Its column is not ours to interpret. */
  isUnknownField(header: string): boolean
  /** `Chest` as the slot `chest`, and a perk's name as its id. */
  respell(target: string, value: Json): Json
}

const fold = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]|\.$/g, '')

export function projectNames(document: ProjectDocument, list: ListName): ProjectNames {
  const { stats, counters } = vocabularyOf(document)
  const statsByFold = new Map(stats.map((stat) => [fold(stat), stat]))
  const reserved = new Set([...RESERVED_STATS, ...counters])
  const unknownFields = new Set(objectRows(document, list).flatMap((row) => Object.keys(row)))
  for (const { key } of fieldsOf(list)) unknownFields.delete(key)
  const spellings = new Map<string, Spellings>()

  return {
    isUnknownField: (header) => unknownFields.has(header.split('.')[0]),
    statTarget(header, column) {
      const name = camelCase(header.replace(/^stats\./i, '')) || `column${columnLetters(column)}`
      const allowed = reserved.has(name) ? `${name}Stat` : name.replace(/^\P{L}/u, 'stat$&')
      return `stats.${statsByFold.get(fold(allowed)) ?? allowed}`
    },
    respell(target, value) {
      const known = remembered(spellings, target, () => spellingsFor(document, list, target))
      if (known.exact.size === 0) return value
      const respell = (word: Json): Json =>
        typeof word === 'string' && !known.exact.has(word) ? (known.folded.get(fold(word)) ?? word) : word
      return Array.isArray(value) ? value.map(respell) : respell(value)
    },
  }
}

interface Spellings {
  readonly exact: ReadonlySet<string>
  readonly folded: ReadonlyMap<string, string>
}

function spellingsFor(document: ProjectDocument, list: ListName, target: string): Spellings {
  const { refersTo, options = [], kind } = targetField(list, target)
  const words = refersTo && kind !== 'tier' ? knownNames(document, refersTo) : options
  const hasRows = refersTo === 'perks' || refersTo === 'weaponClasses' || refersTo === 'armorClasses'
  const byName = hasRows
    ? objectRows(document, refersTo).map(
        (row) => [fold(nameOf(row, refersTo)), rowId(row, refersTo)] as const,
      )
    : []
  return {
    exact: new Set(words),
    folded: new Map([...byName, ...words.map((word) => [fold(word), word] as const)]),
  }
}

function camelCase(header: string): string {
  const words =
    header
      .normalize('NFKC')
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  return words.map((word, index) => (index === 0 ? word : word[0].toUpperCase() + word.slice(1))).join('')
}
