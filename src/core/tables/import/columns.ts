import type { ListName } from '../../project/fields'
import { InputError } from '../../problem'
import { DAMAGE_ENDS, isTarget, plainTargets } from '../targets'
import type { Mapping } from '../mapping'
import { columnLetters, columnOfLetters, type SheetRow } from '../table'
import { plainName } from './aliases'
import type { ProjectNames } from './project-names'
import { guessFromCells, headerRecogniser, numericShare, sampleCells, suitsCells } from './recognise'
import type { ReadingChoices, TableColumn } from './reading-types'

export interface ColumnInput {
  readonly list: ListName
  /** All empty where the table has no header. */
  readonly headers: readonly string[]
  readonly rows: readonly SheetRow[]
  readonly choices: ReadingChoices['columns']
  readonly saved: Mapping | undefined
  readonly names: ProjectNames
}

/** The user's choices come first, then the saved mapping, then usual names; other number columns are custom stats. */
export function mapColumns({ list, headers, rows, choices = [], saved, names }: ColumnInput): TableColumn[] {
  const targets = new Map<number, string | null>()
  const taken = new Set<string | null>()
  const assign = (index: number, target: string | null): void => {
    if (index < 0 || targets.has(index) || (target !== null && taken.has(target))) return
    targets.set(index, target)
    taken.add(target)
  }
  const recognise = headerRecogniser(list)

  for (const { column, as } of choices.toReversed()) {
    const target = as === null ? null : recognise(as)?.target
    if (target === undefined) {
      throw new InputError(
        `"${as}" is not a field of ${list}. Use stats.NAME or one of: ${plainTargets(list).join(', ')}.`,
      )
    }
    assign(columnIndex(column, headers), target)
  }
  for (const [index, target] of savedTargets(headers, saved)) assign(index, target)
  const chosen = new Set(targets.keys())

  const samples = headers.map((_, index) => sampleCells(rows, index))
  if (!headers.some(Boolean)) {
    for (const [index, target] of guessFromCells(list, samples)) assign(index, target)
  }
  const recognised = headers.flatMap((header, index) => {
    const recognition = recognise(header)
    return recognition && suitsCells(list, recognition, samples[index]) ? { ...recognition, index } : []
  })
  // A lone "Max" column is more likely a stack size than half a damage range.
  const hasBothEnds = DAMAGE_ENDS.every(
    (end) => taken.has(end) || recognised.some(({ target }) => target === end),
  )
  for (const { index, target } of recognised.sort((a, b) => a.rank - b.rank)) {
    if (DAMAGE_ENDS.includes(target) && !hasBothEnds) continue
    if (!names.isUnknownField(headers[index])) assign(index, target)
  }
  headers.forEach((header, index) => {
    const isStat =
      header !== '' && numericShare(samples[index], 'number') >= 0.5 && !names.isUnknownField(header)
    if (isStat && isTarget(list, 'stats.x')) assign(index, names.statTarget(header, index))
  })
  return headers.map((header, index) => ({
    index,
    header,
    target: targets.get(index) ?? null,
    isChosen: chosen.has(index),
  }))
}

/** Columns are found again by their headers, so they may move; with no headers, by their letters. */
export function savedTargets(
  headers: readonly string[],
  saved: Mapping | undefined,
): Map<number, string | null> {
  const targets = new Map<number, string | null>()
  const hasHeaders = headers.some(Boolean)
  for (const { column, header, as } of saved?.columns ?? []) {
    const find = (isSame: (other: string) => boolean): number =>
      headers.findIndex((other, index) => !targets.has(index) && isSame(other))
    const exact = find((other) => other === header)
    const named = exact >= 0 ? exact : find((other) => other !== '' && plainName(other) === plainName(header))
    const index = header !== '' && hasHeaders ? named : columnOfLetters(column)
    if (index >= 0 && index < headers.length) targets.set(index, as)
  }
  return targets
}

function columnIndex(column: number | string, headers: readonly string[]): number {
  const candidates =
    typeof column === 'number'
      ? [column]
      : [
          headers.indexOf(column),
          headers.findIndex((header) => header !== '' && plainName(header) === plainName(column)),
          /^[a-z]{1,3}$/i.test(column) ? columnOfLetters(column) : Number(column) - 1,
        ]
  const index = candidates.find((candidate) => headers[candidate] !== undefined)
  if (index !== undefined) return index
  const known = headers.map((header, position) => header || columnLetters(position))
  throw new InputError(`There is no column "${column}". The columns are: ${known.join(', ')}.`)
}
