import { memoize } from '../../memo'
import { fieldsOf, type ListName } from '../../project/fields'
import { looksNumeric } from '../cells/read-cell'
import { isTarget, plainTargets, splitTarget, targetField, targetLabel } from '../targets'
import { isEmpty, type Cell, type SheetRow } from '../table'
import { fieldAliases, fullName, plainName, wordsOf } from './aliases'
import { isComment } from './not-data'
import type { ProjectNames } from './project-names'

export interface Recognition {
  readonly target: string
  /** Of two columns that could be one field, the lower rank gets it. 0 is the field's own name. */
  readonly rank: number
}

export type Recogniser = (header: string) => Recognition | undefined

const SAMPLE_CELLS = 200
const RESIST = /^(?:res|resists?|resistances?)$/
/** The fields that make a row fight, which a table may well have for a list that lacks them. */
const COMBAT_FIELD = /^(?:health|damage|accuracy|defense|rating|resist|hexes)(?:\.|$)/
const recognisers = new Map<ListName, Recogniser>()

/** Gives the field that a header is a usual name of. */
export function headerRecogniser(list: ListName): Recogniser {
  return memoize(recognisers, list, () => newRecogniser(list))
}

function newRecogniser(list: ListName): Recogniser {
  const known = new Map<string, Recognition>()
  const learn = (name: string, target: string, rank: number): void => {
    if (rank < (known.get(name)?.rank ?? Infinity)) known.set(name, { target, rank })
  }
  for (const target of plainTargets(list)) {
    const { specific, general } = fieldAliases(list, target)
    learn(plainName(target), target, 0)
    learn(plainName(targetLabel(list, target)), target, 1)
    general.forEach((name, index) => learn(name, target, 2 + index))
    specific.forEach((name, index) => known.set(name, { target, rank: 100 + index }))
  }
  // Spreadsheets and people change a header's case: `Resist.Fire` is `resist.fire`.
  const keyed = (header: string): string | undefined => {
    const [written, key] = splitTarget(header)
    const field = fieldsOf(list).find((each) => each.key.toLowerCase() === written.toLowerCase())
    return key && field?.kind === 'numberMap' && field.key !== 'stats'
      ? `${field.key}.${key.toLowerCase()}`
      : undefined
  }
  return (header) => {
    const target = isTarget(list, header) ? header : keyed(header)
    if (target) return { target, rank: 0 }
    const named =
      known.get(fullName(header)) ?? known.get(plainName(header)) ?? known.get(wordsOf(header).join(''))
    return named ?? (isTarget(list, 'resist.x') ? resistIn(header) : undefined)
  }
}

/** `Fire Resist`, `res_fire` and `Resistance (Fire) %`. */
function resistIn(header: string): Recognition | undefined {
  const words = wordsOf(header)
  const types = words.filter((word) => !RESIST.test(word))
  return words.length === 2 && types.length === 1 ? { target: `resist.${types[0]}`, rank: 2 } : undefined
}

/** The field of an enemy or a terrain that a header names, where the list has none like it. */
export function foreignField(list: ListName, header: string): string | undefined {
  if (headerRecogniser(list)(header)) return undefined
  const ofTerrain = headerRecogniser('terrains')(header)?.target
  if (ofTerrain?.startsWith('damageBonus.')) return ofTerrain
  const target = headerRecogniser('enemies')(header)?.target
  if (!target || !COMBAT_FIELD.test(target)) return undefined
  return target.startsWith('damage.') ? 'damage' : target
}

export function sampleCells(rows: readonly SheetRow[], column: number): Cell[] {
  const sample: Cell[] = []
  for (const row of rows) {
    const cell = row.cells[column]
    if (cell && !isEmpty(cell) && !isComment(row) && sample.push(cell) === SAMPLE_CELLS) break
  }
  return sample
}

export function numericShare(cells: readonly Cell[], kind: 'number' | 'damage'): number {
  return cells.filter((cell) => looksNumeric(cell, kind)).length / (cells.length || 1)
}

/** An "Armor" column of item names is no armor rating, and an "Ammo" column of counts is no caliber. */
export function suitsCells(list: ListName, { target, rank }: Recognition, cells: readonly Cell[]): boolean {
  const { kind, required } = targetField(list, target)
  if (rank === 0 || required || cells.length === 0) return true
  if (kind === 'number') return cells.some((cell) => cell.type !== 'text' || /\d/.test(cell.text))
  return kind === 'damage' || target === 'name' || numericShare(cells, 'number') < 1
}

/**
 * What a column is, where its header is the name of a field that cannot hold its cells. An "Aim" of numbers is
 * accuracy, and an enemy's "Weapon" only describes it unless it names one of the project's.
 */
export function byCells(
  list: ListName,
  found: Recognition | undefined,
  cells: readonly Cell[],
  names: ProjectNames,
): Recognition | undefined {
  if (!found || cells.length === 0) return found
  const { target } = found
  if (list === 'enemies' && target === 'weapon')
    return cells.some(({ text }) => names.isKnown(target, text.trim())) ? found : undefined
  if (numericShare(cells, 'number') < 0.5) return found
  if (target === 'aim') return isTarget(list, 'accuracy') ? headerRecogniser(list)('hit') : undefined
  return targetField(list, target).kind === 'json' ? undefined : found
}

/** With no header, only the names and the damage can be told from the cells themselves. */
export function guessFromCells(list: ListName, samples: readonly (readonly Cell[])[]): Map<number, string> {
  const isRoll = (cell: Cell): boolean => looksNumeric(cell, 'damage') && !looksNumeric(cell, 'number')
  const name = samples.findIndex((cells) => cells.length > 0 && numericShare(cells, 'damage') < 0.5)
  const rolls = samples.flatMap((cells, column) =>
    cells.filter(isRoll).length > cells.length / 2 ? column : [],
  )
  const guesses = new Map<number, string>(name < 0 ? [] : [[name, 'name']])
  if (rolls.length === 1 && isTarget(list, 'damage')) guesses.set(rolls[0], 'damage')
  return guesses
}
