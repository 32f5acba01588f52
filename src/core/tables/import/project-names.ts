/** The spellings that a project already uses, which a table's words are matched to. */
import { idWriter } from '../../editing/typed-names'
import { memoize } from '../../memo'
import type { Json, ProjectDocument } from '../../project/document'
import { fieldsOf, type ListName } from '../../project/fields'
import { entriesOf } from '../../project/json'
import { isListName } from '../../project/lists'
import { effectiveRules } from '../../project/presets'
import { rowId } from '../../project/rows'
import { knownNames, RESERVED_STATS, vocabularyOf } from '../../project/vocabulary'
import { nameOf, objectRows, valueFor } from '../row-values'
import { columnLetters } from '../table'
import { isShareTarget, LINEUPS, splitTarget, targetField } from '../targets'
import { allWordsOf, wordsOf } from './aliases'
import { numberUses, type NumberUse } from './percent-units'

export interface ProjectNames {
  /** The custom stat that a header stands for: `Crit Chance` is `stats.critChance`. */
  statTarget(header: string, column: number): string
  /** A key that this version does not know, on the list's rows. Its column is not ours to interpret. */
  isUnknownField(header: string): boolean
  /** `Chest` as the slot `chest`, and a perk's name as its id. */
  respell(target: string, value: Json): Json
  /** Whether the project has something by this word that the field could name. */
  isKnown(target: string, word: string): boolean
  /** Whether the header names a custom stat that the project has already. */
  isStat(header: string): boolean
  /** What the rules do with a field's number. Undefined where they never read it. */
  useOf(target: string): NumberUse | undefined
  /** Whether a row of the list has this very number in that field. */
  holds(target: string, value: number): boolean
  /** Whether a row of the list has this id or name. */
  hasRow(label: string): boolean
  /** The custom stats that the rules read, as targets. */
  readonly readStats: readonly string[]
  readonly rollsD20: boolean
}

/** The names under which the rules' formulas read a field, where that is not the field's own. */
const READ_AS: Readonly<Record<string, string>> = {
  rating: 'armor',
  primeRating: 'armor',
  weakRating: 'armor',
  cover: 'armor',
}
const SAME_WORDS: Readonly<Record<string, string>> = {
  critical: 'crit',
  crt: 'crit',
  rate: 'chance',
  prob: 'chance',
  probability: 'chance',
}

/** One form for `Crit Rate (%)`, `Critical Chance`, `Crit` and `critChance`. */
function looseName(name: string): string {
  const words = wordsOf(name.replace(/(?<=.)[([][^)\]]*[)\]]/g, '')).map((word) =>
    Object.hasOwn(SAME_WORDS, word) ? SAME_WORDS[word] : word,
  )
  return words.join('').replace(/^crit(?:hit|strike)?(?:chance)?$/, 'critchance')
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
  const uses = numberUses(document)
  const readStats = new Map(stats.filter((stat) => uses.has(stat)).map((stat) => [looseName(stat), stat]))
  const rows = objectRows(document, list)
  const labels = new Set(rows.flatMap((row) => [rowId(row, list), nameOf(row, list)]))
  let readLineup: ReturnType<typeof idWriter> | undefined
  const held = new Map<string, Set<Json>>()
  const spellingsOf = (target: string): Spellings =>
    memoize(spellings, target, () => spellingsFor(document, list, target))

  function statName(header: string, column: number): string {
    const name = camelCase(header.replace(/^stats\./i, '')) || `column${columnLetters(column)}`
    const allowed = reserved.has(name) ? `${name}Stat` : name.replace(/^\P{L}/u, 'stat$&')
    const similar = /^stats\./i.test(header) ? undefined : readStats.get(looseName(header))
    return statsByFold.get(fold(allowed)) ?? similar ?? allowed
  }

  return {
    rollsD20: entriesOf(effectiveRules(document).rolls).some(
      ([, roll]) => typeof roll === 'string' && /d20/i.test(roll),
    ),
    readStats: [...readStats.values()].map((stat) => `stats.${stat}`),
    hasRow: (label) => labels.has(label),
    isKnown: (target, word) => spellingsOf(target).folded.has(fold(word)),
    isStat: (header) => statsByFold.has(fold(statName(header, 0))),
    holds: (target, value) =>
      memoize(held, target, () => new Set(rows.map((row) => valueFor(row, target, new Set())))).has(value),
    useOf(target) {
      const [field, key = ''] = splitTarget(target)
      if (isShareTarget(list, target)) {
        return field === 'resist' && (uses.get(field)?.full ?? 1) !== 1
          ? uses.get(field)
          : { full: 1, isChance: field === 'resist' }
      }
      return uses.get(field === 'stats' ? key : (READ_AS[field] ?? field))
    },
    isUnknownField: (header) => unknownFields.has(header.split('.')[0]),
    statTarget(header, column) {
      const paidWith = fold(header.replace(/cost/i, ''))
      const cost = list === 'skills' ? counters.find((name) => fold(name) === paidWith) : undefined
      return cost === undefined ? `stats.${statName(header, column)}` : `cost.${cost}`
    },
    respell(target, value) {
      if (LINEUPS.includes(target))
        return (readLineup ??= idWriter(document, [list, 0, target]))(value) ?? null
      const known = spellingsOf(target)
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
  const hasRows = isListName(refersTo) && kind !== 'tier'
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
  const words = allWordsOf(header)
  return words.map((word, index) => (index === 0 ? word : word[0].toUpperCase() + word.slice(1))).join('')
}
